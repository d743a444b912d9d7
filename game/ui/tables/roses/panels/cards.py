"""Prints a face on a card, in three sizes, and lays cards on the table."""

import itertools
import math
from collections.abc import Collection, Iterable
from typing import Final

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.roses.kit import Kit
from game.ui import figures
from game.ui.drawing import ornaments, palette, shapes, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.figures import Look
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import CATEGORIES
from game.ui.tables.roses.panels import faces, symbols
from game.ui.tables.roses.panels.faces import Face

Size = tuple[int, int]

SMALL: Final = (134, 172)
"""The name and the picture."""
HELD: Final = (198, layout.CARD_HEIGHT)
"""A very full hand has narrower ones."""
LARGE: Final = (332, 470)
BACK: Final = (160, layout.CARD_HEIGHT)

_EDGE, _ROW, _FOOT = 5, 31, 62
_MARGIN = 16
"""Round a printed card, for its shadow or its light."""


def draw_card(
    canvas: Canvas,
    face: Face | str,
    centre: Point,
    size: Size = HELD,
    *,
    turn: float = 0,
    light: str | None = None,
    dim: bool = False,
) -> None:
    """`face` may be the sprite of a back. `light` rings the card in a colour."""
    picture = _turned(face, size, canvas.scale, canvas.large_text, round(turn))
    tilt = math.sin(math.radians(abs(round(turn)))) * size[1]
    canvas.rim(_halo(size, canvas.scale, round(turn), light), centre, _MARGIN + _EDGE + tilt)
    canvas.place(_dimmed(picture) if dim else picture, centre)


def draw_held(
    canvas: Canvas,
    face: Face,
    rect: FRect,
    marked: tuple[Collection[str], str] = ((), ""),
    *,
    light: str | None = None,
    dim: bool = False,
) -> None:
    """With its foot, on which the counters that a rival has are `marked` in his colour."""
    draw_card(canvas, face, rect.center, (round(rect.width), HELD[1]), light=light, dim=dim)
    for number, row in enumerate(faces.counter_rows(face, *marked)):
        at = (rect.centerx, rect.bottom - _EDGE - _FOOT + 18 + 29 * number)
        symbols.draw(canvas, row, at, text_width(rect.width))


def text_width(card_width: float) -> float:
    return card_width - 2 * _EDGE - 4


def draw_deck(canvas: Canvas, deck: str, centre: Vector2, size: Size) -> None:
    with canvas.as_piece("card", deck):
        for depth in (2, 1, 0):
            draw_card(canvas, faces.back(deck), centre + (2 * depth, 3 * depth), size)


def draw_flying(canvas: Canvas, face: Face | str, centre: Point, zoom: float, turn: float) -> None:
    picture = _turned(face, SMALL, canvas.scale, canvas.large_text, 0)
    canvas.place(pygame.transform.rotozoom(picture, turn, zoom), centre)


def chip(kit: Kit, card: str, copies: int) -> symbols.Chip:
    printed = kit.cards[card]
    name = printed.name + f" ×{copies}" * (copies > 1)
    return symbols.Chip(name, CATEGORIES[printed.category].band)


def draw_tile(canvas: Canvas, kit: Kit, card: str, copies: int, rect: FRect) -> None:
    """The least of a card: a strip of its picture over its name."""
    name, colour, _ = chip(kit, card, copies)
    canvas.box(rect, colour, palette.tint(colour), line=1.5, radius=6)
    picture = FRect(rect.left + 4, rect.top + 4, rect.width - 8, rect.height - 36)
    draw_picture(canvas, f"roses/cards/{card}", picture)
    symbols.draw(canvas, (Run(name, bold()),), (rect.centerx, rect.bottom - 15), rect.width - 8)


