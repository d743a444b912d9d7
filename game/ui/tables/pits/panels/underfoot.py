"""The cards on the viewer's own space, held up where they can be read and taken."""

from collections.abc import Hashable

from pygame import FRect

from game.rules.pits.situation import Pile
from game.rules.pits.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import title
from game.ui.tables.pits.layout import UNDERFOOT_CORNER
from game.ui.tables.pits.panels import cards

_HEIGHT, _NARROWEST, _WIDEST = 158, 176, 1020


def underfoot(view: View) -> Pile:
    """Face down until he has looked, whatever he remembers."""
    if view.seat < 0 or view.gladiators[view.seat].in_gate:
        return ()
    gladiator = view.gladiators[view.seat]
    pile = view.piles[gladiator.place]
    return pile if gladiator.has_looked else (None,) * min(1, len(pile))


def places(number: int) -> list[FRect]:
    panel = _panel(number)
    pitch = min(cards.WIDTH + 8, (panel.width - cards.WIDTH - 28) / max(1, number - 1))
    offsets = ((index - (number - 1) / 2) * pitch for index in range(number))
    return [
        around((panel.centerx + x, panel.bottom - 64), cards.WIDTH, cards.HEIGHT) for x in offsets
    ]


def draw_underfoot(
    canvas: Canvas, pile: Pile, *, offered: bool, hovered: Hashable, away: Hashable
) -> None:
    """`hovered` and `away` are ids of controls: the one to raise, and one that is not here."""
    panel = _panel(len(pile))
    ornaments.panel(canvas, panel, studs=False)
    heading = (panel.centerx, panel.top + 24)
    canvas.text("Underfoot", heading, title(24, palette.GOLD), "centre", panel.width - 24)
    laid = sorted(
        zip(pile, places(len(pile)), strict=True), key=lambda each: ("card", each[0]) == hovered
    )
    for card, rect in laid:
        if ("card", card) == away:
            continue
        raised = rect.move(0, -6) if ("card", card) == hovered else rect
        if offered:
            rim = palette.IVORY if ("card", card) == hovered else palette.tint(palette.LEGAL, 0.3)
            canvas.box(raised.inflate(10, 10), palette.LEGAL, rim, radius=9)
        cards.draw_card(canvas, card, raised.center)


def _panel(number: int) -> FRect:
    width = max(_NARROWEST, min(_WIDEST, number * (cards.WIDTH + 8) + 20))
    return FRect(UNDERFOOT_CORNER - (width, _HEIGHT), (width, _HEIGHT))
