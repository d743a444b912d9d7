"""Sets sentences of any length in whatever room there is."""

import pygame
from pygame import FRect

from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import SMALLEST, Run, Style, bold, shortened

_SHORTEST = 12


def fitted(
    canvas: Canvas,
    words: str,
    style: Style,
    room: FRect,
    *,
    centred: bool = False,
    stressed: int = 0,
) -> pygame.Surface:
    """A paragraph of plain text, with so many letters `stressed` at its start.

    To fit it is set smaller, and only then cut short.
    """
    while True:
        runs = (
            Run(words[:stressed], bold(style.size, palette.OXBLOOD)),
            Run(words[stressed:], style),
        )
        block = canvas.paragraph([run for run in runs if run.text], room.width, centred)
        if canvas.size_of(block).y <= room.height + 6 or len(words) <= _SHORTEST:
            return block
        if style.size > SMALLEST:
            style = style._replace(size=max(SMALLEST, style.size - 2))
        else:
            words = shortened(words, len(words) * 9 // 10)


def write(canvas: Canvas, words: str, style: Style, room: FRect, *, centred: bool = False) -> None:
    """Half-way down `room`."""
    if words:
        block = fitted(canvas, words, style, room, centred=centred)
        canvas.place(block, *((room.center, "center") if centred else (room.midleft, "midleft")))
