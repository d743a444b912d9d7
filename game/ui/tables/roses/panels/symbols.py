"""Rows of words and symbols: a card's text in short, and the legend that explains it."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.rules.roses.effects import CATEGORIES as DECKS
from game.rules.roses.effects import Step, Text, Verb
from game.ui.drawing import palette
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Anchor, Canvas, around
from game.ui.drawing.text import Run, Style, bold
from game.ui.tables.roses.looks import CATEGORIES

PETAL, LIFE, CARD = "roses/petal", "tokens/wound", "roses/backs/hand"
COUNTERS: Final = "#f0a04a"
"""The colour of the band that names a card's counters."""
HEIGHT: Final = 38
_SIDE, _PADDING = 28, 6


class Sprite(NamedTuple):
    name: str


class Icon(NamedTuple):
    """On a disc, or on a little card."""

    name: str
    ground: str = palette.INK
    ink: str = palette.GOLD
    is_card: bool = False


class Chip(NamedTuple):
    words: str
    ground: str
    ink: str = palette.IVORY


Symbol = Run | Sprite | Icon | Chip | int
"""A number is a gap."""
Row = tuple[Symbol, ...]

GLORY: Final = Icon("laurel")
_AT_ONCE, _STEAL, _DISCARD = Icon("fast"), Icon("hand"), Icon("cross")
_HEAL = Icon("hearts", CATEGORIES["effect"].band, palette.IVORY)
_COUNTED: Final[dict[Verb, Row]] = {
    Verb.WOUND: (Sprite(LIFE),),
    Verb.FAVOUR: (Sprite(PETAL),),
    Verb.ROB: (_STEAL, Sprite(PETAL)),
    Verb.STEAL: (_STEAL,),
    Verb.DISCARD: (_DISCARD,),
    Verb.HEAL: (_HEAL,),
}


def deck_mark(deck: str) -> Icon:
    return Icon(CATEGORIES[deck].icon, CATEGORIES[deck].band, palette.IVORY, is_card=True)


def ink(words: str) -> Run:
    return Run(words, bold(24, palette.INK))


def plain(words: str, colour: str = palette.INK) -> Run:
    return Run(words, Style(24, colour))


def of_text(text: Text) -> Row:
    """The steps that have symbols. `in_words` has the others."""
    row: list[Symbol] = []
    for before, step in zip((None, *text), text, strict=False):
        if step.of:
            verb = "+" if step.verb is Verb.DRAW else "recover "
            row += [] if before and before.verb is step.verb else [8, ink(verb)]
            row += [deck_mark(step.of)] * step.amount
        elif step.verb is Verb.AGAIN:
            row += [8, _AT_ONCE]
        elif step.verb in _COUNTED:
            row += [8, *_COUNTED[step.verb], 1, ink(str(step.amount))]
    return tuple(row[1:])


def in_words(text: Text) -> Iterator[Step]:
    return (step for step in text if step.verb in (Verb.STOP, Verb.READY))


def legend(rate: int | None, rival: str) -> Row:
    """A bout has no `rate`. `rival` is the colour of a counter that he is known to hold."""
    entries: list[tuple[Iterable[Symbol], str]] = [
        (_COUNTED[Verb.WOUND], "wound"),
        ((Run("+", bold()), *map(deck_mark, DECKS)), "draw attack, defence, effect"),
        ((_AT_ONCE,), "attack at once"),
        ((_STEAL,), "steal"),
        ((_DISCARD,), "rival discards"),
        (_COUNTED[Verb.FAVOUR], f"favour, {rate} to a glory" if rate else "favour"),
        ((_HEAL,), "heal"),
        ((Chip("   ", COUNTERS),), "countered by"),
        ((Chip("   ", rival),), "rival has it"),
    ]
    return tuple(
        s for marks, words in entries for s in (*marks, 6, plain(words, palette.MUTED), 26)
    )


def width_of(canvas: Canvas, row: Iterable[Symbol]) -> float:
    return sum(_width(canvas, symbol) for symbol in row)


def draw(canvas: Canvas, row: Row, at: Point, widest: float, anchor: Anchor = "center") -> None:
    """It is narrowed as far as it must be, since a rule may not be cut short."""
    canvas.place(_printed(row, canvas.scale, canvas.large_text, round(widest)), at, anchor)


def _width(canvas: Canvas, symbol: Symbol) -> float:
    match symbol:
        case Run(words, style):
            return canvas.text_width(words, style)
        case Chip(words, _, colour):
            return canvas.text_width(words, bold(24, colour)) + 2 * _PADDING
        case Icon(is_card=True) | Sprite("roses/backs/hand"):
            return _SIDE - 4
    return symbol if isinstance(symbol, int) else _SIDE + 1


def _strip(width: float, scale: float, large_text: bool) -> Canvas:
    pixels = Vector2(int(width * scale) + 2, round(HEIGHT * scale))
    return Canvas(pygame.Surface(pixels, pygame.SRCALPHA), pixels / scale, large_text=large_text)


@cached(megabytes=5)
def _printed(row: Row, scale: float, large_text: bool, widest: int) -> pygame.Surface:
    strip = _strip(width_of(_strip(0, scale, large_text), row), scale, large_text)
    left = 0.0
    for symbol in row:
        width = _width(strip, symbol)
        _print(strip, symbol, Vector2(left + width / 2, HEIGHT / 2 - 2), width)
        left += width
    if strip.surface.width <= strip.px(widest):
        return strip.surface
    return pygame.transform.smoothscale(strip.surface, (strip.px(widest), strip.surface.height))


def _print(strip: Canvas, symbol: Symbol, centre: Vector2, width: float) -> None:
    match symbol:
        case Run(words, style):
            strip.text(words, centre, style, "centre")
        case Chip(words, ground, colour):
            strip.box(around(centre + (0, 1), width, 30 if strip.large_text else 27), ground)
            strip.text(words, centre, bold(24, colour), "centre")
        case Sprite(name):
            strip.sprite(name, centre, _SIDE + 1)
        case Icon(name, ground, colour, is_card):
            shape = around(centre, width - 1, _SIDE)
            strip.box(shape, ground, palette.tint(ground), line=1, radius=3 if is_card else _SIDE)
            strip.icon(name, centre, 18, colour)
