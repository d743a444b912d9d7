"""The events that befall a school, read from `data/events.toml`."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from game.rules.booking import ATTRIBUTES
from game.rules.data import cached_data, load_data
from game.rules.errors import FileError
from game.rules.rome.content import content
from game.rules.rome.numbers import Table
from game.rules.rome.state import End

Role = Literal[
    "anyone",
    "winner",
    "loser",
    "injured",
    "famous",
    "unproven",
    "scarred",
    "flawed",
    "idle",
    "star",
]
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


@cached_data
def events() -> Mapping[str, Event]:
    loaded, known = load_data(__package__, "events.toml", dict[str, Event]), content()
    for key, event in loaded.items():
        named: list[tuple[str | None, Collection[str]]] = [(event.lanista, known.lanistae)]
        for each in event.outcomes:
            named += [(each.then, loaded), (each.trait, known.traits)]
            named += [(each.builds, known.buildings), *((a, ATTRIBUTES) for a in each.scores)]
        for name, kinds in named:
            if name is not None and name not in kinds:
                raise FileError(f"rome/events.toml: {key} names {name!r}, and there is none")
    return loaded
