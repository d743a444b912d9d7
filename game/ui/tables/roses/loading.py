"""Reads, as the table opens, what would otherwise be read in the middle of play."""

from game.rules.roses.effects import CATEGORIES
from game.rules.roses.kit import SPONSOR_DECKS
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui import figures
from game.ui.drawing import ornaments, sprites
from game.ui.drawing.canvas import Canvas
from game.ui.tables.roses import cards, faces, pieces, sand
from game.ui.tables.roses.looks import look_of


def load(canvas: Canvas, view: View) -> None:
    ornaments.load_materials(canvas, "plaster", "tesserae")
    cards.warm(canvas, (faces.face_of(view.kit, card) for card in view.kit.cards))
    for star in view.kit.stars:
        sprites.original(f"roses/stars/{star}")
        for seat in range(len(view.players)):
            figures.portrait(look_of(star, seat), canvas.px(pieces.PORTRAIT))
            figures.warm_look(look_of(star, seat), canvas.px(sand.HEIGHT))
    for aid in view.kit.aids:
        if isinstance(face := faces.face_of(view.kit, aid), faces.Face):
            sprites.original(face.picture)
    for deck in (*CATEGORIES, *SPONSOR_DECKS, "tactic"):
        sprites.original(faces.back(deck))
    sprites.original(pieces.CARD)
    for wedge in Wedge:
        sprites.original(pieces.wedge_sprite(wedge))
