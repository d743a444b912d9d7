"""The Festival: two schools play the short form of each game, a day each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.contract import Outcome
from game.rules.info import GameInfo
from game.rules.options import Value
from game.rules.series import Fixture, SeriesInfo

LAURELS_A_DAY: Final = 2

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


class Contest(Struct, frozen=True):
    day: int
    game: str
    options: dict[str, Value]
    schools: tuple[int, int]
    """Who takes each seat."""
    laurels: int
    won: tuple[int, int] | None = None
    """Each school's laurels from it, once it has been played."""


class Festival(Struct, frozen=True):
    programme: tuple[Contest, ...]

    @property
    def due(self) -> Contest | None:
        return next((contest for contest in self.programme if contest.won is None), None)

    def laurels(self, school: int, day: int | None = None) -> int:
        days = (each for each in self.programme if day in (None, each.day))
        return sum(contest.won[school] for contest in days if contest.won)

    @property
    def outcome(self) -> Outcome | None:
        if self.due:
            return None
        laurels = [self.laurels(school) for school in (0, 1)]
        return Outcome.from_standings(
            [(each,) for each in laurels],
            "more laurels" if laurels[0] != laurels[1] else "equal laurels",
            len(self.programme),
            carried=tuple({"laurels": each} for each in laurels),
        )

    def fixture(self) -> Fixture | None:
        if not (due := self.due):
            return None
        return Fixture(due.game, f"the {_ORDINALS[due.day]} day", due.schools, due.options)

    def after(self, outcome: Outcome, chance: Chance) -> Self:
        """A draw halves the laurels; one that cannot be halved goes to nobody."""
        due = self.due
        assert due is not None
        first, second = (int(due.laurels * outcome.scores[due.schools.index(n)]) for n in (0, 1))
        played = replace(due, won=(first, second))
        return replace(self, programme=tuple(played if c is due else c for c in self.programme))


def _contests(games: Sequence[GameInfo], opener: int) -> Iterator[Contest]:
    """The schools take the first seat in turn. Where the seats differ, each plays both."""
    for day, info in enumerate(games):
        first = (opener + day) % 2
        seatings = [(first, 1 - first), (1 - first, first)][: 2 if info.last_seat else 1]
        for schools in seatings:
            laurels = LAURELS_A_DAY // len(seatings)
            yield Contest(day, info.id, dict(info.short_form), schools, laurels)


def festival_of(games: Sequence[GameInfo]) -> SeriesInfo:
    def start(players: int, options: Mapping[str, Value], chance: Chance) -> Festival:
        return Festival(tuple(_contests(games, opener=chance.roll(2) - 1)))

    return SeriesInfo(
        id="festival",
        name="The Festival",
        hook="Two schools, and a day for each game. The school with more laurels takes the crown.",
        game=None,
        players=range(2, 3),
        options=(),
        start=start,
        state_type=Festival,
        version=1,
    )
