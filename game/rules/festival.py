"""The Festival: two schools play a short match of each game, a day each and a fighter a day."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.booking import Booking, Fighter, Staging
from game.rules.chance import Chance
from game.rules.contract import Outcome
from game.rules.discovery import described
from game.rules.errors import IllegalActionError
from game.rules.info import GameInfo
from game.rules.options import Value
from game.rules.series import Appearance, Fixture, SeriesInfo

LAURELS_A_DAY: Final = 2

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_LONG_DAYS = ("pits", "roses")
"""Their exhibitions are a third of their short forms or less, so they keep the short forms."""
_BUILDS = (
    ("provocator", 3, 3, 3, 3),
    ("retiarius", 2, 4, 4, 2),
    ("thraex", 3, 3, 4, 2),
    ("hoplomachus", 3, 4, 2, 3),
    ("murmillo", 4, 2, 2, 4),
    ("secutor", 4, 2, 3, 3),
)
"""Class, Might, Skill, Speed and Grit. Both schools have the same six, which keeps it even."""
_STOCK = (
    {"Marcus": "marcus", "Mevia": "amazon", "Afer": "afer", "Verus": "senex"}
    | {"Hanno": "punic", "Crixus": "gallus"},
    {"Titus": "brutus", "Nubia": "nubia", "Achillia": "achillia", "Priscus": "scarred"}
    | {"Drustan": "gallus", "Juba": "afer"},
)
"""Each school's names and faces, until it enters its own."""


class Entrant(Struct, frozen=True):
    fighter: Fighter
    face: str


class Contest(Struct, frozen=True):
    day: int
    game: str
    options: dict[str, Value]
    """The game's short form, which is played unless it has a `booking` and fighters to read."""
    schools: tuple[int, int]
    """Who takes each seat."""
    laurels: int
    won: tuple[int, int] | None = None
    """Each school's laurels from it, once it has been played."""

    @property
    def booking(self) -> Booking | None:
        """How its game reads the day's fighters, if more than their names and faces count."""
        return None if self.game in _LONG_DAYS else _info_of(self).booking


class Festival(Struct, frozen=True):
    programme: tuple[Contest, ...]
    line_ups: tuple[tuple[Entrant, ...], ...] = ()
    """Each school's fighters, by the day on which they fight. A file of version 1 has none."""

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
        title, info = f"the {_ORDINALS[due.day]} day", _info_of(due)
        if not self.line_ups:
            return Fixture(due.game, title, due.schools, due.options)
        pair = [self.line_ups[school][due.day] for school in due.schools]
        seen = pair[:1] if info.last_seat else pair  # a beastmaster is his school
        appearances = {seat: Appearance(e.fighter.name, e.face) for seat, e in enumerate(seen)}
        options, arena, position, _ = (
            due.booking.exhibition(pair[0].fighter, pair[1].fighter)
            if due.booking
            else Staging(due.options)
        )
        return Fixture(due.game, title, due.schools, options, arena, position, appearances)

    def may_send(self, school: int) -> range:
        """The places in its line-up of those who can fight now. Each fights on one day only."""
        due = self.due
        if not (due and self.line_ups) or (_info_of(due).last_seat and school == due.schools[-1]):
            return range(0)
        return range(due.day, len(self.line_ups[school]))

    def sending(self, school: int, place: int) -> Self:
        """That fighter changes days with today's."""
        if place not in (fresh := self.may_send(school)):
            raise IllegalActionError("that fighter cannot be sent in today")
        line_up = list(self.line_ups[school])
        line_up[fresh[0]], line_up[place] = line_up[place], line_up[fresh[0]]
        return self._with_line_up(school, line_up)

    def entering(self, school: int, own: Sequence[Appearance]) -> Self:
        """The school's first fighters take these names and faces. Their numbers stay."""
        line_up = list(self.line_ups[school])
        for place, (stock, each) in enumerate(zip(line_up, own, strict=False)):
            line_up[place] = Entrant(replace(stock.fighter, name=each.name), each.face)
        return self._with_line_up(school, line_up)

    def after(self, outcome: Outcome, chance: Chance) -> Self:
        """A draw halves the laurels; one that cannot be halved goes to nobody."""
        due = self.due
        assert due is not None
        first, second = (int(due.laurels * outcome.scores[due.schools.index(n)]) for n in (0, 1))
        played = replace(due, won=(first, second))
        return replace(self, programme=tuple(played if c is due else c for c in self.programme))

    def _with_line_up(self, school: int, line_up: Sequence[Entrant]) -> Self:
        line_ups = (*self.line_ups[:school], tuple(line_up), *self.line_ups[school + 1 :])
        return replace(self, line_ups=line_ups)


def _info_of(contest: Contest) -> GameInfo:
    return next(info for info in described(GameInfo) if info.id == contest.game)


def _line_up(faces: Mapping[str, str]) -> tuple[Entrant, ...]:
    named = zip(faces.items(), _BUILDS, strict=True)
    return tuple(Entrant(Fighter(name, *build), face) for (name, face), build in named)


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
        programme = tuple(_contests(games, opener=chance.roll(2) - 1))
        return Festival(programme, tuple(map(_line_up, _STOCK)))

    return SeriesInfo(
        id="festival",
        name="The Festival",
        hook="Two schools, and a day for each game. The school with more laurels takes the crown.",
        game=None,
        players=range(2, 3),
        options=(),
        start=start,
        state_type=Festival,
        version=2,
    )
