"""The counter chart: every kind of card, and what answers it."""

from collections.abc import Iterator

from pygame import FRect

from game.rules.roses.kit import Kit
from game.rules.roses.pieces import Card
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import CATEGORIES
from game.ui.tables.roses.panels import cards, faces, hand, pieces

_AREA = FRect(layout.BOARD.left + 24, layout.BOARD.top + 100, layout.BOARD.width - 48, 672)


def _rows(kit: Kit) -> Iterator[tuple[Card, FRect]]:
    width = _AREA.width / len(CATEGORIES)
    for column, category in enumerate(CATEGORIES):
        kinds = [card for card in kit.card_list if card.category == category]
        pitch = min(112, _AREA.height / len(kinds))
        for row, card in enumerate(kinds):
            corner = (_AREA.left + width * column + 6, _AREA.top + pitch * row)
            yield card, FRect(corner, (width - 12, pitch - 6))


def inspectables(kit: Kit) -> Iterator[Control]:
    for card, rect in _rows(kit):
        beaten = ", ".join(faces.names(kit, kit.answered_by(card.id)))
        headline = f"*{card.name}*: {' *Or:* '.join(card.lines)} It answers {beaten}."
        yield Control(hand.card_id(card.id, "chart"), rect, headline=headline, group=card.category)


def show(backdrop: Backdrop, kit: Kit) -> None:
    backdrop.show(layout.BOARD_REACH, _draw, kit)


def _draw(canvas: Canvas, kit: Kit) -> None:
    pieces.draw_board(canvas, "Counters")
    for card, row in _rows(kit):
        livery = CATEGORIES[card.category]
        if row.top == _AREA.top:
            ornaments.heading(
                canvas, card.category.capitalize(), (row.left, row.top - 24), row.width
            )
        canvas.box(row, palette.shade(livery.band, 0.35), radius=6)
        picture = FRect(row.left + 4, row.top + 4, 104, row.height - 8)
        cards.draw_picture(canvas, f"roses/cards/{card.id}", picture)
        left, room = picture.right + 12, row.right - picture.right - 20
        canvas.text(card.name, (left, row.centery - 16), bold(26), widest=room)
        canvas.icon("arrow", (left + 10, row.centery + 16), 20, palette.GOLD)
        counters = ", ".join(faces.names(kit, card.counters))
        style = Style(24, palette.tint(palette.GOLD))
        canvas.text(counters, (left + 28, row.centery + 16), style, widest=room - 28)
