"""The campaign's people, places and things, read from `data/`."""

from collections.abc import Iterator, Mapping
from typing import Literal

from game.rules.booking import Booking
from game.rules.data import cached_data, load_data
from game.rules.discovery import described
from game.rules.info import GameInfo
from game.rules.rome.gladiator import Gladiator, Role
from game.rules.rome.numbers import Table
from game.rules.rome.state import RoadState


class Perks(Table, frozen=True, kw_only=True):
    """What a trait or a scar does outside the fight itself."""

    purse_percent: int = 0
    wage_percent: int = 0
    mercy_percent: int = 0
    upkeep: int = 0
    crowd_fame: int = 0
    """For the school, when he shows off after a win."""
    death_fame: int = 0
    """For a win where he might have died."""
    teaches: int = 0
    """Practice for the others at the same drill."""
    nurses: int = 0
    """Healing for the others, while he is at home."""
    arms_all: int = 0
    """What he forges, he forges for everyone."""
    fears_beasts: int = 0
    """He fights them as if so much more hurt."""
    restless: int = 0
    """Rest is no better for him than any week at home."""


class Trait(Perks, frozen=True):
    name: str
    text: str
    flaw: bool = False
    fights: bool = False
    """The games read it."""
    opposite: str | None = None
    """A flaw that no recruit with this gift has."""


class ScarKind(Perks, frozen=True):
    title: str
    deed: str
    """What a nemesis is remembered for."""
    costs: str
    gives: str
    """In words."""
    raises: str | None = None


class Level(Table, frozen=True):
    cost: int
    sign: str
    """The same in a few words."""
    text: str


class Building(Table, frozen=True):
    name: str
    levels: tuple[Level, Level]


class Lanista(Table, frozen=True):
    name: str
    school: str
    colours: str
    game: str
    style: Literal["bold", "wary", "showman"]
    about: str
    star: str
    """The name of the school's first gladiator."""
    star_face: str
    star_armatura: str


class City(Table, frozen=True):
    id: str
    name: str
    games: str


class Rank(Table, frozen=True):
    """A hardship, which every higher rank has too."""

    text: str
    rival_points: int = 0
    rival_fame: int = 0
    purse_percent: int = 0
    injury: int = 0
    death_percent: int = 0
    """These two befall only the player's gladiators."""


class Folk(Table, frozen=True):
    faces: tuple[str, ...]
    names: tuple[str, ...]


class Content(Table, frozen=True):
    colours: tuple[str, ...]
    men: Folk
    women: Folk
    cities: tuple[City, ...]
    endings: tuple[tuple[str, str], ...]
    """A title and a text for each place in the league."""
    ruin: tuple[str, str]
    ranks: tuple[Rank, ...]
    lanistae: dict[str, Lanista]
    buildings: dict[str, Building]
    traits: dict[str, Trait]
    scars: dict[str, ScarKind]
    wishes: dict[Role, str]
    """Those whom a host may ask for, in words."""


@cached_data
def content() -> Content:
    return load_data(__package__, "content.toml", Content)


@cached_data
def lines() -> Mapping[str, tuple[str, ...]]:
    """By occasion."""
    return load_data(__package__, "lines.toml", dict[str, tuple[str, ...]])


@cached_data
def bookings() -> Mapping[str, Booking]:
    """By game."""
    return {info.id: info.booking for info in described(GameInfo) if info.booking}


def colours_of(lanista: str, ours: str) -> str:
    """His own, unless the player's school has taken them: then those that are left over."""
    own = {key: each.colours for key, each in content().lanistae.items()}
    spare = next(each for each in content().colours if each not in own.values())
    return spare if own[lanista] == ours else own[lanista]


def perks(gladiator: Gladiator) -> Iterator[Perks]:
    yield from (content().traits[trait] for trait in gladiator.traits)
    yield from (content().scars[scar.id] for scar in gladiator.scars)


def hardships_of(road: RoadState) -> tuple[Rank, ...]:
    return content().ranks[: road.rank - 1]
