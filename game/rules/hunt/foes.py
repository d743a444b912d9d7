"""The foes, and the encounters in which they are met."""

import functools
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.data import cached_data, load_data
from game.rules.errors import FileError
from game.rules.hunt.kits import Count, Positive, Space
from game.rules.hunt.track import Die

MOST_CHAMPIONS: Final = 4
MOST_BEASTS: Final = 6


class Blow(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """One attack of a foe."""

    name: str
    dice: Annotated[tuple[Die, ...], Meta(min_length=1)]
    damage: Positive
    """For each die that hits."""
    reach: Space = 1
    shot: bool = False
    """A shot cannot be made while engaged."""


class Aim(StrEnum):
    """What an intent names when it is committed."""

    QUARRY = "quarry"
    """A champion, whom the beast then goes for by itself."""
    LINE = "line"
    """A line of hexes, down which it charges."""
    FREE = "free"
    """Nothing: the beastmaster chooses its way and its targets in its turn."""


class Intent(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """What a foe will do in the beasts' round: its maneuvers, and then its attacks in order."""

    id: str
    name: str
    blows: Annotated[tuple[Blow, ...], Meta(min_length=1)]
    maneuvers: Annotated[int, Meta(ge=0, le=3)] = 1
    tiring: bool = False
    """It cannot be chosen two rounds running."""
    aim: Aim = Aim.FREE
    leaps: bool = False
    """A pounce, which clears figures, fire and pits."""

    def __post_init__(self) -> None:
        if self.aim is Aim.LINE and (self.leaps or not self.maneuvers):
            raise ValueError("a charge needs a maneuver, and cannot leap")


class Stance(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """How a foe fights. A boss has a second one, from half its health down."""

    poise: Space
    protection: Count
    intents: tuple[Intent, ...]
    name: str = ""

    def __post_init__(self) -> None:
        if all(intent.tiring for intent in self.intents):
            raise ValueError("a foe needs an intent that is not tiring")
        if len({intent.id for intent in self.intents}) < len(self.intents):
            raise ValueError("two intents have one id")


class Foe(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    id: str
    name: str
    about: str
    health: Positive
    stances: Annotated[tuple[Stance, ...], Meta(min_length=1, max_length=2)]
    bulk: Count = 0
    """Added to the to-hit of a push or a net. A foe with none is lost in a pit."""
    pack: Count = 0
    """More damage for each other pack hunter beside its target."""

    @property
    def is_boss(self) -> bool:
        return len(self.stances) > 1


@functools.lru_cache(maxsize=256)
def fiercer(foe: Foe, ferocity: int) -> Foe:
    """With that percentage of its damage."""

    def of_blow(blow: Blow) -> Blow:
        return replace(blow, damage=max(1, round(blow.damage * ferocity / 100)))

    def of_intent(intent: Intent) -> Intent:
        return replace(intent, blows=tuple(map(of_blow, intent.blows)))

    stances = (replace(each, intents=tuple(map(of_intent, each.intents))) for each in foe.stances)
    return replace(foe, stances=tuple(stances))


class Pack(Struct, frozen=True, forbid_unknown_fields=True):
    """The foes that meet a party of one size."""

    foes: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_BEASTS)]
    vigour: Positive = 100
    """Their health, as a percentage of the usual."""

    def health_of(self, foe: Foe) -> int:
        return max(1, round(foe.health * self.vigour / 100))


class Encounter(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    arena: str
    """Where a gauntlet holds it."""
    packs: Annotated[tuple[Pack, ...], Meta(min_length=MOST_CHAMPIONS, max_length=MOST_CHAMPIONS)]
    """For one champion, for two, and so on."""
    pool: str = ""
    """From which a gauntlet draws it."""


@cached_data
def foes() -> Mapping[str, Foe]:
    written = load_data("game.rules.hunt", "foes.toml", dict[str, tuple[Foe, ...]])
    return {foe.id: foe for group in written.values() for foe in group}


@cached_data
def encounters() -> Mapping[str, Encounter]:
    written = load_data("game.rules.hunt", "encounters.toml", dict[str, Encounter])
    if not written:
        raise FileError("encounters.toml: it has no encounter")
    for key, encounter in written.items():
        if unknown := [foe for pack in encounter.packs for foe in pack.foes if foe not in foes()]:
            raise FileError(f"encounters.toml: {key} has {unknown[0]!r}, which is not in foes.toml")
    return written
