"""The choices of a match that are worth a second look."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, NamedTuple

from game.ai.registry import advise
from game.match.history import Position
from game.match.review.judging import Choice, Rated
from game.rules.contract import View
from game.rules.info import GameInfo


class Grade(StrEnum):
    FIND = "find"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_COST: Final = {Grade.BLUNDER: 0.12, Grade.MISTAKE: 0.06, Grade.SLIP: 0.03}
_LEAST_FIND: Final = 0.04
"""By how much the best choice must beat a Veteran's, to be credited."""


class Moment(NamedTuple):
    info: GameInfo
    position: Position
    seat: int
    grade: Grade
    played: Rated
    other: Rated
    """The better choice or, beside a find, the usual one."""

    @property
    def view(self) -> View:
        return self.position.state.view(self.seat)

    @property
    def round(self) -> int:
        return self.info.commentary.round_of(self.view)

    @property
    def worth(self) -> float:
        """Below zero, but for a find."""
        return self.played.chance - self.other.chance

    @property
    def points(self) -> int:
        """Rounded towards zero, so that they never belie its grade."""
        return int(100 * self.worth)

    def stated(self, rated: Rated) -> float:
        """Its chance as it is printed, so that the two which are compared differ by `points`."""
        better = max(self.played.chance, self.other.chance)
        worse = (round(100 * better) - abs(self.points)) / 100
        return worse if 0 < rated.chance < better and worse > 0 else rated.chance

    @property
    def why(self) -> str:
        """For the better of the two, written like a line of the log."""
        better = self.played if self.grade is Grade.FIND else self.other
        return advise(self.info.id, self.view, better.action)

    def caption(self, rated: Rated) -> str:
        return self.info.commentary.caption(rated.action, self.view)


def moment_of(info: GameInfo, position: Position, choice: Choice) -> Moment | None:
    seat = position.state.to_act
    assert seat is not None
    for grade, least in LEAST_COST.items():
        if choice.cost >= least:
            return Moment(info, position, seat, grade, choice.played, choice.best)
    if not choice.cost and choice.played.chance - choice.usual.chance >= _LEAST_FIND:
        return Moment(info, position, seat, Grade.FIND, choice.played, choice.usual)
    return None


def by_weight(moments: Iterable[Moment]) -> list[Moment]:
    """The faults from the costliest, and then the finds from the best."""
    return sorted(moments, key=lambda moment: (moment.worth > 0, -abs(moment.worth)))
