"""What is in motion on the table. Scripts write it, and the drawing code reads it.

A fresh `Motion` with any view is a complete picture of that view.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from game.rules.duel.events import Rolled, Struck
from game.ui.input.controls import Drop


class Act(NamedTuple):
    """A figure at some point of a clip."""

    clip: str
    progress: float
    advance: float = 0
    """From his own place towards his rival's."""
    lift: float = 0
    turned_away: bool = False


class Flight(NamedTuple):
    piece: int
    at: Vector2
    turn: float


class Impact(NamedTuple):
    """A number that bursts out of a gladiator."""

    seat: int
    words: str
    sprite: str
    size: float
    progress: float = 0


class Call(NamedTuple):
    """A word or two over a gladiator's head, so that nothing is told by sound alone."""

    seat: int
    words: str
    colour: str


@dataclass
class Motion:
    acts: dict[int, Act] = field(default_factory=dict)
    flight: Flight | None = None
    impact: Impact | None = None
    call: Call | None = None
    roused: bool = False
    """The crowd is on its feet."""
    health: dict[int, float] = field(default_factory=dict)
    """What a bar still shows, while it drains or fills."""

    wielded: dict[int, str] = field(default_factory=dict)
    beaten: dict[int, str] = field(default_factory=dict)
    """The clip that each loser has ended on, until the view itself says who lost."""
    circling: Flight | None = None
    """A boomerang that has whiffed, until it is caught or dropped."""
    spotlit: int | None = None
    """Whose signature move is being made."""
    rolls: tuple[Rolled, ...] = ()
    """Those of the latest exchange."""
    struck: Struck | None = None
    stains: tuple[Vector2, ...] = ()
    let_go: dict[int, Drop | None] = field(default_factory=dict)
    """Whose choice also threw the dice, and where, if he carried them."""

    def settle(self) -> None:
        """The end of a script."""
        self.acts, self.health, self.roused = {}, {}, False
        self.flight = self.impact = self.call = None
