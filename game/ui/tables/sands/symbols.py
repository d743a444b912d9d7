"""Arena Dice as they are drawn at rest."""

from pygame.typing import Point

from game.rules.sands.symbols import Need, Symbol
from game.ui.drawing.canvas import Canvas

_SPRITE_TO_DIE = 160 / 112
_FACES = {
    Symbol.FOOT: 1,
    Symbol.SWORDS: 3,
    Symbol.SWORDS_AND_LAUREL: 4,
    Symbol.LAUREL: 5,
    Symbol.SKULL: 6,
}


def draw_die(
    canvas: Canvas, kind: str, face: int | str, centre: Point, size: float, opacity: float = 1
) -> None:
    canvas.sprite(f"dice/{kind}/{face}", centre, size * _SPRITE_TO_DIE, opacity=opacity)


def draw_symbol(
    canvas: Canvas, symbol: Symbol | Need, centre: Point, size: float, opacity: float = 1
) -> None:
    """A price of any die stands on its edge, and so shows several faces."""
    face = "tumble_03" if symbol is Need.ANY else _FACES[Symbol(symbol.value)]
    draw_die(canvas, "arena", face, centre, size, opacity)
