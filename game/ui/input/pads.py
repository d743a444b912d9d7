"""The pads that are plugged in, and which seat each has claimed."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.input.pad import Pad

_RUMBLES = {
    "steel": (0.1, 0.5, 90),
    "block": (0.4, 0.2, 110),
    "wound": (0.8, 0.5, 220),
    "fall": (1, 0.2, 380),
}
"""For the sounds of hits: the heavy motor, the light motor, and milliseconds."""
_ECHO_SECONDS = 0.06


class _Heard(NamedTuple):
    pad: Pad
    reading: object
    at: float
    frame: int


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._pads: dict[int, Pad] = {}
        self._dropped: list[Pad] = []
        """Those that went away holding a seat, which is kept for them."""
        self._heard: deque[_Heard] = deque(maxlen=16)
        self._frame = 0
        for index in range(controller.get_count()):
            self.add(index)

    def __iter__(self) -> Iterator[Pad]:
        return iter(list(self._pads.values()))

    def get(self, instance: int) -> Pad | None:
        return self._pads.get(instance)

    def add(self, index: int) -> Pad | None:
        """The new pad, or None if it was known: SDL can announce a pad twice."""
        try:
            pad = Pad(controller.Controller(index))
        except pygame.error:
            return None  # not a pad, or gone again already
        if pad.id in self._pads:
            return None
        self._pads[pad.id] = pad
        # The same make of pad gets its own seat back; any other stands in for the first one lost.
        if owner := min(self._dropped, key=lambda lost: lost.model != pad.model, default=None):
            self._dropped.remove(owner)
            pad.seat, pad.used = owner.seat, True
        return pad

    def remove(self, instance: int) -> Pad | None:
        pad = self._pads.pop(instance, None)
        if pad and pad.seat is not None:
            self._dropped.append(pad)
        return pad

    def holder(self, seat: int | None) -> Pad | None:
        return next((pad for pad in self if seat is not None and pad.seat == seat), None)

    def claim(self, seat: int, pad: Pad | None) -> None:
        """With None, any pad may play the seat."""
        self._dropped = [lost for lost in self._dropped if lost.seat != seat]
        if holder := self.holder(seat):
            holder.seat = None
        if pad:
            pad.seat = seat

    def may_play(self, pad: Pad, seat: int | None) -> bool:
        return self.holder(seat) in (None, pad)

    def begin_frame(self) -> None:
        self._frame += 1

    def is_echo(self, pad: Pad, reading: object, now: float, seat_asked: int | None) -> bool:
        """Whether another device has just said the same: a system can offer one pad twice.

        A pad that may not answer silences no other, so two people can press at once.
        """
        for heard in self._heard:
            just_now = now - heard.at <= _ECHO_SECONDS or self._frame - heard.frame <= 1
            if just_now and heard.pad is not pad and heard.reading == reading:
                return True
        if self.may_play(pad, seat_asked):
            self._heard.append(_Heard(pad, reading, now, self._frame))
        return False

    def rumble(self, sound: str) -> None:
        for pad in self:
            if pad.used and sound in _RUMBLES:
                pad.controller.rumble(*_RUMBLES[sound])

    def close(self) -> None:
        self._pads.clear()
        controller.quit()
