"""What is in motion on the table. Scripts write it, and the drawing code reads it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from game.rules.roses.events import Rewarded
from game.ui.tables.roses.faces import Face


class FlyingCard(NamedTuple):
    face: Face | str
    at: Vector2
    zoom: float
    turn: float


class FlyingPiece(NamedTuple):
    sprite: str
    at: Vector2
    height: float
    turn: float


@dataclass
class Motion:
    clips: dict[int, tuple[str, float]] = field(default_factory=dict)
    """For a seat's star: a clip and its progress."""
    feet: dict[int, Vector2] = field(default_factory=dict)
    flying: list[FlyingCard | FlyingPiece] = field(default_factory=list)
    showcase: Face | str | None = None
    """A card that is held up for all to read."""
    lifted: str | None = None
    """The card that is on its way out of the hand on show."""
    dropped_at: Vector2 | None = None
    """Where the player let go of the card that is about to be played."""
    standings: bool = False
    rewards: dict[int, Rewarded] = field(default_factory=dict)
    """The pay-out of the event, as far as it has been shown."""
    hurrying: bool = False

    def settle(self) -> None:
        """The end of a script. Only the pay-out and the hurry outlast it."""
        self.clips, self.feet, self.flying = {}, {}, []
        self.showcase = self.lifted = self.dropped_at = None
        self.standings = False
