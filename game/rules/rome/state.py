"""All that a campaign remembers."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Final, NamedTuple

from msgspec import Struct

from game.rules.rome.choices import Sign
from game.rules.rome.gladiator import Gladiator, Role

CITIES: Final = ("pompeii", "capua", "rome")
WEEKS_A_SEASON: Final = 7
WEEKS: Final = len(CITIES) * WEEKS_A_SEASON
FOUNDERS: Final = 3
MOST_GLADIATORS: Final = 6
PLACES: Final = ("first", "second", "third", "fourth", "fifth")


class Phase(StrEnum):
    FOUNDING = "founding"
    YARD = "yard"
    """Until a contract is signed."""
    FIGHT = "fight"
    AFTERMATH = "aftermath"
    LEVEL = "level"
    EVENT = "event"
    CONSEQUENCE = "consequence"
    OVER = "over"


class End(StrEnum):
    DEAD = "dead"
    FREED = "freed"
    SOLD = "sold"
    FLED = "fled"


class Topic(StrEnum):
    FIGHT = "fight"
    WOUND = "wound"
    SCAR = "scar"
    DEATH = "death"
    LEVEL = "level"
    EVENT = "event"
    SCHOOL = "school"
    RIVAL = "rival"
    FREEDOM = "freedom"


class Entry(Struct, frozen=True):
    week: int
    text: str
    gladiator: int | None
    kind: Topic


class Departure(Struct, frozen=True):
    gladiator: Gladiator
    fate: End
    week: int
    line: str
    """An epitaph, or what became of him."""


class RivalSchool(Struct, frozen=True):
    lanista: str
    colours: str
    fame: int
    roster: tuple[Gladiator, ...]


class Offer(Struct, frozen=True):
    game: str
    contract: str
    lanista: str
    foe: int
    host: str
    """Who puts it on, which tilts the reward towards coins or fame."""
    taunt: str
    wish: Role | None = None
    """The kind of gladiator for whom he pays more."""
    prize: str | None = None


class Bout(Struct, frozen=True):
    week: int
    game: str
    contract: str
    title: str
    lanista: str
    party: tuple[int, ...]
    score: float


class Toll(Struct, frozen=True):
    """What one fight gave one gladiator, and took from him."""

    gladiator: int
    experience: int = 0
    fame: int = 0
    injury: int = 0
    scar: str | None = None
    died: bool = False
    spared: bool = False
    """He was beaten where he might have died, and lives."""


class Report(Struct, frozen=True, kw_only=True):
    """How a week ended."""

    game: str
    title: str
    lanista: str
    foe: int
    party: tuple[int, ...]
    score: float
    headline: str
    remark: str
    purse: int
    wages: int
    upkeep: int
    fame: int
    fame_before: dict[str, int]
    """Each school's, by its colours."""
    tolls: tuple[Toll, ...]
    """The party's, then the foe's."""
    lines: tuple[Entry, ...]
    home: tuple[Entry, ...]
    rivals: tuple[Entry, ...]


class Term(NamedTuple):
    """One thing that the answer to an event does."""

    text: str
    good: bool


class Incident(Struct, frozen=True):
    """An event, and whom it concerns."""

    event: str
    week: int
    """When it falls due."""
    gladiator: int | None = None
    lanista: str | None = None
    result: str = ""
    """What followed from the answer."""
    befell: tuple[Term, ...] = ()


class RoadState(Struct, frozen=True, kw_only=True):
    seed: int
    """Every die between fights follows from this and the week."""
    rank: int
    name: str
    colours: str
    coins: int
    buildings: dict[str, int]
    phase: Phase = Phase.FOUNDING
    week: int = 0
    fame: int = 0
    roster: tuple[Gladiator, ...] = ()
    market: tuple[Gladiator, ...] = ()
    departed: tuple[Departure, ...] = ()
    rivals: tuple[RivalSchool, ...] = ()
    fallen_rivals: tuple[Gladiator, ...] = ()
    offers: tuple[Offer, ...] = ()
    last_offered: dict[str, int] = {}
    """The week, by `GAME/CONTRACT`."""
    signed: Sign | None = None
    report: Report | None = None
    incident: Incident | None = None
    sequels: tuple[Incident, ...] = ()
    bouts: tuple[Bout, ...] = ()
    chronicle: tuple[Entry, ...] = ()
    afterlives: dict[int, str] = {}
    """What became of those who were still fighting at the end, by id."""
    lives_spared: int = 0
    """By the shrine."""
    personas: tuple[tuple[str, str], ...] = ()
    """The names and faces from the player's school that have yet to be offered."""
    last_id: int = 0
    events_seen: tuple[str, ...] = ()
    said: tuple[int, ...] = ()
    """The checksums of the lines and names that have been used, so that none comes twice."""

    @property
    def season(self) -> int:
        return self.week // WEEKS_A_SEASON

    @property
    def city(self) -> str:
        return CITIES[self.season]

    @property
    def week_of_season(self) -> int:
        return self.week % WEEKS_A_SEASON + 1

    @property
    def is_games(self) -> bool:
        """Whether it is the week of the city's games."""
        return self.week_of_season == WEEKS_A_SEASON

    @property
    def trainers(self) -> tuple[Gladiator, ...]:
        return tuple(each.gladiator for each in self.departed if each.fate is End.FREED)

    @property
    def leader(self) -> RivalSchool:
        """The most famous of the rivals."""
        return max(self.rivals, key=lambda rival: rival.fame)

    @property
    def place(self) -> int:
        """In the league. A rival keeps ahead until his fame is passed."""
        return 1 + sum(rival.fame >= self.fame for rival in self.rivals)

    def rival(self, lanista: str) -> RivalSchool:
        return next(rival for rival in self.rivals if rival.lanista == lanista)

    def gladiator(self, number: int) -> Gladiator:
        return next(each for each in self.everyone() if each.id == number)

    def is_ours(self, number: int | None) -> bool:
        return any(each.id == number for each in self.roster)

    def everyone(self) -> Iterator[Gladiator]:
        yield from self.roster
        yield from self.market
        for rival in self.rivals:
            yield from rival.roster
        yield from (each.gladiator for each in self.departed)
        yield from self.fallen_rivals
