"""The terms of a booked bout, and how near each gladiator is to them."""

from collections.abc import Sequence

from game.rules.log_text import count
from game.rules.sands.situation import Situation
from game.rules.sands.terms import SURVIVOR, Goal, Terms
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold
from game.ui.input.controls import Control
from game.ui.tables.sands.layout import GOALS
from game.ui.widgets.camera import Camera
from game.ui.widgets.hex_board import HexBoard

_AIMS = {
    Goal.FAVOUR: "*Favour:* if both still stand after turn {turns}, more favour wins.",
    Goal.MARK: (
        "*The mark:* whoever ends a turn on the golden hex scores one."
        " If both still stand after turn {turns}, more marks win."
    ),
    Goal.SURVIVAL: "*Survival:* if both still stand after turn {turns}, the survivor wins.",
}
_TARGET = " To end a turn in the lead with {target} wins at once."
_TIE = " Fewer wounds break a tie."


def draw_progress(canvas: Canvas, lines: Sequence[str], teams: Sequence[Team]) -> None:
    for seat, (words, team) in enumerate(zip(lines, teams, strict=True)):
        plate = GOALS[seat]
        with canvas.as_piece("badge", ("goal", seat)):
            canvas.box(plate, palette.shade(team.colour, 0.5), palette.GOLD, radius=16)
            canvas.text(words, plate.center, bold(), "centre", plate.width - 24)


def progress(view: Situation, terms: Terms) -> tuple[str, ...]:
    """A line for each seat."""
    return tuple(_progress(view, terms, seat) for seat in (0, 1))


def controls(view: Situation) -> list[Control]:
    if not (terms := view.terms):
        return []
    tip = (
        _AIMS[terms.goal] + _TARGET * bool(terms.target) + _TIE * (terms.goal is not Goal.SURVIVAL)
    )
    tip = tip.format(turns=terms.turns, target=terms.target)
    return [
        Control(("sheet", seat, "goal"), plate, tip=tip, group=f"sheet {seat}")
        for seat, plate in enumerate(GOALS)
    ]


def draw_mark(canvas: Canvas, board: HexBoard, camera: Camera, view: Situation) -> None:
    """Its rim shows round whoever stands on it."""
    if mark := view.mark:
        rim = board.outline(camera, mark, 1)
        canvas.line([*rim, rim[0]], palette.INK, 7 * camera.zoom**0.5)
        canvas.line([*rim, rim[0]], palette.GOLD, 4 * camera.zoom**0.5)
        centre = board.on_stage(camera, board.spot(mark))
        canvas.sprite("tokens/favour", centre, 34 * camera.zoom)


def _progress(view: Situation, terms: Terms, seat: int) -> str:
    if terms.goal is Goal.SURVIVAL:
        turns = count(terms.turns - view.turn + 1, "turn")
        return f"Must last {turns}" if seat == SURVIVOR else f"Must win within {turns}"
    points = str(view.points(seat)).replace("-", "−")
    if terms.goal is Goal.MARK:
        return f"Turns on the mark: {points}" + f" of {terms.target}" * bool(terms.target)
    return f"Favour: {points} of {terms.target}" if terms.target else f"Most favour wins: {points}"
