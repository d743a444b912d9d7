"""What a single bout shows in place of the event: its title, its goal and who is nearest to it."""

from pygame import FRect

from game.rules.roses.pieces import Bout
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold
from game.ui.tables.roses import layout

_ROW = 34
_MOST_PLATES = 3
"""With more there is no room under them, and the goal is only in the heading's tip."""


def lines(view: View, bout: Bout) -> tuple[tuple[str, str], ...]:
    """Each way to win but the usual one, with the progress towards it."""
    rows = []
    if bout.favour:
        most = max(view.players[seat].favour for seat in view.standing or view.order)
        rows.append((f"First to {bout.favour} favour", f"{max(0, bout.favour - most)} to go"))
    if bout.survivor is not None and bout.survivor not in view.fallen:
        left = view.terms.round_limit - max(1, view.round) + 1
        name = view.star_of(bout.survivor).name
        rows.append((f"{name} must last", f"{left} rounds" if left > 1 else "this round"))
    return tuple(rows)


def show(backdrop: Backdrop, view: View, bout: Bout) -> None:
    timed = bout.survivor is not None
    stage = f"Round {max(1, view.round)}" + f" of {view.terms.round_limit}" * timed
    backdrop.show(layout.PRIZES.inflate(8, 8), _draw_heading, bout.title, stage, view.pool)
    if (players := len(view.players)) <= _MOST_PLATES:
        rows = lines(view, bout)
        rows = (*rows, ("Or be the last one in" if rows else "The last one in wins", ""))
        rect = layout.plate(players, players)
        rect.height = _ROW * len(rows) + 8
        backdrop.show(rect.inflate(8, 8), _draw_goal, rect, rows)


def _draw_heading(canvas: Canvas, name: str, stage: str, pool: int) -> None:
    rect, ink = layout.PRIZES, Style(24, palette.INK)
    _draw_sheet(canvas, rect)
    left, lower = rect.left + 10, rect.bottom - 17
    canvas.text(name, (left, rect.top + 20), bold(26, palette.OXBLOOD), widest=rect.width - 20)
    canvas.text(stage, (left, lower), ink, widest=200)
    canvas.text(f"Pool {pool}", (rect.right - 10, lower), ink, "right")


def _draw_goal(canvas: Canvas, rect: FRect, rows: tuple[tuple[str, str], ...]) -> None:
    _draw_sheet(canvas, rect)
    for number, (way, progress) in enumerate(rows):
        y, stress = rect.top + 6 + _ROW * (number + 0.5), bold(24, palette.OXBLOOD)
        room = rect.width - 28 - canvas.text_width(progress, stress)
        style = bold(24, palette.INK) if progress else Style(24, palette.INK)
        canvas.text(way, (rect.left + 10, y), style, widest=room)
        if progress:
            canvas.text(progress, (rect.right - 10, y), stress, "right")


def _draw_sheet(canvas: Canvas, rect: FRect) -> None:
    ornaments.material(canvas, rect, "papyrus")
    canvas.box(rect.inflate(4, 4), outline=palette.BRONZE, line=3, radius=5)
