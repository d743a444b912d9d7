"""Directs a trial. It goes by the choice alone, though the dice are shown to fall."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.registry import advise, rate_actions
from game.match.hot_seat import HandOver, HotSeat, Prompt
from game.rules.contract import Action, Outcome
from game.ui.kit.table import AnyTable
from game.ui.playback.director import Advice, Director
from game.ui.playback.trial import Attempt
from game.ui.shell.app import App


class Verdict(NamedTuple):
    right: bool
    played: str
    """The caption of the last choice."""
    chance: float
    other: float
    """The judge's rating of it, and of the best wrong answer or, after a wrong one, the right."""


class Examiner(Director):
    IN_TRIAL = True

    def __init__(self, app: App, attempt: Attempt, kind: type[AnyTable], *, shown: bool) -> None:
        """With `shown`, the arrow gives the answers away."""
        hot_seat = HotSeat(attempt.match, attempt.match.beats)
        super().__init__(app, hot_seat, kind, interrupt=lambda cue: None)
        self.table.jump_to(hot_seat.view())
        self.attempt, self.shown = attempt, shown
        self.answered = 0
        self.verdict: Verdict | None = None
        self.reading = False
        """Whether the verdict is up, now that the table has come to rest."""
        self._gathered: Sequence[Action] = ()
        """The rest of the last input. It stands for as long as it gives the next answers."""

    @property
    def awaits_person(self) -> bool:
        return self.reading or super().awaits_person

    def play(self, actions: Sequence[Action]) -> None:
        if not self.prompt:
            return
        choices, view = self.attempt.choices, self.match.view(self.prompt.seat)
        answers = choices[self.answered].answers
        right = str(actions[0]) in answers
        self.answered += right
        if right and self.answered < len(choices):
            super().play(actions[:1])
            choices[self.answered].lead_up(self.match)
            self._gathered = actions[1:]
            return
        ratings = rate_actions(view)
        others = [rating for each, rating in ratings.items() if (str(each) in answers) != right]
        caption = self.match.info.commentary.caption(actions[0], view)
        self.verdict = Verdict(right, caption, ratings[actions[0]], max(others, default=0))
        super().play(actions)

    def why_no_undo(self) -> str | None:
        return "In a trial a choice stands. You can try it again afterwards."

    def why_no_hint(self) -> str | None:
        return "This choice is your own."

    def _start_worker(self) -> None:
        """The rivals' moves are written down."""

    def _consult_computer(self, seat: int) -> None:
        self._read()

    def _stop_for(self, cue: Prompt | HandOver | Outcome) -> None:
        if self.verdict or not isinstance(cue, Prompt):
            self._read()
            return
        answers = self.attempt.choices[self.answered].answers
        if self.shown:
            answer = self.match.action_named(answers[0])
            self.advice = Advice(answer, advise(self.match.info.id, cue.view, answer))
        super()._stop_for(cue)
        if self._gathered and str(self._gathered[0]) in answers:
            self.play(self._gathered)

    def _advance(self, seconds: float) -> bool:
        return not self.reading and (super()._advance(seconds) or self.reading)

    def _read(self) -> None:
        self.reading = True
        self._turn_to_person()
