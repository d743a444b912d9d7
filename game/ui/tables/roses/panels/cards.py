"""Prints a face on a card, in three sizes, and lays cards on the table."""

import itertools
import math
from collections.abc import Iterable
from typing import Final

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.drawing import ornaments, palette, shapes, sprites, text
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.roses.looks import has_picture
from game.ui.tables.roses.panels.faces import Face

Size = tuple[int, int]

SMALL: Final = (150, 186)
"""The name and the picture."""
HELD: Final = (196, 286)
LARGE: Final = (332, 470)

_EDGE = 6
_LEAST_PICTURE = 58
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


def draw_flying(canvas: Canvas, face: Face | str, centre: Point, zoom: float, turn: float) -> None:
    picture = _turned(face, SMALL, canvas.scale, canvas.large_text, 0)
    canvas.place(pygame.transform.rotozoom(picture, turn, zoom), centre)


def draw_picture(canvas: Canvas, name: str, rect: FRect) -> None:
    """An illustration that fills `rect`, cropped more from below than from above."""
    if has_picture(name):
        area = canvas.area(rect)
        picture = sprites.sprite(name, max(area.height, area.width * 2 // 3 + 2))
        x, y = Vector2(picture.size) - area.size
        canvas.blit(picture, (area.x - int(x * 0.42), area.y - int(y * 0.25)), within=area)
    else:
        canvas.box(rect, palette.CLAY, radius=0)
        canvas.icon("palmette", rect.center, min(rect.size) * 0.7, palette.SEPIA)
    canvas.box(rect.inflate(2, 2), outline=palette.INK, line=1.5, radius=2)


def warm(canvas: Canvas, faces: Iterable[Face | str]) -> None:
    """Print these ahead of time, for the fan and the chain."""
    for face, size in itertools.product(faces, (HELD, SMALL)):
        _turned(face, size, canvas.scale, canvas.large_text, 0)


@cached(megabytes=4)
def _dimmed(card: pygame.Surface) -> pygame.Surface:
    dimmed = card.copy()
    dimmed.fill("#b0a49c", special_flags=pygame.BLEND_RGB_MULT)
    return dimmed


@cached(megabytes=8)
def _halo(size: Size, scale: float, turn: int, light: str | None) -> pygame.Surface:
    """A card's shadow, or its light."""
    piece = Canvas.piece(Vector2(size) + (2 * _MARGIN, 2 * _MARGIN), scale)
    card = FRect((_MARGIN, _MARGIN), size)
    if light:
        piece.glow(card.inflate(12, 12), palette.tint(light, 0.3), 10)
        piece.box(card.inflate(12, 12), light, radius=16)
    else:
        piece.glow(card.move(2, 4), "#140602b0", 10)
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
    inner = card.inflate(-2 * _EDGE, -2 * _EDGE)
    piece.box(card, face.colour, palette.INK, line=1.5, radius=11)
    head = 52 if size == LARGE else 40
    _print_head(piece, face, FRect(0, 0, card.width, head), size)
    body = FRect(inner.left, head, inner.width, inner.bottom - head)
    ornaments.material(piece, body, "papyrus")
    if size == LARGE:
        _print_sentences(piece, face, body)
    elif size == HELD:
        _print_rows(piece, face, body)
    draw_picture(piece, face.picture, body)
    if size == LARGE:
        label = FRect(body.left, body.bottom - 32, body.width, 32)
        piece.box(label, palette.GLAZE + "d0", radius=0)
        piece.text(face.kind, label.center, Style(), "centre", label.width - 10)
    if face.own_turn:
        piece.box(
            around((body.left + 20, body.top + 20), 32), palette.IVORY, palette.INK, radius=16
        )
        piece.icon("arrow", (body.left + 20, body.top + 20), 22, palette.WOUND)
    piece.box(card.inflate(-4, -4), outline=palette.GOLD + "90", line=1.2, radius=9)
    mask = shapes.box(piece.size, "#ffffff", None, 1, piece.px(11))
    piece.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return piece.surface


def _print_head(piece: Canvas, face: Face, head: FRect, size: Size) -> None:
    style = title(30) if size == LARGE else bold(26)
    room = head.width - 22
    if piece.text_width(face.name, style) < room - 28 or size == LARGE:
        room -= 34
        piece.icon(face.icon, (head.right - 26, head.centery + 1), head.height * 0.6, palette.GOLD)
    _squeezed(piece, face.name, (11, head.centery + 1), style, room)


def _print_sentences(piece: Canvas, face: Face, body: FRect) -> None:
    """Like `_print_rows`, it takes what it prints off the bottom of `body`."""
    ink = Style(28, palette.INK)
    halves = [piece.paragraph([Run(s, ink)], body.width - 12, True) for s in face.sentences]
    heights = [piece.size_of(half).y + 12 * len(halves) - 4 for half in halves]
    _print_foot(piece, face, body, "Countered by " * face.is_countered, 0)
    for half, block in zip(halves, _blocks(body, heights), strict=True):
        piece.place(half, block.center)
        if half is not halves[0]:
            _divide(piece, face, block)
            piece.box(around(block.midtop, 48, 26), face.colour, radius=13)
            piece.text("or", (block.centerx, block.top - 3), bold(), "centre")


def _print_rows(piece: Canvas, face: Face, body: FRect) -> None:
    pitch, ink = 31 if piece.large_text else 26, Style(24, palette.INK)
    heights = [pitch * len(rows) + 6.0 for rows in face.rows]
    _print_foot(piece, face, body, "unless " * face.is_countered, sum(heights) + _LEAST_PICTURE)
    for half, (rows, block) in enumerate(zip(face.rows, _blocks(body, heights), strict=True)):
        for row, step in enumerate(rows):
            at = (block.left + 6, block.centery + pitch * (row - (len(rows) - 1) / 2))
            words = f"or {step}" if half and not row else step[0].upper() + step[1:]
            _squeezed(piece, words, at, ink, block.width - 10)
        if half:
            _divide(piece, face, block)


def _print_foot(piece: Canvas, face: Face, body: FRect, label: str, spared: float) -> None:
    """It is left to the enlarged card if it would not spare so much of `body`."""
    words = [Run(label, Style(24, palette.INK)), Run(face.foot, bold(24, palette.INK))]
    foot = piece.paragraph(words, body.width - 6, centred=not spared)
    width, height = piece.size_of(foot)
    if body.height - height >= spared:
        band = _cut(body, height)
        piece.box(band, face.foot_colour, radius=0)
        left = band.left + 6 if spared else band.centerx - width / 2
        piece.place(foot, (left, band.centery), "midleft")


def _blocks(body: FRect, heights: list[float]) -> list[FRect]:
    """A picture is never much taller than it was painted, so a short text is given air."""
    air = max(0, body.height - sum(heights) - body.width * 0.72) / len(heights)
    return [_cut(body, height + air) for height in reversed(heights)][::-1]


def _divide(piece: Canvas, face: Face, block: FRect) -> None:
    piece.box((block.left + 6, block.top - 1, block.width - 12, 2), face.colour, radius=0)


def _cut(body: FRect, height: float) -> FRect:
    body.height -= height
    return FRect(body.bottomleft, (body.width, height))


def _squeezed(piece: Canvas, words: str, at: Point, style: Style, widest: float) -> None:
    """A line that is narrowed as far as it must be, since a rule may not be cut short."""
    line, middle, _ = text.line(words, piece.in_pixels(style))
    if line.width > piece.px(widest):
        line = pygame.transform.smoothscale(line, (piece.px(widest), line.height))
    piece.blit(line, Vector2(piece.to_pixels(at)) - (0, middle))
