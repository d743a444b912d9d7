"""Betting on a star."""

from collections.abc import Hashable, Iterator

from game.rules.roses import narration
from game.rules.roses.actions import Bet
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.tables.roses.panels import bets, hand
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt


class BetPrompt(BoardPrompt):
    def instruction(self) -> str:
        return "bet on any star to win. The chip lies face down, and you may not look again."

    def board_controls(self) -> Iterator[Control]:
        view = self.view
        for seat, bet in self._bets().items():
            pays = narration.wedges([view.odds(seat)])
            about = f"If *{view.star_of(seat).name}* wins, this bet pays *{pays}*."
            rect = bets.tablet(view, seat)
            yield Control(bet, rect, self.playing(bet), headline=about, group=TARGETS)
        yield from hand.inspectables(view, self.seat)

    def draw(self, canvas: Canvas) -> None:
        for seat, bet in self._bets().items():
            ring = bets.tablet(self.view, seat).inflate(14, 14)
            canvas.box(ring, outline=self.light(bet), line=5, radius=10)

    def default_focus(self) -> Hashable:
        return Bet(self.view.star_of(self.seat).id)

    def _bets(self) -> dict[int, Bet]:
        by_seat = {seat: Bet(self.view.star_of(seat).id) for seat in self.view.standing}
        return {seat: bet for seat, bet in by_seat.items() if bet in self.actions}
