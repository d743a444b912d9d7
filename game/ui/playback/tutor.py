"""Directs a lesson: it plays the rivals' moves, and lets the learner make only the one in hand."""

import itertools
from collections.abc import Callable, Sequence

from game.match.hot_seat import HandOver, HotSeat, Prompt
from game.rules.contract import Action, Outcome
from game.ui.kit.table import AnyTable
from game.ui.playback.director import Advice, Director
from game.ui.playback.lesson import Lesson, Step
from game.ui.shell.app import App

NOT_YET = "In this lesson, follow the arrow."


class Tutor(Director):
    def __init__(
        self,
        app: App,
        hot_seat: HotSeat,
        kind: type[AnyTable],
        interrupt: Callable[[HandOver | Outcome], None],
        lesson: Lesson,
    ) -> None:
        super().__init__(app, hot_seat, kind, interrupt)
        self.lesson = lesson
        self.done = 0
        """How many of its steps are behind."""
        self.reading = False
        """Whether the words wait for Next."""
        self.words = ""

    @property
    def awaits_person(self) -> bool:
        return self.reading or super().awaits_person

    def read_on(self) -> None:
        self.reading, self.done = False, self.done + 1

    def play(self, actions: Sequence[Action]) -> None:
        pairs = zip(actions, self.lesson.moves_from(self.done), strict=False)
        taught = [pair[0] for pair in itertools.takewhile(lambda p: str(p[0]) == p[1], pairs)]
        if taught:
            self.done += len(taught)
            super().play(taught)
        else:
            self._app.refuse(NOT_YET)

    def why_no_undo(self) -> str | None:
        return "A lesson only goes forward."

    def why_no_hint(self) -> str | None:
        return "The arrow shows the way."

    def _start_worker(self) -> None:
        """The rivals' moves are written down."""

    def _consult_computer(self, seat: int) -> None:
        if move := self._step_in_hand().move:
            self.done += 1
            self.match.play(self.match.action_named(move))

    def _stop_for(self, cue: Prompt | HandOver | Outcome) -> None:
        if isinstance(cue, Outcome) and self.done == len(self.lesson.steps):
            super()._stop_for(cue)
        elif move := self._step_in_hand().move:
            self.advice = Advice(self.match.action_named(move), self.words)
            super()._stop_for(cue)

    def _advance(self, seconds: float) -> bool:
        return not self.reading and (super()._advance(seconds) or self.reading)

    def _step_in_hand(self) -> Step:
        step = self.lesson.steps[self.done]
        self.words = step.say or self.words
        if not step.move:
            self.reading = True
            self._turn_to_person()
        return step
