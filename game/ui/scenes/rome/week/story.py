"""What the screens after a fight are laid out from: a picture, and a scroll beside it."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect, Vector2

from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold
from game.ui.kit.lanistae import lanista_portrait
from game.ui.scenes.rome.frame import PAGE
from game.ui.scenes.rome.scenery import paint_close_up
from game.ui.scenes.rome.sheet import draw_sheet
from game.ui.scenes.rome.week.actors import Actor, Cast
from game.ui.widgets import prose

SCROLL: Final = FRect(1130, 140, 760, 776)
WORDS: Final = FRect(SCROLL.left + 40, SCROLL.top + 52, SCROLL.width - 80, SCROLL.height - 76)
ONWARD: Final = FRect(1490, 940, 400, 68)
"""It is clear of the scroll, so that a second click never answers the screen that follows."""
CARD_HEIGHT: Final = 132

_SHEET = FRect(26, 112, 420, 890)
_ARENA_HEIGHT, _ARENA_SHAPE = 1310, 1.6
_CARD_GAP = 12
_SYMBOL_ROOM = 96


def page_of(canvas: Canvas) -> FRect:
    """All of the window under the top bar."""
    return FRect(canvas.bounds.left, PAGE.top, canvas.bounds.width, canvas.bounds.bottom - PAGE.top)


def paint_arena(canvas: Canvas, *, roused: bool) -> None:
    page = page_of(canvas)
    name = "duel/arena_roused" if roused else "duel/arena"
    with canvas.clipped(page):
        ground = sprites.scenery(name, canvas.px(max(_ARENA_HEIGHT, page.width / _ARENA_SHAPE)))
        canvas.place(ground, (page.centerx, max(page.bottom, PAGE.bottom + 40)), "midbottom")


def paint_yard(canvas: Canvas, road: Road, shade: str = "#200a0850") -> None:
    """In shade, so that those whom the story is about stand out."""
    paint_close_up(canvas, road, page_of(canvas))
    canvas.box(page_of(canvas), shade, radius=0)


def paint_sheet(canvas: Canvas, who: Gladiator, colours: str) -> None:
    """No longer than it needs to be."""
    height = min(_SHEET.height, 350 + 120 * (len(who.traits) + len(who.scars)))
    draw_sheet(canvas, _SHEET.move_to(height=height), who, colours)


def standing(actors: Sequence[Actor], x: float, height: float = 560) -> Cast:
    """Beside the scroll, on which no shadow falls."""
    beside = PAGE.move_to(width=SCROLL.left - 6)
    return Cast(actors, Vector2(x, PAGE.bottom - 70), height, beside)


def at_centre(actors: Sequence[Actor], height: float) -> Cast:
    """For a screen without the scroll."""
    return Cast(actors, Vector2(PAGE.centerx, PAGE.bottom - 112), height, PAGE)


def paint_scroll(canvas: Canvas, heading: str, colour: str = palette.OXBLOOD) -> None:
    ornaments.panel(canvas, SCROLL, "papyrus")
    ornaments.banner(canvas, heading, SCROLL.midtop, 600, colour, 34)


def cards(number: int) -> list[FRect]:
    """Places at the foot of the scroll, from the top down."""
    pitch = CARD_HEIGHT + _CARD_GAP
    top = WORDS.bottom - number * pitch + _CARD_GAP
    return [
        FRect(WORDS.left - 12, top + n * pitch, WORDS.width + 24, CARD_HEIGHT)
        for n in range(number)
    ]


def above_cards(number: int) -> FRect:
    return FRect(WORDS.topleft, (WORDS.width, WORDS.height - number * (CARD_HEIGHT + _CARD_GAP)))


def paint_card(
    canvas: Canvas,
    card: FRect,
    caption: str,
    detail: Sequence[Run],
    symbol: str = "",
    rim: str = palette.LEGAL,
) -> None:
    canvas.glow(card.move(2, 4), "#14060280", 8)
    canvas.box(card, "#2c1d18", rim, line=3)
    left = card.left + (_SYMBOL_ROOM + 16 if symbol else 22)
    if symbol:
        disc = around((card.left + 12 + _SYMBOL_ROOM / 2, card.centery), 80)
        canvas.box(disc, palette.OXBLOOD, palette.GOLD, radius=40)
        canvas.sprite(symbol, disc.center, 48, palette.IVORY)
    width = card.right - 18 - left
    block = canvas.paragraph(detail, width)
    top = card.centery - (canvas.size_of(block).y + 40) / 2
    canvas.text(caption, (left, top + 18), bold(30), widest=width)
    canvas.place(block, (left, top + 40), "topleft")


def paint_speaker(canvas: Canvas, room: FRect, road: Road, lanista: str, words: str) -> None:
    """On papyrus: a lanista's face, and beside it what he says or does."""
    size, colours = min(190, room.height - 6), road.rival(lanista).colours
    face = around((room.left + size / 2, room.centery), size)
    canvas.place(lanista_portrait(lanista, colours, canvas.px(size)), face.center)
    beside = FRect(face.right + 20, room.top, room.right - face.right - 20, room.height)
    prose.write(canvas, words, Style(28, palette.INK), beside)
