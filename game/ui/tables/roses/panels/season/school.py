"""The cards that lie round the board when there is room: the event, the school and its purse."""

from pygame import FRect

from game.rules.roses.pieces import Boon, School, Spectacle
from game.rules.roses.state import View
from game.rules.roses.wheel import Wheel, worth
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import crest
from game.ui.tables.roses.panels import cards, pieces, symbols

_REACH = (14, 14)


def show_event(backdrop: Backdrop, view: View) -> None:
    backdrop.show(layout.EVENT.inflate(_REACH), _draw_event, view.spectacle)


def show_school(backdrop: Backdrop, view: View, seat: int) -> None:
    backdrop.show(layout.SCHOOL.inflate(_REACH), _draw_school, view.school_of(seat))


def show_purse(backdrop: Backdrop, view: View, seat: int) -> None:
    player, boons = view.players[seat], view.open_boons(seat)
    loans = f"{player.loan} of {view.kit.numbers.loan_limit}"
    reach = layout.PURSE.inflate(_REACH)
    backdrop.show(reach, _draw_purse, player.wheel, boons, player.glory, loans)


def _draw_event(canvas: Canvas, event: Spectacle) -> None:
    rect = layout.EVENT
    ornaments.material(canvas, rect, "papyrus")
    picture = FRect(rect.topleft, (rect.width, 112))
    cards.draw_picture(canvas, f"roses/events/{event.id}", picture)
    ornaments.frame(canvas, rect)
    ink, right = bold(26, palette.INK), rect.right - 20
    for place, prize in enumerate((event.first, event.second), 1):
        row = picture.bottom + 41 * place - 17
        pieces.draw_numeral(canvas, place, (rect.left + 36, row), 36)
        pieces.draw_wedges(canvas, prize, (rect.left + 66, row), 38)
        canvas.text(f"{sum(wedge.worth for wedge in prize)} glory", (right, row), ink, "right")
    row = rect.bottom - 22
    pieces.tally(canvas, symbols.PETAL, f"{event.rate} favour", (rect.left + 20, row), ink)
    canvas.text("1 glory", (right, row), ink, "right")


def _draw_school(canvas: Canvas, school: School) -> None:
    rect = layout.SCHOOL
    ornaments.material(canvas, rect, "papyrus")
    ornaments.frame(canvas, rect)
    canvas.sprite(crest(school.id), (rect.left + 54, rect.centery), 88)
    left = rect.left + 106
    canvas.text(f"Ludus {school.name}", (left, rect.top + 28), title(26, palette.OXBLOOD))
    perk = canvas.paragraph([Run(school.line, Style(24, palette.INK))], rect.right - left - 6)
    canvas.place(perk, (left, rect.top + 48), "topleft")


def _draw_purse(canvas: Canvas, wheel: Wheel, boons: list[Boon], glory: int, loans: str) -> None:
    rect = layout.PURSE
    ornaments.material(canvas, rect, "glaze")
    ornaments.frame(canvas, rect)
    pieces.draw_wheel(canvas, (rect.left + 114, rect.centery), 106, wheel, boons, glory)
    for row, (label, figure) in enumerate((("Wedges", str(worth(wheel))), ("Loans", loans))):
        x, y = rect.right - 58, rect.top + 56 + 100 * row
        canvas.text(label, (x, y), Style(24, palette.MUTED), "centre", 96)
        canvas.text(figure, (x, y + 36), bold(30), "centre", 96)
