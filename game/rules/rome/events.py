"""The events that befall a school and the prizes that it can win, read from `data/`."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from game.rules.booking import ATTRIBUTES
from game.rules.data import cached_data, load_data
from game.rules.errors import FileError
from game.rules.rome.content import Role, content
from game.rules.rome.numbers import Table
from game.rules.rome.state import End

RivalRole = Literal["anyone", "leader", "last", "opponent"]


class Effects(Table, frozen=True, kw_only=True):
    """What an answer does. Its stated price is made from these, so the two cannot differ."""

    result: str
    coins: int = 0
    fame: int = 0
    rival_fame: int = 0
    rival_injury: int = 0
    """To the rival's best gladiator."""
    own_fame: int = 0
    scores: dict[str, int] = field(default_factory=dict)
    experience: int = 0
    injury: int = 0
    fatigue: int = 0
    heals: bool = False
    gear: Annotated[int, Meta(ge=0, le=2)] = 0
    trait: str | None = None
    cures: bool = False
    leaves: End | None = None
    """One who flees in an event with a rival joins that rival."""
    price_percent: int = 0
    """Coins, as a share of what he would cost in the market."""
    all_fatigue: int = 0
    all_heal: bool = False
    all_experience: int = 0
    recruit: int = 0
    """The points of a stranger who joins, above those usual in the market."""
    origin: str = ""
    """The stranger's."""
    builds: str | None = None
    then: str | None = None
    """The event that follows."""
    after: int = 3
    """In so many weeks."""


class Response(Effects, frozen=True):
    caption: str
    percent: int = 100
    """The chance of these effects, in a gamble."""
    otherwise: Effects | None = None

    @property
    def outcomes(self) -> list[Effects]:
        return [self, self.otherwise] if self.otherwise else [self]


class Event(Table, frozen=True):
    title: str
    text: str
    answers: Annotated[tuple[Response, ...], Meta(min_length=2, max_length=3)]
    who: Role | None = None
    rival: RivalRole | None = None
    lanista: str | None = None
    """For one that is about a particular rival."""
    seasons: tuple[int, ...] = (0, 1, 2)
    sequel: bool = False
    """It comes only after another."""
    sword: bool = False
    """A gladiator asks for the wooden sword."""

    @property
    def outcomes(self) -> list[Effects]:
        return [outcome for response in self.answers for outcome in response.outcomes]


class Prize(Effects, frozen=True):
    """For the winner of a contract."""

    occasion: str
    seasons: tuple[int, ...] = (0, 1, 2)


@cached_data
def events() -> Mapping[str, Event]:
    loaded = load_data(__package__, "events.toml", dict[str, Event])
    for key, event in loaded.items():
        _check_name(f"events.toml: {key}", event.lanista, content().lanistae)
        for each in event.outcomes:
            _check_names(f"events.toml: {key}", each, loaded)
    return loaded


@cached_data
def prizes() -> Mapping[str, Prize]:
    loaded = load_data(__package__, "prizes.toml", dict[str, Prize])
    for key, prize in loaded.items():
        _check_names(f"prizes.toml: {key}", prize, events())
    return loaded


def _check_names(where: str, effects: Effects, sequels: Collection[str]) -> None:
    _check_name(where, effects.then, sequels)
    _check_name(where, effects.trait, content().traits)
    _check_name(where, effects.builds, content().buildings)
    for attribute in effects.scores:
        _check_name(where, attribute, ATTRIBUTES)


def _check_name(where: str, name: str | None, known: Collection[str]) -> None:
    if name is not None and name not in known:
        raise FileError(f"rome/{where} names {name!r}, and there is none")
