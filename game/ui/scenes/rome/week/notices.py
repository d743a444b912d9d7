"""The wall on which notices of the fight are painted, at a price, for more fame."""

from typing import Final

from pygame import FRect

from game.rules.rome import billing
from game.rules.rome.choices import Sign
from game.rules.rome.numbers import numbers
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, title

BOARD: Final = FRect(1580, 888, 318, 122)

_NONE_YET = "Each: +1 fame for a win"
_HUNGER = "Lose, and you go hungry"
_PAINTED = "Pay {coins}: a win is +{fame} fame"


def paint_notices(canvas: Canvas, road: Road, sign: Sign) -> None:
    """Each has its price on it. Those that the school cannot pay for are faint."""
    ornaments.panel(canvas, BOARD, "papyrus", studs=False)
    painted = sign.notices
    heading = (BOARD.centerx, BOARD.top + 22)
    canvas.text("Paint notices", heading, title(24, palette.OXBLOOD), "centre", BOARD.width - 24)
    prices, most = numbers().money.notices, billing.most_notices(road)
    pitch = (BOARD.width - 20) / len(prices)
    for place, price in enumerate(prices):
        notice = around((BOARD.left + 10 + (place + 0.5) * pitch, BOARD.top + 60), pitch - 5, 38)
        if place < painted:
            canvas.box(notice, palette.OXBLOOD, palette.INK, radius=3)
        elif place < most:
            canvas.box(notice, palette.IVORY, palette.SEPIA, radius=3)
        style = bold(24) if place < painted else Style(24, palette.SEPIA)
        canvas.text(str(price), notice.center, style, "centre", notice.width - 6)
    words = _PAINTED if painted else _NONE_YET
    terms = words.format(coins=billing.price_of_notices(painted), fame=painted)
    style = Style(24, palette.INK)
    if painted and billing.risks_hunger(road, sign, won=False):
        terms, style = _HUNGER, bold(24, palette.OXBLOOD)
    foot = (BOARD.centerx, BOARD.bottom - 24)
    canvas.text(terms, foot, style, "centre", BOARD.width - 20)
