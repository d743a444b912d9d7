"""Turns the mouse's and the keyboard's events into intents."""

from collections.abc import Callable

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.ui.intents import VERBS, Command, Hover, Intent, Navigate, Press, Release, Scroll

_COMMANDS = {
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_i: Command.INSPECT,
    pygame.K_z: Command.UNDO,
    pygame.K_p: Command.MENU,
    pygame.K_TAB: Command.LOG,
    pygame.K_F1: Command.RULES,
    pygame.K_f: Command.SPEED,
    pygame.K_F11: Command.FULLSCREEN,
    **{pygame.K_1 + number: verb for number, verb in enumerate(VERBS)},
}
_DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_PAGES = {pygame.K_PAGEUP: -6, pygame.K_PAGEDOWN: 6}
_LEAVE_TEXT = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN)
_KEY_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc"}


class Devices:
    def __init__(self, to_stage: Callable[[Point], Vector2]) -> None:
        self._to_stage = to_stage
        self._held: set[int] = set()

    def intent(self, event: pygame.Event, typing: bool) -> Intent | None:
        """While `typing`, keys belong to the text field, but for those that leave it."""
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
            case pygame.KEYDOWN if not typing or event.key in _LEAVE_TEXT:
                return self._key(event.key)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def label(self, command: Command) -> str:
        """What to show a player for this command."""
        key = next(key for key, bound in _COMMANDS.items() if bound is command)
        return _KEY_NAMES.get(key) or pygame.key.name(key).title()

    def _key(self, key: int) -> Intent | None:
        if key in _DIRECTIONS:
            return Navigate(Vector2(_DIRECTIONS[key]))
        if key in _PAGES:
            return Scroll(_PAGES[key])
        # A held key repeats, which must never repeat a command.
        repeated = key in self._held
        self._held.add(key)
        return None if repeated else _COMMANDS.get(key)
