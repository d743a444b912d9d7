"""Moves a match along at a table: plays its beats, and asks people and the computer in turn."""

import math
from collections import deque
from collections.abc import Callable, Sequence

from game.match.audience import Audience, HandOver, Prompt, Thinking
from game.match.match import Beat
from game.match.thinker import Question, Thinker, question_for
from game.rules.contract import Action, Outcome
from game.storage.settings import Speed
from game.ui.app import App
from game.ui.performance import Performance
from game.ui.script import Throw
from game.ui.tables.base import Host
from game.ui.tables.registry import TABLES
from game.ui.text import shortened
from game.ui.widgets.dice_tray import DiceTray
from game.ui.widgets.effects import Effects

_PACE = {Speed.NORMAL: 1.0, Speed.FAST: 2.5, Speed.INSTANT: math.inf}
_RECENT_BEATS = 60
_LATE_PRESS_SECONDS = 0.15
"""A press this soon after an animation was meant to skip it, not to answer what follows."""


class Director:
    def __init__(
        self, app: App, audience: Audience, interrupt: Callable[[HandOver | Outcome], None]
    ) -> None:
        self._app = app
        self._interrupt = interrupt
        self.audience = audience
        self.match = audience.match
        self.names = [shortened(seat.name) for seat in self.match.seats]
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
            lambda: app.settings,
        )
        self.table = kind(host, audience.view())
        self.lines: deque[str] = deque(maxlen=20)
        self.prompt: Prompt | None = None
        self.thinker = Thinker()
        self._viewer: int | None = None
        self._question: Question | None = None
        self._performance: Performance | None = None
        self._planned: deque[Action] = deque()
        self._skipping = False
        self._asked_to_throw: Throw | None = None
        if not all(seat.is_human for seat in self.match.seats):
            self.thinker.start()

    @property
    def awaits_person(self) -> bool:
        return self.prompt is not None or self.tray.waiting is not None

    def play(self, actions: Sequence[Action]) -> None:
        if self.prompt:
            self._withdraw_prompt()
            self.match.play(actions[0])
            self._planned = deque(actions[1:])

    def skip(self) -> None:
        """Show the rest of this seat's doings at once."""
        self._skipping = True
        self.effects.clear()

    def reconsider(self) -> None:
        """The match may have changed while the table was covered: a seat, an order, a viewer."""
        if self.prompt and self.prompt != self.audience.next_cue():
            self._withdraw_prompt()
        self._question = None
        self._follow_viewer()

    def update(self, seconds: float) -> bool:
        """Returns whether anything on the table has changed."""
        pace = _PACE[self._app.settings.speed]
        changed = self.effects.update(seconds * min(pace, _PACE[Speed.FAST]))
        if self.prompt:
            return changed
        seconds = math.inf if self._skipping or pace == math.inf else seconds * pace
        while True:
            if self._performance:
                seconds = self._performance.advance(seconds)
                if not self._performance.finished:
                    return self._follow_tray() or changed
                self._performance, changed = None, True
            cue = self.audience.next_cue()
            changed |= self._follow_viewer()
            if isinstance(cue, Beat):
                self._perform(cue)
            elif isinstance(cue, Thinking):
                self._consult_computer(cue.seat)
                return changed
            elif isinstance(cue, Prompt) and self._planned and self._planned[0] in cue.actions:
                self.match.play(self._planned.popleft())
            else:
                self._stop_for(cue)
                return True

    def _perform(self, beat: Beat) -> None:
        def reveal() -> None:
            if beat.view.to_act != self.table.view.to_act:
                self._skipping = False
                self._planned.clear()
            self.table.view = beat.view
            self.audience.beat_shown()
            if line := self.audience.line(beat):
                self.lines.append(line)

        script = self.table.perform(beat.event, beat.view)
        self._performance = Performance(
            script,
            self.tray,
            waits_for=self._waits_for,
            sound=self._sound,
            reveal=reveal,
            cuts=self._app.settings.reduced_motion,
        )

    def _waits_for(self, throw: Throw) -> bool:
        by_person = throw.by_hand and throw.seat in self.match.people
        return by_person and not self._app.settings.automatic_throws

    def _sound(self, name: str) -> None:
        if not self._skipping:
            self._app.cue(name)

    def _follow_tray(self) -> bool:
        """Returns whether the table is in motion, as it is unless the dice wait for a hand."""
        newly_offered = self.tray.waiting is not self._asked_to_throw
        self._asked_to_throw = self.tray.waiting
        if newly_offered and self.tray.waiting:
            self._turn_to_person()
        return newly_offered or self.tray.held or not self.tray.waiting

    def _follow_viewer(self) -> bool:
        if self._viewer == self.audience.viewer:
            return False
        self._viewer = self.audience.viewer
        self.table.see(self.audience.view())
        self.lines.clear()
        self.lines.extend(self.audience.lines(self.audience.shown - _RECENT_BEATS))
        return True

    def _consult_computer(self, seat: int) -> None:
        self._question = self._question or question_for(self.match, seat)
        if action := self.thinker.answer(self._question):
            self._question = None
            self.match.play(action)

    def _stop_for(self, cue: Prompt | HandOver | Outcome) -> None:
        self._planned.clear()
        if isinstance(cue, Prompt):
            self.prompt = cue
            self.table.ask(cue.view, cue.actions)
            self._turn_to_person()
        else:
            self._skipping = False
            self._interrupt(cue)

    def _turn_to_person(self) -> None:
        self._skipping = False
        self._app.guard.deafen(self._app.now + _LATE_PRESS_SECONDS)
        self._app.refocus()

    def _withdraw_prompt(self) -> None:
        self.prompt = None
        self.table.withdraw()
