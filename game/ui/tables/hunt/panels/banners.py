"""What is written over the arena: the round, proclamations and calls."""

from pygame import FRect, Vector2

from game.ui.drawing import ornaments
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, title
from game.ui.kit.animator import Call
from game.ui.tables.hunt import layout
from game.ui.widgets.captions import pill

_CALLS = layout.VIEWPORT.inflate(-380, -220)


def draw_round(canvas: Canvas, number: int, limit: int) -> None:
    ornaments.banner(canvas, f"Round {number} of {limit}", layout.ROUND, 270, size=24)


def draw_proclamation(canvas: Canvas, words: str) -> None:
    ornaments.banner(canvas, words, (layout.VIEWPORT.centerx, 150), 640, size=36)


def draw_call(canvas: Canvas, call: Call, head: Vector2) -> None:
    at = FRect(head - (0, 70), (0, 0)).clamp(_CALLS).topleft
    pill(canvas, [Run(call.words, title(28, call.colour))], at, 600, call.colour)
