"""The review's account of a match: who won, its story, and what decided it."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect, Vector2

from game.match.review.report import in_points
from game.match.review.review import Split
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.kit.table import AnyTable
from game.ui.scenes.review.layout import SPLIT, STORY, seat_row
from game.ui.widgets.chance_chart import Chart, signed

_LEAST_WIDTH, _POINT = 350, 16
_LOSS: Final = "Lost {points:.1f} points per choice"
_LOSS_IN_BRIEF: Final = "{points:.1f} lost a choice"
_SUM: Final = "{start}% at the start {choices} {rivals} {luck} = {result}%"


def paint_story(canvas: Canvas, story: str) -> None:
    ornaments.panel(canvas, STORY, "papyrus")
    block = canvas.paragraph([Run(story, bold(28, palette.INK))], STORY.width - 44, centred=True)
    canvas.place(block, (STORY.centerx, STORY.top + 86))
    ornaments.meander(
        canvas, (STORY.left + 24, STORY.top + 164, STORY.width - 48, 14), palette.BRONZE
    )


def draw_seats(
    canvas: Canvas,
    table: AnyTable,
    contestants: Sequence[Contestant],
    losses: Sequence[float | None],
    chosen: int,
) -> None:
    """Each with what a choice cost it on average."""
    for seat, loss in enumerate(losses):
        row = seat_row(seat, len(losses))
        if seat == chosen:
            canvas.box(row, palette.GOLD + "70", palette.BRONZE)
        side = min(84, row.height - 4)
        canvas.place(table.portrait(seat, canvas.px(side)), (row.left + 6 + side / 2, row.centery))
        left, name, roomy = row.left + side + 16, contestants[seat].name, row.height > 70
        words = _LOSS if roomy else _LOSS_IN_BRIEF
        cost = "" if loss is None else words.format(points=100 * loss)
        if roomy:
            canvas.text(
                name, (left, row.centery - 18), bold(28, palette.INK), widest=row.right - left - 8
            )
            canvas.text(
                cost, (left, row.centery + 18), Style(24, palette.INK), widest=row.right - left - 8
            )
        else:
            canvas.text(
                name, (left, row.centery), bold(26, palette.INK), widest=row.right - left - 192
            )
            canvas.text(cost, (row.right - 8, row.centery), Style(24, palette.INK), "right", 176)


def draw_split(canvas: Canvas, split: Split, chart: Chart, captions: Sequence[str]) -> None:
    """Three arrows, each as long as its part and pointing the way that it pulled."""
    start, *parts, result = in_points(split)
    canvas.text("What decided it", (SPLIT.left + 26, SPLIT.top + 26), title(28, palette.GOLD))
    choices, rivals, luck = (f"{'−' if part < 0 else '+'} {abs(part):.0f}" for part in parts)
    line = _SUM.format(start=start, choices=choices, rivals=rivals, luck=luck, result=result)
    canvas.text(line, (SPLIT.right - 26, SPLIT.top + 26), bold(26), "right")
    bar = FRect(SPLIT.left + 26, SPLIT.top + 52, SPLIT.width - 52, 48)
    spare, whole = bar.width - 3 * _LEAST_WIDTH, sum(map(abs, parts))
    colours = palette.shade(chart.own, 0.25), palette.shade(chart.others, 0.25), palette.GOLD
    left = bar.left
    for part, caption, colour in zip(parts, captions, colours, strict=True):
        width = _LEAST_WIDTH + spare * (abs(part) / whole if whole else 1 / 3)
        _draw_arrow(canvas, FRect(left, bar.top, width - 6, bar.height), part, caption, colour)
        left += width


def _draw_arrow(canvas: Canvas, place: FRect, points: float, caption: str, colour: str) -> None:
    back, forth = (_POINT * (points < 0), _POINT * (points > 0))
    top, bottom = Vector2(place.topleft), Vector2(place.bottomleft)
    along = Vector2(place.width - forth, 0)
    corners = [
        Vector2(place.midleft),
        top + (back, 0),
        top + along,
        Vector2(place.midright),
        bottom + along,
    ]
    canvas.polygon([*corners, bottom + (back, 0)], colour, palette.tint(colour, 0.4), 2)
    style = bold(28, palette.INK if colour == palette.GOLD else palette.IVORY)
    canvas.text(
        f"{caption}  {signed(points / 100)}", place.center, style, "centre", place.width - 40
    )
