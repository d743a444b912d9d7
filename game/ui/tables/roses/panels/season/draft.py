"""The two decks of sponsors, and those on offer between them."""

from collections.abc import Hashable, Sequence

from pygame import Vector2

from game.rules.roses.actions import KeepSponsor
from game.rules.roses.kit import SPONSOR_DECKS
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import title
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import cards, faces, pieces
from game.ui.tables.roses.panels.season import standings

ROW = layout.BOARD.top + 316
DECKS = {
    deck: Vector2(layout.BOARD.centerx + side * 620, ROW - 130)
    for deck, side in zip(SPONSOR_DECKS, (-1, 1), strict=True)
}


def offer_places(offered: int) -> list[Vector2]:
    return [Vector2(x, ROW) for x in layout.spread(offered, layout.BOARD.centerx, 700, 400)]


def inspectables() -> list[Control]:
    tip = faces.term("Sponsor", "Moment")
    return [Control(("deck", deck), around(at, *cards.BACK), tip=tip) for deck, at in DECKS.items()]


def show(
    backdrop: Backdrop, view: View, contestants: Sequence[Contestant], lit: bool, hovered: Hashable
) -> None:
    offer = [(faces.face_of(view.kit, each), hovered == KeepSponsor(each)) for each in view.offer]
    backdrop.show(layout.BOARD_REACH, _draw, standings.programme(view, contestants), offer, lit)


def _draw(
    canvas: Canvas,
    programme: standings.Programme,
    offer: Sequence[tuple[faces.Face | str, bool]],
    lit: bool,
) -> None:
    pieces.draw_board(canvas, "Sponsors")
    for deck, at in DECKS.items():
        cards.draw_deck(canvas, deck, at, cards.BACK)
        canvas.text(deck.capitalize(), at + (0, 146), title(28, palette.GOLD), "centre")
    standings.draw_programme(canvas, programme)
    for (face, hot), at in zip(offer, offer_places(len(offer)), strict=True):
        light = (palette.GOLD if hot else palette.LEGAL) if lit else None
        with canvas.as_piece("card", tuple(at)):
            cards.draw_card(canvas, face, at - (0, 8 * hot), cards.LARGE, light=light)
