"""Directs a chapter of a lesson: the moves that it shows, and then the learner's own choice."""

import itertools
from collections.abc import Sequence

from game.match.hot_seat import HandOver, HotSeat, Prompt
from game.rules.contract import Action, Outcome
from game.ui.kit.table import AnyTable
from game.ui.playback.director import Advice
from game.ui.playback.lesson import Answer, Chapter, Step
from game.ui.playback.scripted import ScriptedDirector
from game.ui.shell.app import App

NOT_YET = "Follow the arrow for now. The choice will soon be yours."


class Tutor(ScriptedDirector):
    def __init__(
        self, app: App, hot_seat: HotSeat, kind: type[AnyTable], chapter: Chapter, done: int
    ) -> None:
        super().__init__(app, hot_seat, kind)
        self.chapter = chapter
        self.done = done
        """How many of its steps are behind."""
        self.words = ""
        self.answer: Answer | None = None
        """What the learner's own choice came to."""

    @property
    def is_asking(self) -> bool:
        return self.done == len(self.chapter.steps) and self.prompt is not None

    def read_on(self) -> None:
        self.reading, self.done = False, self.done + 1

    def play(self, actions: Sequence[Action]) -> None:
        if self.is_asking:
            self.answer, self.words = self.chapter.question.answer_to(actions), ""
            super().play(actions)
            return
        pairs = zip(actions, self.chapter.moves_from(self.done), strict=False)
        taught = [pair[0] for pair in itertools.takewhile(lambda p: str(p[0]) == p[1], pairs)]
        if taught:
            self.done += len(taught)
            super().play(taught)
        else:
            self._app.refuse(NOT_YET)

    def taught(self) -> Sequence[str]:
        return self.chapter.moves_from(self.done)

    def why_no_undo(self) -> str | None:
        return "A lesson only goes forward."

    def why_no_hint(self) -> str | None:
        return "This choice is your own." if self.is_asking else "The arrow shows the way."

    def _consult_computer(self, seat: int) -> None:
        if self.answer:
            self._read(self.answer.why)
        elif move := self._step_in_hand().move:
            self.done += 1
            self.match.play(self.match.action_named(move))

    def _stop_for(self, cue: Prompt | HandOver | Outcome) -> None:
        if self.answer:
            self._read(self.answer.why)
        elif self.done == len(self.chapter.steps):
            self.words = self.chapter.question.say
            super()._stop_for(cue)
        elif move := self._step_in_hand().move:
            self.advice = Advice(self.match.action_named(move), self.words)
            super()._stop_for(cue)

    def _step_in_hand(self) -> Step:
        step = self.chapter.steps[self.done]
        self.words = step.say or self.words
        if not step.move:
            self._read(self.words)
        return step

    def _read(self, words: str) -> None:
        self.words = words
        self._stop_to_read()
