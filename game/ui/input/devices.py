"""Turns the events of the mouse, the keyboard and the pads into intents."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.storage.settings import Settings
from game.ui.input import bindings
from game.ui.input.bindings import Bindings
from game.ui.input.intents import Command, Hover, Intent, LetGo, Press, Release, Scroll
from game.ui.input.keyboard import Keyboard, is_chord, key_label, key_names
from game.ui.input.pad import Button, Pad
from game.ui.input.pads import Pads

PAD_EVENTS = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)


class Capture(NamedTuple):
    """Takes the next key or the next pad button, in place of what it would do."""

    from_pad: bool
    take: Callable[[str], None]


class Devices:
    def __init__(self, to_stage: Callable[[Point], Vector2], settings: Settings) -> None:
        self.keyboard = Keyboard(Bindings(bindings.KEYS, settings.keys))
        self.pads = Pads()
        self.pad: Pad | None = None
        """The pad, if a pad was the last thing used."""
        self.capture: Capture | None = None
        self._to_stage = to_stage
        self._wheel = 0.0
        """The part of a notch that a touchpad has scrolled so far."""
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self.keyboard.bindings = Bindings(bindings.KEYS, settings.keys)
        self.buttons = Bindings(bindings.BUTTONS, settings.buttons)

    def label(self, command: Command) -> str:
        """The command's key or button on the device last used. Empty if it has none."""
        if self.pad:
            return self.pad.family.label(self.buttons.button(command) or "")
        return key_label(self.keyboard.bindings.button(command) or "")

    def is_down(self, command: Command) -> bool:
        button = self.buttons.button(command)
        return self.keyboard.is_down(command) or any(button in pad.down for pad in self.pads)

    def intent(
        self, event: pygame.Event, now: float, typing: bool, seat_asked: int | None
    ) -> Intent | None:
        pad = self.pads.get(event.instance_id) if event.type in PAD_EVENTS else None
        if pad:
            intent = self._from_pad(pad, event, now, seat_asked)
        else:
            intent = self._from_desk(event, typing)
        if intent:
            self._note_use(pad)
        return intent

    def held(self, now: float, seat_asked: int | None) -> Iterator[Intent]:
        for pad in self.pads:
            for intent in pad.held(now):
                if not self.pads.is_echo(pad, intent, now, seat_asked):
                    self._note_use(pad)
                    yield intent

    def _note_use(self, pad: Pad | None) -> None:
        self.pad = pad
        if pad:
            pad.used = True

    def _from_desk(self, event: pygame.Event, typing: bool) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Press(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Command.BACK
            case pygame.MOUSEWHEEL if abs(event.precise_y) > abs(event.precise_x):
                return self._scroll(-event.precise_y)
            case pygame.KEYDOWN:
                plain = not (self.keyboard.is_repeat(event) or is_chord(event))
                intent = self.keyboard.press(event, typing)
                captured = plain and self._captured(key_names(event)[-1], from_pad=False)
                return None if captured else intent
            case pygame.KEYUP:
                return self.keyboard.release(event)
            case pygame.WINDOWFOCUSLOST:
                self.keyboard.release_all()
        return None

    def _scroll(self, notches_down: float) -> Scroll | None:
        same_way = notches_down * self._wheel > 0
        self._wheel, whole = math.modf(notches_down + self._wheel * same_way)
        return Scroll(whole) if whole else None

    def _from_pad(
        self, pad: Pad, event: pygame.Event, now: float, seat_asked: int | None
    ) -> Intent | None:
        read = pad.read(event, now)
        if read is None or self.pads.is_echo(pad, read, now, seat_asked):
            return None
        if not isinstance(read, Button):
            return read
        command = self.buttons.command(read.name)
        if not read.down:
            return LetGo() if command is Command.CONFIRM else None
        return None if self._captured(read.name, from_pad=True) else command

    def _captured(self, name: str, *, from_pad: bool) -> bool:
        capture = self.capture
        if not (name and capture and capture.from_pad == from_pad):
            return False
        self.capture = None
        capture.take(name)
        return True
