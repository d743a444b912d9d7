"""The pictures of the cards."""

import math
from typing import Final

import pygame
from pygame import FRect
from pygame.typing import Point

from game.rules.log_text import count
from game.rules.pits.cards import DECK, RANKS, SHIELD, WEAPON, Card, rank_sign, slot_name
from game.ui.drawing import palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.tables.pits.looks import gear_sprite, suit_look

WIDTH: Final = 86
HEIGHT: Final = 100
HELD_UP: Final = 150
ON_SAND: Final = 60
"""The height of a card that lies on a space."""
NEEDED: Final = "#ffd34d"
"""The face of a card on the sand that the viewer needs."""

_WHOLE = FRect(0, 0, WIDTH, HEIGHT)
_WINDOW = FRect(4, 26, 78, 45)
_CAPTION_DROP = 34


def draw_card(
    canvas: Canvas, card: Card | None, centre: Point, height: float = HEIGHT, turn: float = 0
) -> None:
    """A card, or its back for None. `turn` runs from 0, flat, to 1, edge on."""
    width = height * WIDTH / HEIGHT * math.cos(turn * math.pi / 2)
    pixels = canvas.px(HELD_UP if height > HEIGHT else HEIGHT)
    picture = face(card, pixels) if card else _stock("cards/back", pixels)
    if turn or height != HEIGHT:
        picture = pygame.transform.smoothscale(picture, (canvas.px(width), canvas.px(height)))
    canvas.glow(around(centre, width, height).move(3, 4), "#1c080280", 5)
    canvas.place(picture, centre)


def draw_caption(canvas: Canvas, words: str, centre: Point, colour: str = palette.INK) -> None:
    """At the foot of a card or a socket. It is no part of the picture, so large text applies."""
    foot = (centre[0], centre[1] + _CAPTION_DROP)
    canvas.text(words, foot, bold(colour=colour), "centre", WIDTH - 4)


def slot_label(rank: int) -> str:
    name = slot_name(rank).replace("right ", "R. ").replace("left ", "L. ")
    return "Shoulder" if "shoulder" in name else name[0].upper() + name[1:]


def caption(rank: int, rating: int) -> str:
    if rank == WEAPON:
        return count(rating, "die", "dice")
    return f"covers {rating}" if rank == SHIELD else f"stops {rating}"


def gives(rank: int, rating: int) -> str:
    """The same in full."""
    if rank == WEAPON:
        return count(rating, "blue die", "blue dice")
    return f"Covers {count(rating, 'area')}" if rank == SHIELD else f"Stops strength {rating}"


def load_cards(canvas: Canvas) -> None:
    for card in DECK:
        face(card, canvas.px(HEIGHT))
    for rank in RANKS:
        socket(rank, canvas.px(HEIGHT))


@cached(megabytes=6, lasting=True)
def face(card: Card, pixels: int) -> pygame.Surface:
    canvas = Canvas.piece(_WHOLE.size, pixels / HEIGHT)
    look = suit_look(card.suit)
    canvas.blit(_stock("cards/blank", pixels), (0, 0))
    canvas.box(_WINDOW, palette.mix(look.glint, palette.GLAZE, 0.84), radius=3)
    canvas.glow(around(_WINDOW.center, 40, 24), look.glint + "70", 12)
    canvas.sprite(gear_sprite(card.rank, card.suit), _WINDOW.center, 48)
    canvas.text(rank_sign(card.rank), (7, 14), bold(28, look.ink))
    canvas.icon(str(card.suit), (WIDTH - 17, 15), 21, look.ink)
    return canvas.surface


@cached(megabytes=1)
def socket(rank: int, pixels: int) -> pygame.Surface:
    """An empty slot."""
    canvas = Canvas.piece(_WHOLE.size, pixels / HEIGHT)
    canvas.box(_WHOLE, palette.SEPIA + "20", palette.SEPIA + "80", line=1.5, radius=6)
    canvas.sprite(gear_sprite(rank), _WINDOW.center, 46, opacity=0.22)
    canvas.text(rank_sign(rank), (7, 15), bold(28, palette.SEPIA))
    return canvas.surface


@cached(megabytes=4)
def lying(card: Card | None, pixels: int, angle: int, needed: bool = False) -> pygame.Surface:
    """A card on the sand with its shadow: face down, or marked with what the viewer remembers."""
    canvas = Canvas.piece((ON_SAND, ON_SAND + 14), pixels / ON_SAND)
    x, y = centre = canvas.bounds.center
    canvas.glow(around(centre, 45, 58).move(2, 3), "#1c080280", 4)
    canvas.sprite("cards/blank" if card else "cards/back", centre, ON_SAND)
    if needed:
        canvas.box(around(centre, 48, ON_SAND), NEEDED, palette.INK, line=2, radius=5)
        canvas.icon("star", (x - 11, y + 15), 20, palette.INK)
    if card:
        ink = suit_look(card.suit).ink
        canvas.text(rank_sign(card.rank), (x, y - 14), bold(33, ink), "centre")
        canvas.icon(str(card.suit), (x + 10 * needed, y + 15), 21 if needed else 25, ink)
    return pygame.transform.rotozoom(canvas.surface, angle, 1) if angle else canvas.surface


@cached(megabytes=0.5)
def _stock(name: str, pixels: int) -> pygame.Surface:
    """A card in the hand is broader than one on the sand, to have room for its caption."""
    size = (max(1, round(pixels * WIDTH / HEIGHT)), pixels)
    return pygame.transform.smoothscale(sprites.original(name), size)
