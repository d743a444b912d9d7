"""Gladiators who are on offer: each stands before the colonnade, over his sheet."""

from typing import Final

from pygame import FRect

from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.ui import figures
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.rome import looks, sheet
from game.ui.scenes.rome.scenery import paint_courtyard

TOP: Final = 372
BOTTOM: Final = 916
"""Between these lie the sheets."""
_FEET, _HEIGHT = 356, 250


def paint_ground(canvas: Canvas, road: Road) -> None:
    paint_courtyard(canvas, road, _FEET - 26)


def draw_lot(
    canvas: Canvas,
    rect: FRect,
    gladiator: Gladiator,
    colours: str,
    *,
    taken: bool = False,
    footer: float = 0,
) -> None:
    """One who is `taken` puts on his helmet."""
    look = looks.look_of(gladiator, colours, helmet=taken)
    figures.standee(look, "idle", 0, canvas.px(_HEIGHT)).draw(canvas, (rect.centerx, _FEET))
    sheet.draw_sheet(canvas, rect, gladiator, colours, footer)
