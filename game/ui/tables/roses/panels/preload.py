"""Reads, as the table opens, what would otherwise be read in the middle of play."""

import itertools
from collections.abc import Sequence

from game.rules.roses.effects import CATEGORIES
from game.rules.roses.kit import SPONSOR_DECKS
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui import figures
from game.ui.drawing import ornaments, sprites
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import look_in, look_of
from game.ui.tables.roses.panels import cards, faces, pieces, plates, symbols


def load(canvas: Canvas, view: View, teams: Sequence[Team]) -> None:
    kit = view.kit
    ornaments.load_materials(canvas, "plaster", "tesserae")
    cards.warm(canvas, (faces.face_of(kit, card) for card in kit.cards))
    # Every star and every team once: other pairs are made of nearly the same parts.
    looks = [look_of(star, team) for star, team in zip(kit.stars, itertools.cycle(teams))]
    for look in [look_in(view, *each) for each in enumerate(teams)] if view.bout else looks:
        figures.portrait(look, canvas.px(plates.PORTRAIT))
        figures.warm(look, canvas.px(layout.LOW_ARENA.figure))
    for star in kit.stars:
        if sprites.exists(picture := f"roses/stars/{star}"):
            sprites.original(picture)
    for deck in (*CATEGORIES, *SPONSOR_DECKS, "tactic"):
        sprites.original(faces.back(deck))
    sprites.original(symbols.CARD)
    for wedge in Wedge:
        sprites.original(pieces.wedge_sprite(wedge))
