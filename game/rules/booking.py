"""How a campaign books its gladiators into a game, without knowing that game's sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Final, NamedTuple, Protocol

from msgspec import Meta, Struct, json

from game.rules.contract import Outcome
from game.rules.options import Value

ARMATURAE: Final = ("murmillo", "thraex", "hoplomachus", "retiarius", "secutor", "provocator")
ATTRIBUTES: Final = ("might", "skill", "speed", "grit")
WORST_HURT: Final = 3

Score = Annotated[int, Meta(ge=1, le=5)]
ByScore = Annotated[tuple[int, ...], Meta(min_length=5, max_length=5)]
"""In a data file: a number for each score."""


class Fighter(Struct, frozen=True):
    """A gladiator as he comes to a fight, in terms that belong to no one game."""

    name: str
    armatura: str
    """His class: one of `ARMATURAE`."""
    might: Score
    skill: Score
    speed: Score
    grit: Score
    fame: int = 0
    traits: tuple[str, ...] = ()
    """A game passes over those that mean nothing in it."""
    hurt: Annotated[int, Meta(ge=0, le=WORST_HURT)] = 0
    """How badly he is injured."""


class Risk(StrEnum):
    """The worst that can befall the beaten."""

    NONE = "none"
    INJURY = "injury"
    SCAR = "scar"
    DEATH = "death"


class Contract(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A fight with a twist. Each game's own kind adds the fields that set it up."""

    title: str
    twist: str
    """What is different about it, for the player. `*Stars*` stress words."""
    risk: Risk
    pay: Annotated[int, Meta(ge=1, le=3)] = 2
    """Whether it pays poorly, fairly or richly for its risk."""
    party: Annotated[int, Meta(ge=1, le=3)] = 1
    """How many of the school's gladiators it takes."""
    seasons: tuple[int, ...] = (0, 1, 2)
    finale: bool = False
    """It is fit to close a season, and is kept for that."""
    beast: str | None = None
    """What its poster shows in place of the rival's gladiator."""


class Staging(NamedTuple):
    """A match that honours a contract. The party has the first seats, and the rival the last."""

    options: dict[str, Value]
    arena: str | None = None
    position: dict[str, Any] | None = None
    extras: tuple[str, ...] = ()
    """The names of any others, whom the computer plays from the seats between."""


def as_position(given: Struct) -> dict[str, Any]:
    """As a save holds it, with lists for tuples."""
    return json.decode(json.encode(given), type=dict[str, Any])


class Sheet(NamedTuple):
    """What a fighter is in one game, in that game's words."""

    figures: tuple[tuple[str, int], ...]
    """At most five captions, with their numbers."""
    lines: tuple[tuple[str, str], ...]
    """His class, and each trait or injury that tells here, with what it does."""


class SheetMaker(Protocol):
    def __call__(self, fighter: Fighter, contract: Any = None, *, is_rival: bool = False) -> Sheet:
        """With a contract, as that arms and changes him."""


class Fate(NamedTuple):
    """How a seat came out of a match."""

    harm: float
    """From 0, untouched, to 1, struck down."""
    crowd: int
    """-1 if it is against him, 1 if it is for him, or else 0."""


@dataclass(frozen=True)
class Booking:
    contracts: Callable[[], Mapping[str, Contract]]
    stage: Callable[[Any, Sequence[Fighter], Fighter], Staging]
    """From a contract, the party and the rival's gladiator, whose worth sets how hard it is."""
    sheet: SheetMaker
    fates: Callable[[Outcome], Sequence[Fate]]
    """For each seat of a match that was staged so."""
    exhibition: Callable[[Fighter, Fighter], Staging]
    """A plain and even match between two fighters, as short as a day of the Festival."""
