"""Turns the events of the mouse, the keyboard and the pads into intents."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.storage.settings import Settings
from game.ui.input import bindings
from game.ui.input.bindings import Bindings
from game.ui.input.intents import Command, Hover, Intent, LetGo, Navigate, Press, Release, Scroll
from game.ui.input.pad import Button, Pad
from game.ui.input.pads import Pads

PAD_EVENTS = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)

_DIRECTIONS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
_SPARE_KEYS: dict[str, Intent] = {
    "space": Command.CONFIRM,
    "enter": Command.CONFIRM,
    "page up": Scroll(-6),
    "page down": Scroll(6),
}
"""What these keys do unless they are bound to something."""
_LEAVING_TEXT = {
    "return": Command.CONFIRM,
    "enter": Command.CONFIRM,
    "escape": Command.BACK,
    "up": Command.UP,
    "down": Command.DOWN,
}
_KEY_LABELS = {"return": "Enter", "enter": "Num Enter", "escape": "Esc"}


class Capture(NamedTuple):
    """Takes the next key or the next pad button, in place of what it would do."""

    from_pad: bool
    take: Callable[[str], None]


class Devices:
    def __init__(self, to_stage: Callable[[Point], Vector2], settings: Settings) -> None:
        self.pads = Pads()
        self.pad: Pad | None = None
        """The pad, if a pad was the last thing used."""
        self.capture: Capture | None = None
        self._to_stage = to_stage
        self._held: set[int] = set()
        self._held_buttons: set[str] = set()
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self.keys = Bindings(bindings.KEYS, settings.keys)
        self.buttons = Bindings(bindings.BUTTONS, settings.buttons)

    def label(self, command: Command) -> str:
        """The command's key or button on the device last used. Empty if it has none."""
        if self.pad:
            return self.pad.family.label(self.buttons.button(command) or "")
        return key_label(self.keys.button(command) or "")

    def is_down(self, command: Command) -> bool:
        keys = [_key_name(key) for key in self._held]
        return (
            self.keys.button(command) in keys or self.buttons.button(command) in self._held_buttons
        )

    def intent(self, event: pygame.Event, now: float, typing: bool) -> Intent | None:
        """While `typing`, keys belong to the text field, but for those that leave it."""
        pad = self.pads.get(event.instance_id) if event.type in PAD_EVENTS else None
        intent = self._from_pad(pad, event, now) if pad else self._from_desk(event, typing)
        if intent:
            self._note_use(pad)
        return intent

    def held(self, now: float) -> Iterator[Intent]:
        for pad in self.pads:
            for intent in pad.held(now):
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
            case pygame.MOUSEWHEEL:
                return Scroll(-event.y)
            case pygame.KEYDOWN:
                return self._key_down(event.key, typing)
            case pygame.KEYUP:
                self._held.discard(event.key)
                return LetGo() if self._meaning(event.key, False) is Command.CONFIRM else None
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _key_down(self, key: int, typing: bool) -> Intent | None:
        repeated = key in self._held
        self._held.add(key)
        if not repeated and self._captured(_key_name(key), from_pad=False):
            return None
        meaning = self._meaning(key, typing)
        if isinstance(meaning, Command) and meaning in _DIRECTIONS:
            return Navigate(Vector2(_DIRECTIONS[meaning]))
        # A held key repeats, which must never repeat a command.
        return None if repeated and isinstance(meaning, Command) else meaning

    def _meaning(self, key: int, typing: bool) -> Intent | None:
        name = _key_name(key)
        return (
            _LEAVING_TEXT.get(name) if typing else self.keys.command(name) or _SPARE_KEYS.get(name)
        )

    def _from_pad(self, pad: Pad, event: pygame.Event, now: float) -> Intent | None:
        read = pad.read(event, now)
        if not isinstance(read, Button):
            return read
        command = self.buttons.command(read.name)
        (self._held_buttons.add if read.down else self._held_buttons.discard)(read.name)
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


def key_label(name: str) -> str:
    return _KEY_LABELS.get(name) or name.title()


def _key_name(key: int) -> str:
    # pygame has no name of its own for letters outside English.
    return pygame.key.name(key) or pygame.key.name(key, use_compat=False).lower()
