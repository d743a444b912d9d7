"""What is in motion on the table. Scripts write it, and the drawing code reads it.

A fresh `Motion` with any view is a complete picture of that view.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from game.ui.input.controls import Drop
from game.ui.kit.hex_staging import HexMotion
from game.ui.tables.hunt.reports import Report
from game.ui.tables.hunt.track import Landing, Track


class Call(NamedTuple):
    """A word or two over a figure's head, so that nothing is told by sound alone."""

    figure: int
    words: str
    colour: str


class Missile(NamedTuple):
    start: Vector2
    end: Vector2
    progress: float


@dataclass
class Motion(HexMotion):
    facing: dict[int, Vector2] = field(default_factory=dict)
    """The spot that a figure looks at, if not at its nearest enemy."""
    call: Call | None = None
    missile: Missile | None = None
    proclamation: str = ""
    drawn_back: bool = False
    """The camera has left the latest blow."""
    stagger_due: bool = False
    """The latest roll staggers somebody."""

    track: Track | None = None
    staked: int = 0
    """Stamina on the Track that the view does not yet show as spent."""
    landing: Landing | None = None
    report: Report | None = None
    released: Drop | None = None
    """Where the hand that chose the next roll let go of its die."""

    def settle(self) -> None:
        super().settle()
        self.facing, self.call, self.missile, self.proclamation = {}, None, None, ""

    def clear_track(self) -> None:
        self.track = self.landing = self.report = None
