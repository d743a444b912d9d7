"""Moves a match along at a table: plays its beats, and asks people and the computer in turn."""

import math
import sys
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.registry import advise, levels
from game.match.history import Beat
from game.match.hot_seat import HandOver, HotSeat, Prompt, Thinking
from game.match.question import Question, move_of, question_for
from game.match.script_bot import BotError
from game.match.worker import Job, Worker
from game.rules.contract import PUBLIC, Action, Outcome
from game.rules.user_text import one_line
from game.storage.record import How
from game.ui.kit.table import AnyTable
from game.ui.playback.presenter import Presenter
from game.ui.shell.app import App
from game.ui.widgets.script import Throw

HAND_OVER_SECONDS = 0.6
"""Longer than a double click, so that the last player's hand cannot answer for the next."""

_NO_CHOICE = "Wait until you have a choice to make."
_LATE_PRESS_SECONDS = 0.15
"""A press this soon after an animation was meant to skip it, not to answer what follows."""


class Advice(NamedTuple):
    action: Action
    words: str


class Director(Presenter):
    def __init__(
        self,
        app: App,
        hot_seat: HotSeat,
        kind: type[AnyTable],
        interrupt: Callable[[HandOver | Outcome], None],
    ) -> None:
        super().__init__(app, hot_seat, kind)
        self._interrupt = interrupt
        self.hot_seat = hot_seat
        self.prompt: Prompt | None = None
        self.covered: int | None = None
        """The seat that must uncover its secrets before it is asked."""
        self.advice: Advice | None = None
        self.worker = Worker()
        self._hint_asked: Question | None = None
        self._question: Job[Action | BotError] | None = None
        self._last_to_act = self.table.view.to_act
        self._planned: deque[Action] = deque()
        self._asked_to_throw: Throw | None = None
        self._start_worker()

    @property
    def awaits_person(self) -> bool:
        return bool(self.prompt or self.tray.waiting) or self.covered is not None

    def play(self, actions: Sequence[Action]) -> None:
        if self.prompt or self.table.prompt:
            if self.covered is not None:  # the beat that asks him has yet to be counted
                self.covered, self.hot_seat.shown = None, self.match.beats
            self._withdraw_prompt()
            self.match.play(actions[0])
            self._planned = deque(actions[1:])

    def why_no_undo(self) -> str | None:
        # The match's own reason could give away dice that have not been thrown yet.
        return self.hot_seat.why_no_undo(self.prompt.seat) if self.prompt else _NO_CHOICE

    def undo(self) -> None:
        self._withdraw_prompt()
        self.hot_seat.undo()
        self._follow_jump()
        self._app.cue("swish")

    def advised(self) -> Action | None:
        return self.advice.action if self.advice else None

    def why_no_hint(self) -> str | None:
        if not self.prompt:
            return _NO_CHOICE
        # A hint speaks of what its seat knows, which others at the screen must not learn.
        private = self.prompt.view.seat == self.prompt.seat
        return None if private else "A hint could give your secrets away to the others."

    def ask_for_hint(self) -> None:
        if self.prompt:
            strongest = list(levels(self.match.info.id))[-1]
            self._hint_asked = question_for(self.match, self.prompt.seat, strongest)

    def uncover(self) -> None:
        if self.covered is not None:
            self.table.withdraw()
            self.hot_seat.hand_over(self.covered)
            self.covered = None

    def cover(self) -> None:
        if self.covered is not None:
            return
        self._withdraw_prompt()
        if self._runner:  # it may be acting out a secret
            self._runner.advance(math.inf)
        self._finish_plan()
        self.hot_seat.look_away()
        self._follow_viewer()

    def skip(self) -> None:
        """Show the rest of this seat's doings at once."""
        self._skipping = True
        self.effects.clear()

    def reconsider(self) -> None:
        """The match may have changed while the table was covered: a seat, an order, a viewer."""
        if self.covered is not None or (self.prompt and self.prompt != self.hot_seat.next_cue()):
            self._withdraw_prompt()
        if self.match.to_act not in self.match.people:
            self._planned.clear()
        self._question = self.covered = None
        self._follow_viewer()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.prompt:
            changed |= self._take_hint()
        elif self.covered is None:
            at_once = self._skipping or self._pace == math.inf
            changed |= self._advance(math.inf if at_once else seconds * self._pace)
        return changed

    def _finish_plan(self) -> None:
        """The rest of one input needs no prompt, so it must not wait for one behind the cover."""
        match, viewer = self.match, self.hot_seat.viewer
        while self._planned and match.to_act == viewer:
            if self._planned[0] not in match.view(viewer).legal_actions():
                break
            match.play(self._planned.popleft(), How.CONTINUED)

    def _start_worker(self) -> None:
        if not all(seat.is_human for seat in self.match.seats):
            self.worker.start()

    def _take_hint(self) -> bool:
        asked = self._hint_asked
        if not (asked and (action := self.worker.answer(asked))):
            return False
        self._hint_asked = None
        self.advice = Advice(action, advise(self.match.info.id, asked.view, action))
        return True

    def _advance(self, seconds: float) -> bool:
        changed = False
        while True:
            if self._runner:
                seconds = self._runner.advance(seconds)
                if not self._runner.finished:
                    return self._follow_tray() or changed
                self._runner, changed = None, True
            cue = self.hot_seat.next_cue(self.table.kept_answer)
            changed |= self._follow_viewer()
            if isinstance(cue, Beat):
                self._perform(cue)
            elif isinstance(cue, Thinking):
                self._consult_computer(cue.seat)
                return changed
            elif isinstance(cue, Prompt) and self._planned and self._planned[0] in cue.actions:
                self.match.play(self._planned.popleft(), How.CONTINUED)
            else:
                self._stop_for(cue)
                return True

    def _reveal(self, beat: Beat) -> None:
        if beat.view.to_act not in (None, self._last_to_act):
            self._last_to_act = beat.view.to_act
            self._skipping = False
            self._planned.clear()
        super()._reveal(beat)

    def _waits_for(self, throw: Throw) -> bool:
        by_person = throw.by_hand and throw.seat in self.match.people
        return by_person and not self._app.settings.automatic_throws

    def _follow_tray(self) -> bool:
        """Returns whether the table is in motion, as it is unless the dice wait for a hand."""
        newly_offered = self.tray.waiting is not self._asked_to_throw
        self._asked_to_throw = self.tray.waiting
        if newly_offered and self.tray.waiting:
            self._turn_to_person()
        return newly_offered or self.tray.held or not self.tray.waiting

    def _consult_computer(self, seat: int) -> None:
        self._question = self._question or move_of(self.match, seat)
        if answer := self.worker.answer(self._question):
            self._question = None
            if isinstance(answer, BotError):
                self._dismiss_bot(seat, answer)
            else:
                self.match.play(answer)

    def _dismiss_bot(self, seat: int, fault: BotError) -> None:
        self.worker.close()  # the bot may still be running in it
        self.match.set_level(seat, self.match.seats[seat].level)
        print(f"munera: {one_line(str(fault))}", file=sys.stderr)
        self._app.complain(f"{one_line(str(fault))}. A Veteran takes its seat.")

    def _stop_for(self, cue: Prompt | HandOver | Outcome) -> None:
        self._planned.clear()
        if isinstance(cue, Prompt):
            self.prompt = cue
            self.table.ask(cue.view, cue.actions)
            self._turn_to_person()
        elif isinstance(cue, HandOver) and self.match.plan.hold_to_see:
            self.covered = cue.seat
            if self.hot_seat.shown + 1 >= self.match.beats:
                self.table.ask_openly(self.match.view(PUBLIC))
            self._turn_to_person(HAND_OVER_SECONDS)
        else:
            self._skipping = False
            self._interrupt(cue)

    def _turn_to_person(self, pause: float = _LATE_PRESS_SECONDS) -> None:
        self._skipping = False
        self._app.refocus(pause)
        self._app.focus.be_wary()

    def _withdraw_prompt(self) -> None:
        self.prompt = self.advice = self._hint_asked = None
        self.table.withdraw()
