"""The bets: the stars parade in their turn order, each over the odds that he pays."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import pieces

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def tablet(view: View, seat: int) -> FRect:
    return around((layout.home(seat, len(view.players)).x, layout.CHAIN.centery - 10), 280, 170)


def show(backdrop: Backdrop, view: View, teams: Sequence[Team]) -> None:
    odds = {seat: view.odds(seat) for seat in view.order if view.has_betting}
    tablets = [
        (tablet(view, seat), teams[seat], view.star_of(seat).id, odds.get(seat))
        for seat in view.order
    ]
    backdrop.show(layout.BOARD_REACH, _draw_tablets, tablets)


def _draw_tablets(canvas: Canvas, tablets: list[tuple[FRect, Team, str, Wedge | None]]) -> None:
    for place, (rect, team, star, odds) in enumerate(tablets):
        ornaments.material(canvas, rect, "papyrus")
        ornaments.frame(canvas, rect, studs=False)
        pieces.draw_numeral(canvas, place + 1, (rect.left + 38, rect.top + 34))
        at = (rect.left + 72, rect.top + 34)
        canvas.text(f"Fights {_ORDINALS[place]}", at, bold(28, palette.OXBLOOD))
        chip = (rect.left + 62, rect.top + 114)
        pieces.draw_chip(canvas, star, team, chip, 96)
        if odds:
            edge = canvas.text("Pays", (rect.left + 122, chip[1]), Style(26, palette.INK))
            pieces.draw_wedges(canvas, [odds], (edge + 6, chip[1]), 66)
