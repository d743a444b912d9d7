"""The bout that a gladiator is being made ready for, and his chance in it."""

from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.ai.duel import chance_against
from game.rules.dice import percent
from game.rules.duel.builds import Build, why_refused
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.duel.looks import name_of

_SUREST = 0.95
"""An estimate is never shown as a certainty."""


class Prospect(NamedTuple):
    rival: Build
    dare: bool

    def chance(self, build: Build) -> str | None:
        """None for a build that could not fight, whatever its names."""
        build = replace(build, name="?", signature="?")
        if why_refused(build):
            return None
        return percent(min(_SUREST, max(1 - _SUREST, chance_against(build, self.rival, self.dare))))


def paint(canvas: Canvas, plate: FRect, prospect: Prospect, build: Build, first: Build) -> Control:
    """His chance, and what it was with the `first` build. Returns what explains it."""
    now, was = prospect.chance(build), prospect.chance(first)
    ornaments.panel(canvas, plate, studs=False)
    canvas.text(now or "–", (plate.left + 70, plate.centery), bold(48, palette.GOLD), "centre")
    left, room = plate.left + 136, plate.width - 150
    against = f"to beat {name_of(prospect.rival)}"
    canvas.text(against, (left, plate.centery - 15), bold(28), widest=room)
    note = "An estimate" if was in (None, now) else f"An estimate. It was {was}"
    canvas.text(note, (left, plate.centery + 16), Style(colour=palette.MUTED), widest=room)
    how = "It takes it that you both play well, and is often 5 to 10 points off."
    return Control("chance", plate, headline=how, pointer_only=True)