def draw_picture(canvas: Canvas, name: str, rect: FRect) -> None:
    """An illustration that fills `rect`, cropped more from below than from above."""
    if sprites.exists(name):
        area = canvas.area(rect)
        width, height = sprites.original(name).size
        picture = sprites.sprite(name, max(area.height, area.width * height // width + 2))
        x, y = Vector2(picture.size) - area.size
        canvas.blit(picture, (area.x - int(x * 0.42), area.y - int(y * 0.17)), within=area)
    else:
        canvas.box(rect, palette.CLAY, radius=0)
        canvas.icon("palmette", rect.center, min(rect.size) * 0.7, palette.SEPIA)
    canvas.box(rect.inflate(2, 2), outline=palette.INK, line=1.5, radius=2)


def warm(canvas: Canvas, printed: Iterable[Face | str]) -> None:
    """Print these ahead of time, for the hand and the chain."""
    for face, size in itertools.product(printed, (HELD, SMALL)):
        _turned(face, size, canvas.scale, canvas.large_text, 0)


@cached(megabytes=4)
def _dimmed(card: pygame.Surface) -> pygame.Surface:
    dimmed = card.copy()
    dimmed.fill("#c8bcb4", special_flags=pygame.BLEND_RGB_MULT)
    return dimmed


@cached(megabytes=8)
def _halo(size: Size, scale: float, turn: int, light: str | None) -> pygame.Surface:
    """A card's shadow, or its light."""
    piece = Canvas.piece(Vector2(size) + (2 * _MARGIN, 2 * _MARGIN), scale)
    card = FRect((_MARGIN, _MARGIN), size)
    if light:
        piece.glow(card.inflate(8, 8), palette.tint(light, 0.3), 8)
        piece.box(card.inflate(10, 10), light, radius=15)
    else:
        piece.glow(card.move(2, 3), "#14060290", 8)
    return pygame.transform.rotate(piece.surface, turn)


@cached(megabytes=16)
def _turned(face: Face | str, size: Size, scale: float, large: bool, turn: int) -> pygame.Surface:
    """With a clear margin, which keeps the edges smooth."""
    if turn:
        return pygame.transform.rotozoom(_turned(face, size, scale, large, 0), turn, 1)
    if size == LARGE and isinstance(face, Face):  # it is never turned
        return printed(face, size, scale, large)
    piece = Canvas.piece(Vector2(size) + (4, 4), scale)
    if isinstance(face, str):
        picture = pygame.transform.smoothscale(sprites.original(face), Vector2(size) * scale)
    else:
        picture = printed(face, size, scale, large)
    piece.place(picture, Vector2(size) / 2 + (2, 2))
    return piece.surface


def printed(face: Face, size: Size, scale: float, large_text: bool) -> pygame.Surface:
    """The words take the room that they need, from the foot up, and the picture has the rest."""
    piece = Canvas.piece(size, scale)
    piece.large_text = large_text
    card = FRect((0, 0), size)
    piece.box(card, face.colour, palette.INK, line=1.5, radius=11)
    head, style = (52, title(30)) if size == LARGE else (36, bold(26))
    symbols.draw(piece, (Run(face.name, style),), (card.centerx, head / 2 + 3), card.width - 16)
    body = FRect(_EDGE, head, card.width - 2 * _EDGE, card.height - head - _EDGE)
    ornaments.material(piece, body, "papyrus")
    if size == LARGE:
        _print_sentences(piece, face, body)
    elif size != SMALL:
        piece.box(_cut(body, _FOOT), face.foot_colour, radius=0)
        _cut(body, 2)
        for row in reversed(face.rows):
            symbols.draw(piece, row, _cut(body, _ROW).move(0, 2).center, text_width(card.width))
        _cut(body, 3)
    if face.stand_in and not sprites.exists(face.picture):
        _draw_stand_in(piece, face.stand_in, body)
    else:
        draw_picture(piece, face.picture, body)
    if size == LARGE:
        label = FRect(body.left, body.bottom - 32, body.width, 32)
        piece.box(label, palette.GLAZE + "d0", radius=0)
        piece.text(face.kind, label.center, Style(), "centre", label.width - 10)
    piece.box(card.inflate(-4, -4), outline=palette.GOLD + "90", line=1.2, radius=9)
    mask = shapes.box(piece.size, "#ffffff", None, 1, piece.px(11))
    piece.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return piece.surface


def _draw_stand_in(piece: Canvas, look: Look, rect: FRect) -> None:
    piece.box(rect, palette.shade(look.team.colour, 0.2), palette.INK, line=1.5, radius=2)
    with piece.clipped(rect):
        piece.place(figures.portrait(look, piece.px(rect.height * 1.35)), rect.center)


def _print_sentences(piece: Canvas, face: Face, body: FRect) -> None:
    """It takes what it prints off the bottom of `body`."""
    foot = piece.paragraph([symbols.ink(face.foot)], body.width - 6, centred=True)
    band = _cut(body, piece.size_of(foot).y + 6)
    piece.box(band, face.foot_colour, radius=0)
    piece.place(foot, band.center)
    words = Run(" Or: ".join(face.sentences), Style(28, palette.INK))
    block = piece.paragraph([words], body.width - 12, centred=True)
    # A picture is never much taller than it was painted, so a short text is given air.
    height = max(piece.size_of(block).y + 8, body.height - body.width * 0.72)
    piece.place(block, _cut(body, height).center)


def _cut(body: FRect, height: float) -> FRect:
    body.height -= height
    return FRect(body.bottomleft, (body.width, height))
