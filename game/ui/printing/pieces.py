"""Things to cut out, packed in rows: standees, counters, cards and sheets."""

import functools
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from PIL import Image

from game.ui import figures
from game.ui.figures import Picture
from game.ui.figures.pictures import inked
from game.ui.figures.rig import in_profile
from game.ui.printing.lettering import FAINT, Type, bold
from game.ui.printing.page import Leaf, Page, from_surface
from game.ui.printing.paper import Box, Paper

MINI_CARD: Final = (44, 63)
_STANDEE_WIDTH, _FACE, _FOOT = 26, 32, 10
_COUNTER = 14
_SOLID = 160
"""A figure's shadow is more transparent than this."""


class Piece(NamedTuple):
    width: float
    height: float
    paint: Callable[[Page, Box], None]


def packed(name: str, pieces: Iterable[Piece], paper: Paper) -> list[Leaf]:
    """Edge to edge, so that one cut serves two."""
    body, pages = paper.body, [list[tuple[Piece, Box]]()]
    x = y = row_height = 0.0
    for piece in pieces:
        if x + piece.width > body.width or (x and piece.height != row_height):
            x, y = 0, y + row_height
        if y + piece.height > body.height:
            pages.append([])
            x = y = 0
        pages[-1].append((piece, body.part(x, y, piece.width, piece.height)))
        x, row_height = x + piece.width, piece.height

    def paint(placed: list[tuple[Piece, Box]], page: Page) -> None:
        for piece, box in placed:
            page.box(box, grey=FAINT)
            piece.paint(page, box)

    return [Leaf(name, functools.partial(paint, placed)) for placed in pages]


def standee(name: str, figure: Callable[[], Picture]) -> Piece:
    """Folded over, its two sides look the same way."""

    def paint(page: Page, box: Box) -> None:
        side = Page(box.width - 1, _FACE - 1)
        side.picture(_without_shadow(figure()), Box(0, 0.5, box.width - 1, _FACE - 6))
        x, y = box.centre
        page.paste(side.image, (box.left + 0.5, y + 0.5))
        mirrored = side.image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        page.paste(mirrored, (box.left + 0.5, y - _FACE + 0.5))
        page.text(name, (x, y + _FACE - 2.8), bold(), "centre", box.width - 2)
        page.text(name, (x, y - _FACE + 2.8), bold(), "centre", box.width - 2, turn=180)
        for fold in (y - _FACE, y, y + _FACE):
            page.dashes((box.left, fold), (box.right, fold))

    return Piece(_STANDEE_WIDTH, 2 * (_FACE + _FOOT), paint)


def gladiator(name: str, look: figures.Look) -> Piece:
    return standee(name, lambda: inked(in_profile(look, figures.CLIPS["idle"].pose(look, 0)), 0.8))


def counter(name: str, icon: str) -> Piece:
    def paint(page: Page, box: Box) -> None:
        x, y = box.centre
        page.icon(icon, (x, y - 1.8), 6.5)
        page.text(name, (x, y + 4.2), Type(2.6), "centre", box.width - 1.5)

    return Piece(_COUNTER, _COUNTER, paint)


def _without_shadow(figure: Picture) -> Image.Image:
    picture = from_surface(figure.surface)
    picture.putalpha(picture.getchannel("A").point(lambda alpha: alpha * (alpha > _SOLID)))
    return picture.crop(picture.getbbox())
