"""What is in motion on the table. Scripts write it, and the drawing code reads it.

A fresh `Motion` with any view is a complete picture of that view.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.sands.body import Area
from game.rules.sands.events import Rolled
from game.ui.widgets.camera import Camera


class Act(NamedTuple):
    """A figure at some point of a clip, on a spot of the board."""

    clip: str
    progress: float
    spot: Vector2


class Cast(NamedTuple):
    """A net in the air."""

    seat: int
    progress: float


class Call(NamedTuple):
    """A word or two over a gladiator's head, so that nothing is told by sound alone."""

    seat: int
    words: str
    colour: str


@dataclass
class Motion:
    acts: dict[int, Act] = field(default_factory=dict)
    camera: Camera | None = None
    roused: bool = False
    """The crowd is on its feet."""
    call: Call | None = None
    chant: str = ""
    """What the crowd is shouting."""
    changed: FRect | None = None
    """The part of a play sheet that the event is about."""

    net: Cast | None = None
    struck: tuple[int, Area] | None = None
    beaten: dict[int, str] = field(default_factory=dict)
    """The clip that each loser has ended on, until the view itself says who lost."""
    rolls: tuple[Rolled, ...] = ()
    """Those of the latest attack, or of the turn's opening or close."""
    stains: tuple[Vector2, ...] = ()
    already_thrown: bool = False
    """The choice just made also lets go of the dice, so the next roll waits for no hand."""

    def settle(self) -> None:
        """The end of a script."""
        self.acts, self.camera, self.roused = {}, None, False
        self.call, self.chant, self.changed = None, "", None
