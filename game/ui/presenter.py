"""Acts out a match's beats at its table, for live play and replays alike."""

import math
from collections import deque
from collections.abc import Sequence
from typing import Final

from game.match.audience import Screen
from game.match.match import Beat
from game.rules.contract import Action
from game.storage.settings import Speed
from game.ui import livery
from game.ui.app import App
from game.ui.pacing import PACING
from game.ui.performance import Performance
from game.ui.script import Throw
from game.ui.tables.base import Host
from game.ui.tables.registry import TABLES
from game.ui.widgets.dice_tray import DiceTray
from game.ui.widgets.effects import Effects
from game.ui.widgets.log import fitted_name

PACE: Final = {Speed.NORMAL: 1.0, Speed.FAST: 2.5, Speed.INSTANT: math.inf}
_RECENT_BEATS = 60


class Presenter:
    def __init__(self, app: App, screen: Screen) -> None:
        self._app = app
        self.screen = screen
        self.match = screen.match
        livery.dress(self.match.seats)
        self.names = [fitted_name(seat.name) for seat in self.match.seats]
        kind = TABLES[self.match.plan.game]
        self.tray = DiceTray(kind.TRAY, kind.THROWING_GROUND, app.focus, self._sound)
        self.effects = Effects(lambda: app.settings)
        host = Host(
            self.names,
            app.focus,
            self.tray,
            self.effects,
            self.play,
            app.refocus,
            app.refuse,
            lambda: app.settings,
            self.advised,
        )
        self.table = kind(host, screen.view())
        self.lines: deque[str] = deque(maxlen=20)
        self._viewer: int | None = None
        self._performance: Performance | None = None
        self._skipping = False

    def play(self, actions: Sequence[Action]) -> None:
        """The table's answer to a prompt. Only live play has prompts."""

    def advised(self) -> Action | None:
        return None

    def update(self, seconds: float) -> bool:
        """Returns whether anything on the table has changed."""
        return self.effects.update(seconds * min(self._pace, PACE[Speed.FAST]))

    @property
    def _pace(self) -> float:
        return PACE[self._app.settings.speed]

    def _perform(self, beat: Beat) -> None:
        self._performance = Performance(
            self.table.perform(beat.event, beat.view),
            self.tray,
            waits_for=self._waits_for,
            sound=self._sound,
            reveal=lambda: self._reveal(beat),
            cuts=self._app.settings.reduced_motion,
        )

    def _reveal(self, beat: Beat) -> None:
        self.table.view = beat.view
        self.screen.beat_shown()
        self.lines.extend(self.screen.last_line())

    def _waits_for(self, throw: Throw) -> bool:
        return False

    def _sound(self, name: str) -> None:
        if not self._skipping:
            self._app.cue(name)

    def _follow_viewer(self) -> bool:
        if self._viewer == self.screen.viewer:
            return False
        PACING.insist()  # not even for a frame may the last viewer's secrets stay
        self.table.see(self.screen.view())
        self._look_back()
        return True

    def _follow_jump(self) -> None:
        """The screen is at another time in the match, with no beats in between."""
        self.effects.clear()
        self.tray.clear()
        self.table.jump_to(self.screen.view())
        self._look_back()

    def _look_back(self) -> None:
        self._viewer = self.screen.viewer
        self.table.recall(self.screen.latest_events())
        self.lines.clear()
        self.lines.extend(self.screen.lines(self.screen.shown - _RECENT_BEATS))
