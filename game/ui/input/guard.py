"""Drops the presses that a player did not mean: the second of a double, or one made too soon."""

from typing import NamedTuple

from pygame import Vector2

from game.ui.input.intents import Command, Intent, Press, Release

_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 14
_DOUBLE_PRESS_SECONDS = 0.25
_TOGETHER_SECONDS = 0.1
_TAPPING_SECONDS = 0.36
"""Presses this close together come from a hand that is not waiting to read the screen."""


class _Pressed(NamedTuple):
    what: Command | Vector2 | None = None
    at: float = -1

    def is_repeated_by(self, intent: Press | Command) -> bool:
        if isinstance(intent, Press) and isinstance(self.what, Vector2):
            return intent.at.distance_to(self.what) < _DOUBLE_CLICK_REACH
        return intent is self.what


class Guard:
    def __init__(self) -> None:
        self.unseen = False
        """The screen or its question has changed, and nobody can have seen that yet."""
        self._effective = self._latest = _Pressed()
        self._pause = self._seen_at = 0.0

    def screen_changed(self, pause: float) -> None:
        """With a `pause`, it takes no press for so long, nor one that only goes on tapping."""
        self._pause = max(pause, self._pause) if self.unseen else pause
        self.unseen = True

    def screen_seen(self, now: float) -> None:
        self.unseen, self._seen_at = False, now

    def note(self, intent: Intent, now: float) -> None:
        """`intent` has just done something."""
        self._effective = _Pressed(_what(intent) or self._effective.what, now)

    def drops(self, intent: Intent, now: float) -> bool:
        if not isinstance(intent, Press | Command):
            return False
        before, self._latest = self._latest, _Pressed(_what(intent), now)
        if self.unseen or now < self._seen_at + self._pause:
            return True
        tapping = now - before.at < max(self._pause, _TAPPING_SECONDS)
        if self._pause and tapping and before.is_repeated_by(intent):
            return True
        self._pause, since = 0, now - self._effective.at
        double = _DOUBLE_CLICK_SECONDS if isinstance(intent, Press) else _DOUBLE_PRESS_SECONDS
        repeated = since < double and self._effective.is_repeated_by(intent)
        return repeated or since < _TOGETHER_SECONDS


def _what(intent: Intent) -> Command | Vector2 | None:
    if isinstance(intent, Press | Release):
        return intent.at
    return intent if isinstance(intent, Command) else None
