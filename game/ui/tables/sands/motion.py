"""What is in motion on the table. Scripts write it, and the drawing code reads it.

A fresh `Motion` with any view is a complete picture of that view.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.rules.sands.body import Area
from game.rules.sands.events import Rolled
from game.ui.kit.hex_staging import HexMotion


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
class Motion(HexMotion):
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

    def settle(self) -> None:
        super().settle()
        self.call, self.chant, self.changed = None, "", None
