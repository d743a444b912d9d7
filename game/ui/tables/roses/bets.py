"""The bets: the stars parade in their turn order, each over the odds that he pays."""

from collections.abc import Hashable

from pygame import FRect

from game.rules.roses import narration
from game.rules.roses.actions import Bet
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.tables.roses import layout, pieces, sand
from game.ui.tables.roses.screen import Layer, Screen, layer

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def tablet(view: View, seat: int) -> FRect:
    return around((layout.home(seat, len(view.players)).x, layout.CHAIN.centery - 10), 280, 170)


class Bets(Screen):
    TOPIC = "Bets"
    SHOWS_HAND = True

    def layers(self) -> list[Layer]:
        view = self.view
        tablets = [
            (
                tablet(view, seat),
                seat,
                view.star_of(seat).id,
                view.odds(seat) if view.has_betting else None,
            )
            for seat in view.order
        ]
        return [layer(_draw_tablets, tablets)]

    def draw(self, canvas: Canvas, now: float) -> None:
        sand.draw_stars(canvas, self.view, self.motion, now)
        for control in self.controls():
            colour = palette.GOLD if self.host.focus.hovered == control.id else palette.LEGAL
            canvas.box(control.rect.inflate(14, 14), outline=colour, line=5, radius=10)

    def controls(self) -> list[Control]:
        view = self.view
        bets = {seat: Bet(view.star_of(seat).id) for seat in view.standing}
        return [
            Control(
                bet,
                tablet(view, seat),
                self.playing(bet),
                headline=f"If *{view.star_of(seat).name}* wins, this bet pays "
                f"*{narration.wedges([view.odds(seat)])}*.",
                group=TARGETS,
            )
            for seat, bet in bets.items()
            if bet in self.actions
        ]

    def default_focus(self) -> Hashable:
        return Bet(self.view.star_of(self.table.holder).id)

    def instruction(self) -> str:
        return "bet on any star to win. The chip lies face down, and you may not look again."


def _draw_tablets(canvas: Canvas, tablets: list[tuple[FRect, int, str, Wedge | None]]) -> None:
    for place, (rect, seat, star, odds) in enumerate(tablets):
        ornaments.material(canvas, rect, "papyrus")
        ornaments.frame(canvas, rect, studs=False)
        pieces.draw_numeral(canvas, place + 1, (rect.left + 38, rect.top + 34))
        at = (rect.left + 72, rect.top + 34)
        canvas.text(f"Fights {_ORDINALS[place]}", at, bold(28, palette.OXBLOOD))
        chip = (rect.left + 62, rect.top + 114)
        pieces.draw_chip(canvas, star, seat, chip, 96)
        if odds:
            edge = canvas.text("Pays", (rect.left + 122, chip[1]), Style(26, palette.INK))
            pieces.draw_wedges(canvas, [odds], (edge + 6, chip[1]), 66)
