"""What is in motion on the table. Scripts write it, and the drawing code reads it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from game.rules.pits.cards import Area, Card
from game.rules.pits.state import View


class Act(NamedTuple):
    """A figure in the middle of a clip."""

    clip: str
    progress: float
    feet: Vector2
    opacity: float = 1


class Flying(NamedTuple):
    card: Card | None
    at: Vector2
    height: float
    turn: float = 0


@dataclass
class Motion:
    acts: dict[int, Act] = field(default_factory=dict)
    faces_left: dict[int, bool] = field(default_factory=dict)
    flying: Flying | None = None
    lifted: tuple[int, Card | None] | None = None
    """The space and card that `flying` has been taken from."""
    dropped_at: Vector2 | None = None
    """Where the player let go of the card that is about to be equipped."""
    sheet: int | None = None
    """The seat whose sheet the event is about."""
    struck: Area | None = None
    rolling: int | None = None
    """The seat whose turn is opening, until its die has landed."""
    stains: list[Vector2] = field(default_factory=list)

    def settle(self) -> None:
        """The end of a script. Only the way that figures face, and the blood, outlast it."""
        self.acts = {}
        self.flying = self.lifted = self.dropped_at = self.sheet = self.struck = None
        self.rolling = None

    def turn(self, view: View) -> int:
        return view.turn if self.rolling is None else self.rolling
