"""Keeps a review going while a screen shows it."""

from collections.abc import Sequence

from game.match.review.backlog import enter
from game.match.review.progress import findings_of
from game.match.review.review import Review
from game.match.worker import Worker
from game.ui.drawing.palette import Contestant
from game.ui.shell.app import App
from game.ui.widgets.chance_chart import Chart


class Reviewer:
    def __init__(self, app: App, review: Review, contestants: Sequence[Contestant]) -> None:
        self._app, self._contestants = app, contestants
        self.review, self.worker = review, Worker()
        self.turn_to(_default_seat(review))

    def turn_to(self, seat: int) -> None:
        self.seat = seat
        self.chart = Chart.of(self.review, seat, self._contestants)

    def update(self) -> bool:
        """Returns whether the review has grown."""
        if not self.review.advance(self.worker):
            return False
        self.turn_to(self.seat)
        if self.review.is_complete:
            self.worker.close()
            enter(findings_of(self.review), self._app.sitting)
        return True


def _default_seat(review: Review) -> int:
    """The school's seat or, failing that, the person with the most to learn."""
    seats, outcome = review.match.plan.seats, review.match.outcome
    assert outcome is not None

    def claim(number: int) -> tuple[bool, bool, float]:
        seat = seats[number]
        return seat.is_human, seat.is_own_school, -outcome.scores[number]

    return max(range(len(seats)), key=claim)
