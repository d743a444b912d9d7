"""A series stands above the match: it sets up each match in turn, and takes in its outcome."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from msgspec import Struct

from game.rules.chance import Chance
from game.rules.contract import Outcome
from game.rules.options import Option, Value


class Rival(Struct, frozen=True):
    """A seat that the series fills itself, with the computer."""

    name: str
    level: str = "veteran"


class Appearance(Struct, frozen=True):
    """Who is seen to fight in a seat, whoever plays it."""

    name: str
    face: str = ""
    colours: str = ""
    """Empty for those of the player who has the seat."""
    scars: tuple[str, ...] = ()


class Fixture(Struct, frozen=True):
    """A match that is due."""

    game: str
    title: str
    seats: tuple[int | Rival, ...]
    """For each seat: the number of the series' player who takes it, or a rival."""
    options: dict[str, Value] = {}
    arena: str | None = None
    position: dict[str, Any] | None = None
    appearances: dict[int, Appearance] = {}
    """By seat."""


class Series(Protocol):
    """A frozen struct. What players choose between matches is a method of their own series."""

    @property
    def outcome(self) -> Outcome | None:
        """For the series' players, once it is over. Its rounds are matches."""

    def fixture(self) -> Fixture | None:
        """None once it is over, and while a choice between matches is still owed."""

    def after(self, outcome: Outcome, chance: Chance) -> Self:
        """The series once its fixture has ended so."""


@dataclass(frozen=True)
class SeriesInfo:
    id: str
    name: str
    hook: str
    game: str | None
    """None for a series of several games."""
    players: range
    options: tuple[Option, ...]
    start: Callable[[int, Mapping[str, Value], Chance], Series]
    """From the number of players and a checked value for every option."""
    state_type: type[Series]
    version: int
    """Raise it whenever `state_type` changes."""
    upgrades: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    """For each version whose stored state does not fit the next: what makes its JSON data fit."""
    last_seat: str | None = None
    """As for a game."""
    roster_entry: Callable[[Any], Struct | None] | None = None
    """Its gladiator as his game's roster should have him, or None if he is dead."""
    forfeit: Callable[[Any], Series] | None = None
    """The series once its fixture has been given up. With this, nothing in it can be done
    twice: a match is never begun again, and its file's spare copy is not of an earlier moment."""
    forfeit_warning: Callable[[Any], str] | None = None
    """What giving up its fixture would cost."""
