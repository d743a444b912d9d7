"""The choices of a prompt, as cards with their odds, and the rack of luck dice."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold, shortened
from game.ui.tables.duel import looks
from game.ui.tables.duel.layout import CARDS, RACK
from game.ui.tables.duel.panels.dice import LUCK, draw_die

_GAP, _WIDEST, _MOST_TO_A_ROW = 8, 372, 5
_TWO_FIGURES_WIDTH = 262
_DIM = "#a8967c"


class Card(NamedTuple):
    id: Hashable
    name: str
    picture: str
    """A weapon's id, or a sprite's path."""
    figures: Sequence[str]
    """Its odds, the weightiest first. There are none if it cannot be chosen."""
    rect: FRect


def places(number: int) -> list[FRect]:
    rows = 1 if number <= _MOST_TO_A_ROW else 2
    across = math.ceil(number / rows)
    width, height = min(_WIDEST, CARDS.width / across), CARDS.height / rows
    cells = (FRect(n % across * width, n // across * height, width, height) for n in range(number))
    return [cell.move(CARDS.topleft).inflate(-_GAP, -6) for cell in cells]


def draw_cards(canvas: Canvas, cards: Sequence[Card], chosen: Hashable, hovered: Hashable) -> None:
    for card in cards:
        if card.id == chosen:
            canvas.box(card.rect, palette.shade(palette.OXBLOOD, 0.1), palette.GOLD, line=3)
        elif card.figures:
            fill = "#4a3026" if card.id == hovered else "#33211b"
            canvas.box(card.rect, fill, palette.LEGAL, line=3 if card.id == hovered else 2)
        else:
            canvas.box(card.rect, "#211714", palette.SEPIA)
        _draw_face(canvas, card)


def _draw_face(canvas: Canvas, card: Card) -> None:
    inner, figures = card.rect.inflate(-20, 0), card.figures
    tall = inner.height > CARDS.height / 2
    style = bold(26 if tall else 24, palette.IVORY if figures else _DIM)
    top = inner.top + (22 if tall else 17)
    canvas.text(card.name, (inner.left, top), style, widest=inner.width)
    lesser = Style(colour=palette.PAPYRUS)
    words, style = figures[0] if figures else "Not now", bold(30 if tall else 24, palette.GOLD)
    style = style if figures else Style(colour=_DIM)
    if not tall:
        y, half = inner.bottom - 16, inner.width * 0.46
        canvas.text(words, (inner.left, y), style, widest=half)
        if len(figures) > 1:
            canvas.text(figures[1], (inner.right, y), lesser, "right", inner.width * 0.52)
        return
    picture = around((0, inner.centery + 1), min(124, inner.width * 0.3 + 8), 48)
    picture.left = inner.left
    _draw_picture(canvas, card.picture, picture, 1 if figures else 0.35)
    room, y = inner.width - picture.width - 6, inner.bottom - 21
    canvas.text(words, (inner.right, picture.centery), style, "right", room)
    if len(figures) > 2 and card.rect.width >= _TWO_FIGURES_WIDTH:
        canvas.text(figures[1], (inner.left, y), lesser, widest=inner.width * 0.56)
        canvas.text(figures[-1], (inner.right, y), lesser, "right", inner.width * 0.41)
    elif len(figures) > 1:
        canvas.text(figures[1], (inner.left, y), lesser, widest=inner.width)


def _draw_picture(canvas: Canvas, name: str, room: FRect, opacity: float) -> None:
    if "/" in name:
        colour = palette.GOLD if name.startswith("icons") else None
        height = 42 if colour else 58
        canvas.sprite(name, (room.left + 26, room.centery), height, colour, opacity=opacity)
    else:
        canvas.box(room, palette.SAND if opacity == 1 else "#4a3a2a", palette.SEPIA, line=1.5)
        picture = looks.illustration(name, canvas.area(room.inflate(-8, -6)).size, -22)
        canvas.place(picture, room.center, opacity=opacity)


def sockets(dice: int) -> list[FRect]:
    across = 3 if dice in (5, 6) else 4 if dice <= 8 else 5
    pitch = min(60, (RACK.width - 12) / across, 124 / max(1, math.ceil(dice / across)))
    rows, used = math.ceil(dice / across), min(dice, across)
    first = Vector2(RACK.center) - Vector2(used - 1, rows - 1) * pitch / 2
    return [around(first + Vector2(n % across, n // across) * pitch, pitch) for n in range(dice)]


def draw_rack(
    canvas: Canvas, owner: Contestant, dice: int, away: frozenset[int], *, live: bool
) -> None:
    """`away` has the dice that are in the pool or in the hand."""
    (name, team), y = owner, RACK.top + 20
    canvas.sprite(f"tokens/team_{team.name}", (RACK.left + 22, y + 1), 36)
    label = f"{shortened(name, 9)}: luck"
    canvas.text(label, (RACK.left + 44, y), bold(colour=team.text), widest=RACK.width - 48)
    for number, socket in enumerate(sockets(dice)):
        rim = palette.GOLD if number in away else palette.LEGAL if live else palette.SEPIA
        canvas.box(socket.inflate(-4, -4), "#0d0806", rim)
        if number in away:
            canvas.icon("arrow", socket.center, socket.width * 0.45, palette.GOLD)
        else:
            draw_die(canvas, LUCK, 6, socket.center, socket.width * 0.72)
    style, foot = Style(colour=palette.MUTED), (RACK.centerx, RACK.bottom - 20)
    if not dice:
        canvas.text("No luck dice", RACK.center, style, "centre", RACK.width - 16)
    elif live:
        words = "Lost on a 1, 2 or 3" if away else "Add to your throw"
        canvas.text(words, foot, style, "centre", RACK.width - 12)
