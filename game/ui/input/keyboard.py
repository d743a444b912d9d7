"""What a key means, whatever the layout, and which keys are held."""

import string
import sys

import pygame
from pygame import Vector2

from game.ui.input.bindings import Bindings
from game.ui.input.intents import Command, Intent, LetGo, Navigate, Scroll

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
_LABELS = {"return": "Enter", "enter": "Num Enter", "escape": "Esc"}
_PLACES = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A))
"""What an American keyboard has at each scancode."""
_KEYPAD_DIGITS = {f"[{digit}]": digit for digit in string.digits}
_KEYPAD_MOVES = {"[8]": "up", "[2]": "down", "[4]": "left", "[6]": "right"}
_KEYPAD_MOVES |= {"[9]": "page up", "[3]": "page down"}
_CHORDS = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Keyboard:
    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self._held: dict[int, Intent | None] = {}

    def is_down(self, command: Command) -> bool:
        return command in self._held.values()

    def is_repeat(self, event: pygame.Event) -> bool:
        return event.key in self._held

    def press(self, event: pygame.Event, typing: bool) -> Intent | None:
        """While `typing`, keys belong to the text field, but for those that leave it."""
        repeated, meaning = self.is_repeat(event), self._meaning(event, typing)
        self._held[event.key] = meaning
        if isinstance(meaning, Command) and meaning in _DIRECTIONS:
            return Navigate(Vector2(_DIRECTIONS[meaning]))
        # A held key repeats, which must never repeat a command.
        return None if repeated and isinstance(meaning, Command) else meaning

    def release(self, event: pygame.Event) -> LetGo | None:
        return LetGo() if self._held.pop(event.key, None) is Command.CONFIRM else None

    def release_all(self) -> None:
        self._held.clear()

    def _meaning(self, event: pygame.Event, typing: bool) -> Intent | None:
        names = key_names(event)
        if is_chord(event):
            if event.mod & pygame.KMOD_ALT:
                return Command.FULLSCREEN if names[0] in ("return", "enter") else None
            undoes = "z" in names and not (typing or event.mod & pygame.KMOD_SHIFT)
            return Command.UNDO if undoes else None
        if typing:
            return _LEAVING_TEXT.get(names[0])
        bound = next(filter(None, map(self.bindings.command, names)), None)
        return bound or _SPARE_KEYS.get(names[-1])


def is_chord(event: pygame.Event) -> bool:
    return bool(event.mod & _CHORDS) and event.key not in _MODIFIERS


def key_names(event: pygame.Event) -> list[str]:
    """The key's own name, and then that of the key that it stands in for, if any."""
    # pygame has no name of its own for letters outside English.
    own = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()
    if own in _KEYPAD_DIGITS:
        types_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # it has no Num Lock
        return [own, _KEYPAD_DIGITS[own] if types_digits else _KEYPAD_MOVES.get(own, own)]
    place = _PLACES.get(getattr(event, "scancode", 0), "")
    # Greek and Hebrew have punctuation at Q, and French has it on the digits.
    foreign = not own.isascii() or place.isdigit() or (place == "q" and own in (";", "/"))
    return [own, place] if place and foreign else [own]


def key_label(name: str) -> str:
    return _LABELS.get(name) or name.title()
