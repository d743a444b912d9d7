"""Drops the presses that a player did not mean: the second of a double, or one made too late."""

from pygame import Vector2

from game.ui.input.intents import Command, Intent, Press, Release

_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 14
_DOUBLE_PRESS_SECONDS = 0.25
_TOGETHER_SECONDS = 0.1


class Guard:
    def __init__(self) -> None:
        self._last: Command | Vector2 | None = None
        self._last_at = -1.0
        self._deaf_until = 0.0

    def note(self, intent: Intent, now: float) -> None:
        """`intent` has just done something."""
        self._last_at = now
        if isinstance(intent, Press | Release):
            self._last = intent.at
        elif isinstance(intent, Command):
            self._last = intent

    def deafen(self, until: float) -> None:
        """Drop every press for a moment, when the screen has changed under the player's hand."""
        self._deaf_until = until

    def drops(self, intent: Intent, now: float) -> bool:
        if not isinstance(intent, Press | Command):
            return False
        since = now - self._last_at
        if now < self._deaf_until or since < _TOGETHER_SECONDS:
            return True
        if isinstance(intent, Press) and isinstance(self._last, Vector2):
            same_place = intent.at.distance_to(self._last) < _DOUBLE_CLICK_REACH
            return same_place and since < _DOUBLE_CLICK_SECONDS
        return intent is self._last and since < _DOUBLE_PRESS_SECONDS
