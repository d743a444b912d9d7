"""The events that befall a school, read from `data/events.toml`."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from game.rules.data import cached_data, load_data
from game.rules.rome.content import content
from game.rules.rome.effects import Effects, check_name
from game.rules.rome.gladiator import Role
from game.rules.rome.numbers import Table

RivalRole = Literal["anyone", "leader", "last", "opponent"]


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
    loaded = load_data(__package__, "events.toml", dict[str, Event])
    for key, event in loaded.items():
        check_name(f"events.toml: {key}", event.lanista, content().lanistae)
        for each in event.outcomes:
            each.check_names(f"events.toml: {key}", loaded)
    return loaded
