"""Acts out a match's beats at its table, for live play and replays alike."""

import math
from collections import deque
from collections.abc import Sequence
from typing import ClassVar, Final

from game.match.history import Beat
from game.match.hot_seat import Screen
from game.rules.contract import Action
from game.storage.settings import Speed
from game.ui.kit import teams
from game.ui.kit.host import Host
from game.ui.kit.table import AnyTable
from game.ui.playback.script_runner import ScriptRunner
from game.ui.shell.app import App
from game.ui.shell.mods import turn_to_mods
from game.ui.widgets.dice_tray import DiceTray
from game.ui.widgets.effects import Effects
from game.ui.widgets.script import Throw

PACE: Final = {Speed.NORMAL: 1.0, Speed.FAST: 2.5, Speed.INSTANT: math.inf}
_RECENT_BEATS = 60


class Presenter:
    IN_TRIAL: ClassVar[bool] = False

    def __init__(self, app: App, screen: Screen, kind: type[AnyTable]) -> None:
        self._app = app
        self.screen = screen
        self.match = screen.match
        turn_to_mods(self.match.plan.opening.mods)
        self.contestants = teams.contestants(self.match.seats)
        self.tray = DiceTray(kind.TRAY, kind.THROWING_GROUND, app.focus, self._sound)
        self.effects = Effects(lambda: app.settings)
        host = Host(
            self.contestants,
            app.focus,
            self.tray,
            self.effects,
            self.play,
            app.refocus,
            app.refuse,
            lambda: app.settings,
            self.advised,
            self.taught,
            self.match.plan.opening.art,
            self.IN_TRIAL,
        )
        self.table = kind(host, screen.view())
        self.lines: deque[str] = deque(maxlen=20)
        self._viewer: int | None = None
        self._runner: ScriptRunner | None = None
        self._skipping = False

    def play(self, actions: Sequence[Action]) -> None:
        """The table's answer to a prompt. Only live play has prompts."""

    def advised(self) -> Action | None:
        return None

    def taught(self) -> Sequence[str]:
        return ()

    def update(self, seconds: float) -> bool:
        """Returns whether anything on the table has changed."""
        return self.effects.update(seconds * min(self._pace, PACE[Speed.FAST]))

    @property
    def _pace(self) -> float:
        return PACE[self._app.settings.speed]

    def _perform(self, beat: Beat) -> None:
        self._runner = ScriptRunner(
            self.table.animator.perform(beat.event, beat.view),
            self.tray,
            waits_for=self._waits_for,
            sound=self._sound,
            reveal=lambda: self._reveal(beat),
            cuts=self._app.settings.reduced_motion,
        )

    def _reveal(self, beat: Beat) -> None:
        self.screen.beat_shown()
        # The screen may have been covered since the beat began.
        self.table.view = beat.view if beat.view.seat == self.screen.viewer else self.screen.view()
        self.lines.extend(self.screen.last_line())

    def _waits_for(self, throw: Throw) -> bool:
        return False

    def _sound(self, name: str) -> None:
        if not self._skipping:
            self._app.cue(name)

    def _follow_viewer(self) -> bool:
        if self._viewer == self.screen.viewer:
            return False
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
