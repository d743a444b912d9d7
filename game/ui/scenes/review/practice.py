"""The table at which a turning point is played again. Nothing is saved, and nothing counts."""

from collections.abc import Callable, Sequence

from game.match.hot_seat import HandOver, HotSeat
from game.match.launch import fresh_seed
from game.match.review.moments import Moment
from game.match.review.practice import practice_from
from game.match.seats import MatchPlan
from game.rules.contract import Action, Outcome
from game.rules.dice import percent
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import dimmed
from game.ui.playback.director import Director
from game.ui.scenes.match.play import PlayScene
from game.ui.scenes.match.result import ResultScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of

_WHAT_IT_IS = "This is practice, with fresh dice. It is not saved, and counts for nothing."
_PRACTISING = "*Practice.* {instruction}"
_BETTER = "That is the better choice: {better} to win, against {worse}."
_WORSE = "That is the weaker choice: {worse} to win, against {better}."
_READING_SECONDS = 5


class _Retrial(Director):
    """Tells how the first choice compares with the two that the review showed."""

    def __init__(
        self, app: App, plan: MatchPlan, moment: Moment, end: Callable[[HandOver | Outcome], None]
    ) -> None:
        hot_seat = HotSeat(practice_from(plan, moment.view, fresh_seed()))
        super().__init__(app, hot_seat, screens_of(plan.game).table, end)
        self.table.jump_to(hot_seat.view())
        self._moment: Moment | None = moment

    def play(self, actions: Sequence[Action]) -> None:
        if moment := self._moment:
            self._moment = None
            worse, better = sorted((moment.played, moment.other), key=lambda each: each.chance)
            if words := {better.action: _BETTER, worse.action: _WORSE}.get(actions[0]):
                chances = {"better": percent(better.chance), "worse": percent(moment.stated(worse))}
                self._app.notice.show(words.format(**chances), _READING_SECONDS)
        super().play(actions)


class PracticeScene(PlayScene):
    def __init__(self, app: App, plan: MatchPlan, moment: Moment) -> None:
        super().__init__(app, _Retrial(app, plan, moment, self._end))
        self._start = plan, moment
        app.notice.show(_WHAT_IT_IS, lasting=True)

    def _instruction(self) -> str:
        words = super()._instruction()
        return words and _PRACTISING.format(instruction=words)

    def _ways_on(self) -> list[Choice]:
        return [
            Choice("again", "Once more", self._again),
            Choice("leave", "Leave practice", self._leave),
        ]

    def _pause(self) -> None:
        choices = [Choice("back", "Go on", self.app.pop), *self._ways_on()]
        table = dimmed(self.draw_table)
        self.app.push(DialogScene(self.app, table, "Practice", _WHAT_IT_IS, choices))

    def _end(self, cue: HandOver | Outcome) -> None:
        """Only one side has people on it, so the screen is never handed over."""
        self.director.worker.close()
        self.app.push(
            ResultScene(self.app, self.draw_table, self.director, self._ways_on(), self._leave)
        )

    def _again(self) -> None:
        self._leave()
        self.app.push(PracticeScene(self.app, *self._start))

    def _leave(self) -> None:
        self.app.pop(2)
