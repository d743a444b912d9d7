"""The choices of a prompt, as cards with their odds."""

import math
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.rules.dice import percent
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold
from game.ui.tables.duel import looks
from game.ui.tables.duel.layout import CARDS
from game.ui.tables.duel.panels import dice
from game.ui.widgets.script import Die

_GAP, _WIDEST, _MOST_TO_A_ROW = 18, 360, 6
_HEADER, _NICHE, _FIGURE, _LINE = 36, 58, 38, 30
_DIM = "#b09e84"
_INK = Style(colour=palette.INK)


class Odds(NamedTuple):
    label: str
    chance: Fraction
    welcome: bool
    """Whether he who chooses hopes for it."""


class Card(NamedTuple):
    id: Hashable
    rect: FRect
    name: str
    colour: str
    picture: str | Sequence[Die]
    """A weapon's id, a sprite's path, or the dice that are at stake."""
    tag: str = ""
    """Beside the picture."""
    figure: tuple[str, str] | None = None
    """What it comes to, as a number and its unit. There is none if it cannot be chosen."""
    odds: Sequence[Odds] = ()
    notes: Sequence[str] = ()
    """The weightiest first, since a small card has no room for the rest."""


def places(number: int) -> list[FRect]:
    rows = 1 if number <= _MOST_TO_A_ROW else 2
    across = math.ceil(number / rows)
    width, height = min(_WIDEST, CARDS.width / across), CARDS.height / rows
    cells = (FRect(n % across * width, n // across * height, width, height) for n in range(number))
    return [cell.move(CARDS.topleft).inflate(-_GAP, -10) for cell in cells]


def draw_cards(canvas: Canvas, cards: Sequence[Card], chosen: Hashable, hovered: Hashable) -> None:
    for card in cards:
        with canvas.as_piece("card", card.id):
            _draw_blank(canvas, card, in_hand=card.id == chosen, lit=card.id == hovered)
            body = card.rect.inflate(-16, -_HEADER).move(0, _HEADER / 2)
            if card.rect.height > CARDS.height / 2:
                _draw_tall(canvas, card, body)
            else:
                _draw_small(canvas, card, body)


def _draw_blank(canvas: Canvas, card: Card, *, in_hand: bool, lit: bool) -> None:
    rect, header = card.rect, FRect(card.rect.topleft, (card.rect.width, _HEADER))
    if card.figure:
        ornaments.material(canvas, rect, "papyrus")
        ornaments.material(canvas, header, "plaster", card.colour)
        rim = palette.GOLD if in_hand else palette.tint(palette.LEGAL, 0.4 * lit)
        canvas.box(rect.inflate(2, 2), outline=palette.INK, line=2, radius=3)
        canvas.box(rect.inflate(10, 10), outline=rim, line=5 if in_hand or lit else 3, radius=8)
    else:
        canvas.box(rect, "#211714", palette.SEPIA)
    room = header.inflate(-14, 0)
    if in_hand or (lit and card.figure):
        canvas.icon(
            "check" if in_hand else "chevron", (room.left + 11, room.centery), 22, palette.GOLD
        )
        room = room.inflate(-26, 0).move(13, 0)
    style = bold(26, palette.IVORY if card.figure else _DIM)
    name = looks.fitted(canvas, card.name, style, room.width)
    canvas.text(name, room.center, style, "centre", room.width)


def _draw_tall(canvas: Canvas, card: Card, body: FRect) -> None:
    niche = FRect(card.rect.left, body.top, card.rect.width, _NICHE)
    _draw_niche(canvas, card, niche)
    top = niche.bottom
    if card.figure:
        _draw_figure(canvas, card.figure, FRect(body.left, top + 1, body.width, _FIGURE), 36)
        top += _FIGURE
    for odds in card.odds:
        _draw_odds(canvas, odds, FRect(body.left, top, body.width, _LINE))
        top += _LINE
    style = Style(colour=palette.SEPIA if card.figure else _DIM)
    _draw_notes(canvas, card.notes, FRect(body.left, top + 4, body.width, body.bottom - top), style)


def _draw_small(canvas: Canvas, card: Card, body: FRect) -> None:
    if not card.figure:
        canvas.text("Not now", body.center, Style(colour=_DIM), "centre")
        return
    line = FRect(body.left, body.top + 4, body.width, body.height / 3 - 2)
    _draw_figure(canvas, card.figure, line, 30)
    words = [f"{percent(odds.chance)} {odds.label.lower()}" for odds in card.odds]
    for number, row in enumerate((words[:1], words[1:]), 1):
        at = line.move(0, number * line.height).center
        canvas.text(" · ".join(row), at, _INK, "centre", line.width)


def _draw_niche(canvas: Canvas, card: Card, niche: FRect) -> None:
    opacity, room = 1 if card.figure else 0.35, niche.inflate(-16, -8)
    if card.figure:
        ornaments.material(canvas, niche, "sand")
        canvas.box((*niche.bottomleft, niche.width, 1.5), palette.SEPIA, radius=0)
    if card.tag:
        style = bold(colour=palette.INK)
        width = min(room.width * 0.46, canvas.text_width(card.tag, style))
        canvas.text(card.tag, room.midright, style, "right", width + 1)
        room.width -= width + 6
    if not isinstance(card.picture, str):
        dice.draw_row(canvas, card.picture, room.inflate(0, -4))
    elif card.picture.startswith("icons/"):
        colour = card.colour if card.figure else _DIM
        canvas.sprite(card.picture, room.center, 44, colour, opacity=opacity)
    elif "/" in card.picture:
        canvas.sprite(card.picture, room.center, 62, opacity=opacity)
    else:
        picture = looks.illustration(card.picture, canvas.area(room).size, -20)
        canvas.place(picture, room.center, opacity=opacity)


def _draw_figure(canvas: Canvas, figure: tuple[str, str], line: FRect, size: float) -> None:
    (number, unit), style = figure, bold(size, palette.OXBLOOD)
    room = line.width - canvas.text_width(number, style) - 8
    spare = max(0, room - canvas.text_width(unit, _INK))
    end = canvas.text(number, (line.left + spare / 2, line.centery), style)
    canvas.text(unit, (end + 8, line.centery + 1), _INK, widest=room)


def _draw_odds(canvas: Canvas, odds: Odds, line: FRect) -> None:
    bar = around(line.center, line.width, line.height - 3)
    canvas.box(bar, "#64452b1c", radius=3)
    if (length := round(bar.width * float(odds.chance))) > 2:
        colour = "#e8b440" if odds.welcome else "#ec907a"
        canvas.box((*bar.topleft, length, bar.height), colour, radius=3)
    ink, chance = palette.INK if odds.chance else palette.SEPIA, percent(odds.chance)
    style = bold(26, ink) if odds.chance else Style(colour=ink)
    canvas.text(chance, (bar.right - 6, bar.centery), style, "right")
    room = bar.width - canvas.text_width(chance, style) - 20
    canvas.text(odds.label, (bar.left + 6, bar.centery), Style(colour=ink), widest=room)


def _draw_notes(canvas: Canvas, notes: Sequence[str], room: FRect, style: Style) -> None:
    """As many as fit whole. A sentence is wrapped, and a mere phrase is narrowed if it can be."""
    top = room.top
    for note in notes:
        is_sentence = note.endswith(".")
        if not is_sentence and canvas.text_width(note, style) <= room.width * looks.NARROWED:
            if top + _LINE <= room.bottom:
                canvas.text(note, (room.centerx, top + _LINE / 2), style, "centre", room.width)
            top += _LINE
            continue
        block = canvas.paragraph([Run(note, style)], room.width, centred=True)
        if top + canvas.size_of(block).y <= room.bottom:
            canvas.place(block, (room.centerx, top), "midtop")
        top += canvas.size_of(block).y
