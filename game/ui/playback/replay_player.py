"""Runs a replay: plays, pauses, steps and jumps, as any viewer."""

import math

from game.match.hot_seat import Screen
from game.match.match import Match
from game.rules.contract import OPEN, PUBLIC
from game.ui.kit.table import AnyTable
from game.ui.playback.presenter import Presenter
from game.ui.shell.app import App


class ReplayPlayer(Presenter):
    def __init__(self, app: App, match: Match, kind: type[AnyTable]) -> None:
        super().__init__(app, Screen(match, OPEN if match.info.has_secrets else PUBLIC, 0), kind)
        self.playing = True
        self._follow_viewer()

    @property
    def at_end(self) -> bool:
        return self.screen.shown == self.match.beats

    def toggle(self) -> None:
        """A pause lets the beat under way finish. Playing from the end starts again."""
        if self.at_end and not self.playing:
            self.jump(0)
        self.playing = not self.playing

    def step(self) -> None:
        """Act out one more beat, and stay paused."""
        self.playing = False
        self._finish_beat()
        self._perform_next()

    def step_back(self) -> None:
        self.scrub_to(self.screen.shown - 1)

    def jump(self, shown: int) -> None:
        self._finish_beat()
        self.screen.shown = max(0, min(self.match.beats, shown))
        self._follow_jump()

    def scrub_to(self, shown: int) -> None:
        self.playing = False
        if self._runner or shown != self.screen.shown:
            self.jump(shown)

    def watch_as(self, viewer: int) -> None:
        self._finish_beat()
        self.screen.viewer = viewer
        self._follow_viewer()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.playing and not self._runner:
            self.playing, changed = not self.at_end, True
            self._perform_next()
        if not self._runner:
            return changed
        self._runner.advance(math.inf if self._pace == math.inf else seconds * self._pace)
        if self._runner.finished:
            self._runner = None
        return True

    def _perform_next(self) -> None:
        if not self.at_end:
            self._perform(self.match.beat(self.screen.shown, self.screen.viewer))

    def _finish_beat(self) -> None:
        """A script tidies the table only when it ends, so none is ever dropped."""
        if self._runner:
            self._skipping = True
            self._runner.advance(math.inf)
            self._runner, self._skipping = None, False
