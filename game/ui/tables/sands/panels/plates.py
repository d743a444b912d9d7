"""What is written over the arena: the turn, calls, what came of an attack, the verdict."""

import functools
from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.rules.sands.situation import Fate, Situation
from game.rules.sands.summaries import Summary
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold, title
from game.ui.kit.animator import Call
from game.ui.tables.sands.layout import SUMMARY, VIEWPORT

_PLATE = "#1b1311ee"
_TURN = (VIEWPORT.centerx, VIEWPORT.top + 1)
_CALLS = VIEWPORT.inflate(-32, -240)
"""Clear of the chants above and the summaries below."""
_VERDICTS = {
    Fate.SPARED: ("Missio! The crowd shows mercy", palette.HOUSES[2].colour),
    Fate.CONDEMNED: ("Iugula! The crowd shows no mercy", palette.OXBLOOD),
    Fate.SLAIN: ("Death on the sand", palette.OXBLOOD),
}


def draw_turn(canvas: Canvas, view: Situation) -> None:
    words = f"Turn {view.turn} of {view.last_turn}"
    canvas.place(_tablet(canvas.scale), _TURN)
    canvas.text(words, _TURN, title(24), "centre")


def draw_call(canvas: Canvas, call: Call, above: Vector2) -> None:
    plate = around(above, canvas.text_width(call.words, title(28)) + 36, 46).clamp(_CALLS)
    canvas.box(plate, _PLATE, call.colour, radius=23)
    canvas.text(call.words, plate.center, title(28, call.colour), "centre")


def draw_chant(canvas: Canvas, words: str, *, roused: bool) -> None:
    for across, down in ((-390, 62), (-170, 84), (190, 78), (400, 56)):
        at = Vector2(VIEWPORT.centerx + across, VIEWPORT.top + down - 6 * roused)
        canvas.glow(around(at, canvas.text_width(words, title(32)) + 16, 40), "#140602e0", 18)
        canvas.text(words, at, title(32, palette.GOLD), "centre")


def draw_summaries(
    canvas: Canvas, summaries: Sequence[Summary], contestants: Sequence[Contestant]
) -> None:
    """Each under the name of the man who was attacked."""
    for row, summary in enumerate(reversed(summaries)):
        name, team = contestants[summary.seat]
        named = bold(colour=team.text)
        style = Style(26, palette.GOLD if summary.hit else palette.IVORY)
        head = canvas.text_width(f"{name}:", named) + 8
        width = min(VIEWPORT.width - 8, head + canvas.text_width(summary.text, style) + 36)
        plate = around(SUMMARY - (0, 19 + 38 * row), width, 37)
        with canvas.as_piece("badge", ("summary", row)):
            canvas.box(plate, _PLATE, palette.BRONZE, radius=18)
            canvas.text(f"{name}:", (plate.left + 17, plate.centery), named)
            at = (plate.left + 17 + head, plate.centery)
            canvas.text(summary.text, at, style, widest=width - head - 32)


def draw_verdict(canvas: Canvas, fate: Fate) -> None:
    words, colour = _VERDICTS[fate]
    ornaments.banner(canvas, words, SUMMARY - (0, 116), 720, colour, 34)


@functools.lru_cache(maxsize=1)
def _tablet(scale: float) -> pygame.Surface:
    piece = Canvas.piece((340, 70), scale)
    ornaments.banner(piece, "", (170, 35), 250, size=24)
    return piece.surface
