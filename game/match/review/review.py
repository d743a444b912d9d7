"""A review, which fills in as the judge works through the match."""

import statistics
from collections.abc import Iterator
from typing import Final, NamedTuple, Self

from game.match.match import Match
from game.match.review.judging import Judged, Judging
from game.match.review.moments import Moment, by_weight, moment_of
from game.match.worker import Worker
from game.storage.record import CONCEDE

TURNING_POINTS: Final = 3
_A_JOB: Final = 16
"""Positions. Each job also costs the window a frame or two of waiting."""


class Split(NamedTuple):
    """What decided a seat's result. The first four add up to it."""

    start: float
    choices: float
    rivals: float
    """The choices of every other seat, an ally's too."""
    luck: float
    result: float


class Review:
    def __init__(self, match: Match) -> None:
        """Raises a `MuneraError` for a match that is not over."""
        self.match, self.info = match, match.info
        self.positions = match.course()
        self.judged: list[Judged] = []
        """For each position, as far as the judge has come."""
        self.moments: list[Moment] = []

    @property
    def progress(self) -> float:
        return len(self.judged) / len(self.positions)

    @property
    def is_complete(self) -> bool:
        return self.progress == 1

    def advance(self, worker: Worker) -> bool:
        """Returns whether the worker had more to give. It never waits."""
        answer = None if self.is_complete else worker.answer(self._next_job())
        if answer:
            self._take(answer)
        return bool(answer)

    def completed(self) -> Self:
        """Does the rest in this process."""
        while not self.is_complete:
            self._take(self._next_job().run())
        return self

    def side_of(self, seat: int) -> range:
        return self.info.side_of(seat, len(self.match.seats))

    def split(self, seat: int) -> Split:
        """Of the match so far."""
        choices = rivals = 0.0
        for index in range(len(self.judged) - 1):
            step = self.positions[index].step
            if step and step.seat == seat:
                choices += self.chosen(index, seat)
            else:
                rivals += self.chosen(index, seat)
        start, result = self.judged[0].chances[seat], self.judged[-1].chances[seat]
        return Split(start, choices, rivals, result - start - choices - rivals, result)

    def chosen(self, index: int, seat: int) -> float:
        """What the choice made in that position did to `seat`'s chance, before any dice fell."""
        step, (chances, choice) = self.positions[index].step, self.judged[index]
        if step and step.move == CONCEDE:
            return self.judged[index + 1].chances[seat] - chances[seat]
        if not (step and step.seat is not None and choice and choice.cost):
            return 0
        if seat in self.match.conceded and not chances[seat]:
            return 0
        chooser = self.side_of(step.seat)
        if seat in chooser:
            return -choice.cost
        # What one side gives away, the others share by their own chances.
        others = {self.side_of(other) for other in range(len(chances))} - {chooser}
        total = sum(max(chances[member] for member in side) for side in others)
        return choice.cost * (chances[seat] / total if total else 1 / len(others))

    def luck(self, index: int, seat: int) -> float:
        """What the dice and the cards did to `seat`'s chance, after that position's choice."""
        change = self.judged[index + 1].chances[seat] - self.judged[index].chances[seat]
        return change - self.chosen(index, seat)

    def loss_per_choice(self, seat: int) -> float | None:
        costs = list(self._costs(seat))
        return statistics.fmean(costs) if costs else None

    def moments_of(self, seat: int) -> list[Moment]:
        """The turning points come first, in the order of play, and the rest by weight."""
        own = by_weight(moment for moment in self.moments if moment.seat == seat)
        first = sorted(own[:TURNING_POINTS], key=lambda moment: moment.position.steps)
        return first + own[TURNING_POINTS:]

    def _costs(self, seat: int) -> Iterator[float]:
        for position, (_, choice) in zip(self.positions, self.judged, strict=False):
            if choice and position.state.to_act == seat:
                yield choice.cost

    def _next_job(self) -> Judging:
        due = self.positions[len(self.judged) : len(self.judged) + _A_JOB]
        return Judging(self.info.id, len(self.match.seats), tuple(due))

    def _take(self, answers: list[Judged]) -> None:
        for judged in answers:
            position = self.positions[len(self.judged)]
            self.judged.append(judged)
            if judged.choice and (moment := moment_of(self.info, position, judged.choice)):
                self.moments.append(moment)
