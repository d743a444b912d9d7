"""Every order that a gladiator could be given, side by side, with what each would do."""

from typing import Final

from pygame import FRect

from game.rules.rome import previews
from game.rules.rome.choices import Assign
from game.rules.rome.gladiator import DRILLS, Gladiator, Order
from game.rules.rome.road import Road
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import CLAY, GOLD, IVORY, LEGAL, MUTED, OXBLOOD, SEPIA
from game.ui.drawing.text import Run, Style, title
from game.ui.scenes.rome import looks, sheet

TRAY: Final = FRect(16, 98, 1442, 352)
"""It covers the sky and the roofs, and none of the people."""
_PITCH = 354
_DRILL, _OTHER = FRect(34, 110, 344, 126), FRect(34, 244, 344, 194)
CARDS: Final = {
    order: first.move(_PITCH * column, 0)
    for first, row in ((_DRILL, DRILLS), (_OTHER, [o for o in Order if o not in DRILLS]))
    for column, order in enumerate(row)
}


def draw_orders(canvas: Canvas, road: Road, gladiator: Gladiator) -> None:
    ornaments.panel(canvas, TRAY)
    for order, card in CARDS.items():
        _draw_card(canvas, card, road, gladiator, order)


def _draw_card(canvas: Canvas, card: FRect, road: Road, gladiator: Gladiator, order: Order) -> None:
    preview, given = previews.order_preview(road, gladiator, order), order is gladiator.order
    refusal = road.why_not(Assign(gladiator.id, order))
    rim = GOLD if given else SEPIA if refusal else LEGAL
    canvas.box(card, OXBLOOD if given else sheet.SLATE, rim, line=3)
    y, ink = card.top + 25, MUTED if refusal and not given else IVORY
    canvas.sprite(looks.symbol(order), (card.left + 30, y), 34, GOLD if given else CLAY)
    canvas.text(preview.title, (card.left + 56, y), title(26, ink), widest=card.width - 104)
    if given or refusal:
        canvas.icon(
            "check" if given else "cross", (card.right - 26, y), 24, GOLD if given else MUTED
        )
    words = [Run(preview.text, Style(colour=ink))]
    if refusal and order not in DRILLS:  # a drill's own text says why
        words.append(Run(f" {refusal}", Style(colour=GOLD)))
    canvas.place(canvas.paragraph(words, card.width - 22), (card.left + 12, y + 15), "topleft")
    if preview.progress:
        bar = FRect(card.left + 12, card.bottom - 16, card.width - 24, 10)
        sheet.draw_progress(canvas, bar, preview.progress, CLAY)
