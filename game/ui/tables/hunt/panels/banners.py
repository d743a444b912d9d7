"""What is written over the arena: the round, the goal, proclamations and calls."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.drawing import ornaments
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Run, Style, runs, title
from game.ui.kit.animator import Call
from game.ui.tables.hunt import layout
from game.ui.widgets.captions import pill

_CALLS = layout.BOARD.inflate(-380, 0)


def draw_headings(canvas: Canvas, number: int, limit: int) -> None:
    ornaments.banner(canvas, f"Round {number} of {limit}", layout.ROUND, 240, size=25)
    ornaments.banner(canvas, "Foes", layout.FOES, 240, size=25)


def draw_goal(canvas: Canvas, room: FRect, line: str, owners: Sequence[Contestant]) -> None:
    block = canvas.paragraph(runs(line, owners, Style(26)), room.width - 28, centred=True)
    plate = FRect(room.topleft, (room.width, canvas.size_of(block).y + 24))
    ornaments.panel(canvas, plate, studs=False)
    canvas.place(block, plate.center)


def draw_proclamation(canvas: Canvas, words: str) -> None:
    ornaments.banner(canvas, words, (layout.BOARD.centerx, 52), 640, size=36)


def draw_call(canvas: Canvas, call: Call, head: Vector2) -> None:
    at = FRect(head - (0, 36), (0, 0)).clamp(_CALLS).topleft
    pill(canvas, [Run(call.words, title(28, call.colour))], at, 600, call.colour)
