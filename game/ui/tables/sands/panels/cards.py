"""The cards of the console: each with its name, what it leads to, and its price."""

from collections.abc import Collection, Hashable, Sequence
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.rules.sands.symbols import Need, Symbol
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold
from game.ui.tables.sands import layout
from game.ui.tables.sands.looks import icon_of
from game.ui.tables.sands.panels.dice import draw_symbol
from game.ui.tables.sands.panels.hexes import draw_lost_favour

ATTACK: Final = palette.OXBLOOD
DEFENCE: Final = "#23506f"
OTHER: Final = "#5a3d24"
"""The colours of the cards' heads."""

_HEAD, _LINE, _MARGIN = 34, 29, 9
_DULL = "#a8967c"
_WIDE = 300


class Line(NamedTuple):
    value: str
    label: str


class Card(NamedTuple):
    key: str
    rect: FRect
    name: str
    colour: str = OTHER
    price: tuple[Symbol | Need, ...] = ()
    fatigue: int = 0
    odds: Line | None = None
    """The one number that matters most."""
    lines: tuple[Line, ...] = ()
    effect: str = ""
    """A few words, or on a wide card without odds a sentence."""
    ticked: bool | None = None
    """None unless it is a switch."""
    loses_favour: bool = False

    @property
    def id(self) -> Hashable:
        return ("offer", self.key)


class Hand(NamedTuple):
    cards: Sequence[Card]
    playable: Collection[str]
    """Those that are open, and that any dice in the player's hand can pay for."""
    lit: str | None
    sockets: Sequence[FRect]
    """Where other prompts have a card."""
    pools: str
    """Written like a line of the log, beside a lone card."""


class _Inks(NamedTuple):
    name: str
    value: str
    label: str
    effect: str
    picture: str


_OPEN = _Inks(palette.IVORY, palette.OXBLOOD, palette.INK, "#1d4a66", "#c9a56c")
_CLOSED = _Inks(_DULL, _DULL, _DULL, _DULL, "#3d2b1e")


def draw_hand(canvas: Canvas, hand: Hand) -> None:
    ornaments.material(canvas, layout.CONSOLE, "glaze")
    for socket in hand.sockets:
        canvas.box(socket, "#120b09", "#2c1e16", line=1.5)
        canvas.icon("palmette", socket.center, 36, "#2c1e16")
    if hand.pools:
        block = canvas.paragraph(text.runs(hand.pools, (), Style(28)), layout.POOLS.width - 60)
        canvas.place(block, (layout.POOLS.left + 30, layout.POOLS.centery), "midleft")
    for card in hand.cards:
        is_open = card.key in hand.playable
        with canvas.as_piece("card", card.key):
            _draw_blank(canvas, card, is_open=is_open, is_lit=is_open and card.key == hand.lit)
            inks = _OPEN if is_open else _CLOSED
            (_draw_low if card.rect.height < 100 else _draw_tall)(canvas, card, inks)


def _draw_blank(canvas: Canvas, card: Card, *, is_open: bool, is_lit: bool) -> None:
    rect = card.rect
    if not is_open:
        canvas.box(rect, "#1d1411", "#3d2b1e", line=1.5)
        return
    face = rect.inflate(-4, -4)
    ornaments.material(canvas, face, "papyrus")
    if is_lit:
        canvas.box(face, "#fff4d670", radius=0)
    head = FRect(face.topleft, (face.width, _HEAD - 1))
    ornaments.material(canvas, head, "plaster", palette.tint(card.colour, 0.04))
    canvas.box((*head.bottomleft, head.width, 1.5), palette.BRONZE, radius=0)
    canvas.box(rect, outline=palette.GOLD if is_lit else palette.LEGAL, line=4 if is_lit else 3)


def _draw_low(canvas: Canvas, card: Card, inks: _Inks) -> None:
    rect, y = card.rect, card.rect.bottom - 20
    left = rect.left + _MARGIN
    if card.ticked is not None:
        box = around((left + 13, rect.top + 18), 24)
        canvas.box(box, palette.IVORY if inks is _OPEN else None, inks.picture, radius=4)
        if card.ticked:
            canvas.icon("check", box.center, 22, palette.OXBLOOD)
        left += 36
    name = bold(colour=inks.name)
    canvas.text(card.name, (left, rect.top + 19), name, widest=rect.right - left - 6)
    left = _draw_price(canvas, card, Vector2(rect.left + _MARGIN, y), 26, inks)
    style = Style(colour=inks.label)
    canvas.text(card.effect, (rect.right - 8, y), style, "right", rect.right - 10 - left)


def _draw_tall(canvas: Canvas, card: Card, inks: _Inks) -> None:
    rect, wide = card.rect, card.rect.width > _WIDE
    room = rect.inflate(-2 * _MARGIN - 16 * wide, 0)
    name = bold(24 + 3 * wide, inks.name)
    canvas.text(card.name, (rect.centerx, rect.top + 19), name, "centre", rect.width - 14)
    _draw_price(canvas, card, Vector2(room.left, rect.bottom - 21), 29, inks)
    icon, y = icon_of(card.key), rect.top + 58
    if wide and not card.odds:
        canvas.icon(icon, (room.left + 44, rect.centery + 14), 76, inks.picture)
        block = canvas.paragraph([Run(card.effect, Style(28, inks.label))], room.width - 110)
        canvas.place(block, (room.left + 104, rect.centery + 14), "midleft")
        return
    if card.odds:
        if wide:
            canvas.icon(icon, (room.right - 24, y + 6), 44, inks.picture)
        _draw_line(canvas, card.odds, room, y, bold(34, inks.value), inks)
        y += _LINE + 2
    if not card.lines:
        canvas.icon(icon, (rect.centerx, y + 34), 68, inks.picture)
    for number, line in enumerate(card.lines):
        _draw_line(canvas, line, room, y + number * _LINE, bold(colour=inks.label), inks)
    effect = bold(colour=inks.effect)
    canvas.text(card.effect, (room.left, rect.bottom - 52), effect, widest=room.width)


def _draw_line(
    canvas: Canvas, line: Line, room: FRect, y: float, style: Style, inks: _Inks
) -> None:
    """Where it is too long, its value and its label are narrowed alike."""
    plain, gap = Style(colour=inks.label), 6 * bool(line.value)
    value, label = canvas.text_width(line.value, style), canvas.text_width(line.label, plain)
    share = min(1, (room.width - gap) / (value + label))
    edge = canvas.text(line.value, (room.left, y), style, widest=value * share + 1)
    canvas.text(line.label, (edge + gap, y), plain, widest=label * share + 1)


def _draw_price(canvas: Canvas, card: Card, left: Vector2, size: float, inks: _Inks) -> float:
    """Returns its right edge."""
    opacity, pitch = 1 if inks is _OPEN else 0.45, size + 3
    for number, symbol in enumerate(card.price):
        at = left + (number * pitch + size / 2, 0)
        if inks is _OPEN:
            canvas.box(around(at, size + 2), palette.SEPIA, radius=6)
        draw_symbol(canvas, symbol, at, size, opacity)
    edge = left.x + len(card.price) * pitch
    if card.fatigue:
        canvas.sprite("tokens/fatigue", (edge + size / 2, left.y + 1), size + 6, opacity=opacity)
        edge += pitch
    if card.loses_favour:
        draw_lost_favour(canvas, Vector2(edge + size / 2, left.y), size + 6, opacity)
        edge += pitch
    return edge
