"""What is written over the arena: the round, proclamations and calls."""

from pygame import FRect

from game.ui.drawing import ornaments
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, title
from game.ui.tables.hunt import layout
from game.ui.tables.hunt.staging import Staging
from game.ui.widgets.captions import pill

_CALLS = layout.VIEWPORT.inflate(-380, -220)


def draw_round(canvas: Canvas, number: int, limit: int) -> None:
    ornaments.banner(canvas, f"Round {number} of {limit}", layout.ROUND, 270, size=24)


def draw(canvas: Canvas, stage: Staging) -> None:
    motion = stage.motion
    if motion.proclamation:
        at = (layout.VIEWPORT.centerx, 150)
        ornaments.banner(canvas, motion.proclamation, at, 640, size=36)
    if call := motion.call:
        head = FRect(stage.up(call.figure, 1) - (0, 70), (0, 0)).clamp(_CALLS)
        pill(canvas, [Run(call.words, title(28, call.colour))], head.topleft, 600, call.colour)
