"""The hall of fame's page on how the school's loss per choice has moved in each game."""

import statistics
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.match.review.progress import losses_in
from game.rules.registry import GAMES
from game.storage.school import School
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, title

_HEADING = "Points lost on each choice, match by match. Lower is better."
_BUSY = "The judge is going over your matches, and has {due} to go…"
_NONE = "No match to show yet."
_LATEST, _AVERAGED = 40, 5


def paint_progress(canvas: Canvas, place: FRect, school: School, due: int) -> None:
    """So many matches are `due` to be reviewed."""
    words, heading = _BUSY.format(due=due) if due else _HEADING, (place.centerx, place.top + 34)
    canvas.text(words, heading, bold(28, palette.OXBLOOD), "centre", place.width)
    height = (place.height - 76) / len(GAMES)
    for number, info in enumerate(GAMES.values()):
        row = FRect(place.left + 20, place.top + 76 + number * height, place.width - 40, height)
        canvas.box((*row.topleft, row.width, 1.5), palette.SEPIA + "60", radius=0)
        canvas.sprite(f"scenes/game_{info.id}", (row.left + 64, row.centery), min(100, height - 16))
        canvas.text(info.name, (row.left + 136, row.centery), title(34, palette.INK))
        if losses := [100 * loss for loss in losses_in(info.id, school)]:
            _paint_trend(canvas, FRect(row.left + 400, row.top + 14, 800, height - 28), losses)
        else:
            canvas.text(_NONE, (row.left + 400, row.centery), Style(26, palette.SEPIA))


def _paint_trend(canvas: Canvas, plot: FRect, losses: Sequence[float]) -> None:
    """A dot for each of the latest matches, and beside them the last few against the first."""
    shown, inner = losses[-_LATEST:], plot.inflate(-28, -20)
    canvas.box(plot, palette.BRONZE + "28")
    pitch, top = min(80, inner.width / max(1, len(shown) - 1)), max(*shown, 0.5)
    spots = [
        Vector2(inner.bottomleft) + (pitch * n, -inner.height * loss / top)
        for n, loss in enumerate(shown)
    ]
    canvas.line(spots, palette.OXBLOOD, 3)
    for spot in spots:
        canvas.box(around(spot, 13), palette.OXBLOOD, radius=7)
    few, left = min(_AVERAGED, max(1, len(losses) // 2)), plot.right + 36
    lately, at_first = statistics.fmean(losses[-few:]), statistics.fmean(losses[:few])
    canvas.text(f"{lately:.1f} lately", (left, plot.centery - 18), bold(32, palette.INK))
    if len(losses) > 1:
        canvas.text(f"{at_first:.1f} at first", (left, plot.centery + 20), Style(26, palette.INK))
