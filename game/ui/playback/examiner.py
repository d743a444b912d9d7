"""Directs a trial. It goes by the choice alone, though the dice are shown to fall."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.registry import advise, rate_actions
from game.match.hot_seat import HandOver, HotSeat, Prompt
from game.rules.contract import Action, Outcome
from game.ui.kit.table import AnyTable
from game.ui.playback.director import Advice
from game.ui.playback.scripted import ScriptedDirector
from game.ui.playback.trial import Attempt
from game.ui.shell.app import App


class Verdict(NamedTuple):
    right: bool
    played: str
    """The caption of the last choice."""
    chance: float
    other: float
    """The judge's rating of it, and of the best wrong answer or, after a wrong one, the right."""


class Examiner(ScriptedDirector):
    IN_TRIAL = True

    def __init__(self, app: App, attempt: Attempt, kind: type[AnyTable], *, shown: bool) -> None:
        """With `shown`, the arrow gives the answers away."""
        hot_seat = HotSeat(attempt.match, attempt.match.beats)
        super().__init__(app, hot_seat, kind)
        self.table.jump_to(hot_seat.view())
        self.attempt, self.shown = attempt, shown
        self.answered = 0
        self.verdict: Verdict | None = None
        self._gathered: Sequence[Action] = ()
        """The rest of the last input. It stands for as long as it gives the next answers."""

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

    def _consult_computer(self, seat: int) -> None:
        self._stop_to_read()

    def _stop_for(self, cue: Prompt | HandOver | Outcome) -> None:
        if self.verdict or not isinstance(cue, Prompt):
            self._stop_to_read()
            return
        answers = self.attempt.choices[self.answered].answers
        if self.shown:
            answer = self.match.action_named(answers[0])
            self.advice = Advice(answer, advise(self.match.info.id, cue.view, answer))
        super()._stop_for(cue)
        if self._gathered and str(self._gathered[0]) in answers:
            self.play(self._gathered)
