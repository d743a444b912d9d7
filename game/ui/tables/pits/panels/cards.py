"""The pictures of the cards."""

import math
from typing import Final

import pygame
from pygame import FRect
from pygame.typing import Point

from game.rules.pits.cards import DECK, RANKS, Card, rank_sign
from game.ui.drawing import palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.tables.pits.looks import gear_sprite, suit_look

WIDTH: Final = 78
HEIGHT: Final = 98
HELD_UP: Final = 150
ON_SAND: Final = 68
"""The height of a card that lies on a space."""

_WHOLE = FRect(0, 0, WIDTH, HEIGHT)
_WINDOW = FRect(4, 30, 70, 62)


def draw_card(
    canvas: Canvas, card: Card | None, centre: Point, height: float = HEIGHT, turn: float = 0
) -> None:
    """A card, or its back for None. `turn` runs from 0, flat, to 1, edge on."""
    width = height * WIDTH / HEIGHT * math.cos(turn * math.pi / 2)
    pixels = canvas.px(HELD_UP if height > HEIGHT else HEIGHT)
    picture = face(card, pixels) if card else sprites.sprite("cards/back", pixels)
    if turn or height != HEIGHT:
        picture = pygame.transform.smoothscale(picture, (canvas.px(width), canvas.px(height)))
    canvas.glow(around(centre, width, height).move(3, 4), "#1c080280", 5)
    canvas.place(picture, centre)


def draw_tag(canvas: Canvas, card: Card, corner: Point) -> None:
    """A card's rank and suit alone, for when a standee is in the way of the card."""
    look = suit_look(card.suit)
    style = bold(colour=look.ink)
    tag = around(corner, canvas.text_width(rank_sign(card.rank), style) + 32, 28)
    canvas.box(tag, palette.IVORY, palette.SEPIA, line=1.5, radius=6)
    canvas.text(rank_sign(card.rank), (tag.left + 6, tag.centery), style)
    canvas.icon(str(card.suit), (tag.right - 14, tag.centery), 18, look.ink)


def load_cards(canvas: Canvas) -> None:
    for card in DECK:
        face(card, canvas.px(HEIGHT))
    for rank in RANKS:
        socket(rank, canvas.px(HEIGHT))


@cached(megabytes=6, lasting=True)
def face(card: Card, pixels: int) -> pygame.Surface:
    canvas = Canvas.piece(_WHOLE.size, pixels / HEIGHT)
    look = suit_look(card.suit)
    canvas.sprite("cards/blank", _WHOLE.center, HEIGHT)
    canvas.box(_WINDOW, palette.mix(look.glint, palette.GLAZE, 0.84), radius=3)
    canvas.glow(around(_WINDOW.center, 40), look.glint + "70", 12)
    canvas.sprite(gear_sprite(card.rank, card.suit), _WINDOW.center, 58)
    canvas.text(rank_sign(card.rank), (7, 15), bold(30, look.ink))
    canvas.icon(str(card.suit), (61, 16), 22, look.ink)
    return canvas.surface


@cached(megabytes=1)
def socket(rank: int, pixels: int) -> pygame.Surface:
    """An empty slot."""
    canvas = Canvas.piece(_WHOLE.size, pixels / HEIGHT)
    canvas.box(_WHOLE, palette.SEPIA + "20", palette.SEPIA + "80", line=1.5, radius=6)
    canvas.sprite(gear_sprite(rank), _WINDOW.center, 52, opacity=0.22)
    canvas.text(rank_sign(rank), (7, 16), bold(30, palette.SEPIA))
    return canvas.surface


@cached(megabytes=4)
def lying(card: Card | None, pixels: int, angle: int) -> pygame.Surface:
    """A card on the sand with its shadow: face down, or marked with what the viewer remembers."""
    canvas = Canvas.piece((ON_SAND, ON_SAND + 14), pixels / ON_SAND)
    centre = canvas.bounds.center
    canvas.glow(around(centre, 52, 66).move(2, 3), "#1c080290", 4)
    canvas.sprite("cards/blank" if card else "cards/back", centre, ON_SAND)
    if card:
        (x, y), ink = centre, suit_look(card.suit).ink
        canvas.text(rank_sign(card.rank), (x, y - 16), bold(35, ink), "centre")
        canvas.icon(str(card.suit), (x, y + 15), 28, ink)
    return pygame.transform.rotozoom(canvas.surface, angle, 1) if angle else canvas.surface
