"""Bidding for a star, and paying for it."""

from collections.abc import Iterator

from pygame import FRect

from game.rules.log_text import who
from game.rules.roses import previews, wheel
from game.rules.roses.actions import Bid, Pay
from game.rules.roses.situation import Row
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.panels.season import market
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt


class BidPrompt(BoardPrompt):
    def instruction(self) -> str:
        if self.view.outbid_on:
            name = self.view.kit.stars[self.view.outbid_on].name
            return f"you are outbid for *{name}*. Pick another ringed price."
        return "bid for a star, by choosing a ringed price."

    def board_controls(self) -> Iterator[Control]:
        for row in self.view.market:
            bid, refusal = Bid(row.star), previews.why_not_bid(self.view, row.star)
            about = "" if refusal else self._about(row)
            play = self.playing(bid)
            yield Control(bid, self._spot(row), play, "", refusal, headline=about, group=TARGETS)

    def draw(self, canvas: Canvas) -> None:
        for row in self.view.market:
            if (bid := Bid(row.star)) in self.actions:
                ring = self._spot(row).inflate(8, 8)
                light = palette.OXBLOOD if self.host.focus.hovered == bid else palette.LEGAL
                canvas.box(ring, outline=light, line=7, radius=ring.width / 2)

    def _spot(self, row: Row) -> FRect:
        column = min(row.column + 1, self.view.columns - 1)
        return around(market.socket(self.view, row.star, column), market.SOCKET)

    def _about(self, row: Row) -> str:
        view = self.view
        price = min(previews.next_price(view, self.seat, row.star) or 0, view.means(self.seat))
        words = f"*{view.kit.stars[row.star].name}* would cost you *{price} glory*."
        if row.bidder is not None:
            words += f" {who(row.bidder)} must then pick another star."
        is_last = row.column + 2 == view.columns
        return words + (" Nobody can outbid you there." if is_last else " You can be outbid.")


class PayPrompt(BoardPrompt):
    def instruction(self) -> str:
        return f"your star costs *{self.view.bill(self.seat)} glory*. Pay in wedges, or borrow."

    def buttons(self) -> list[Button]:
        pays = [action for action in self.actions if isinstance(action, Pay)]
        bill, foot, width = self.view.bill(self.seat), market.FOOT, min(280, 900 / len(pays))
        return [
            Button(
                pay,
                FRect(foot.right - width * (len(pays) - n) + 10, foot.top + 12, width - 10, 56),
                f"Borrow {pay.loan}" if pay.loan else f"Pay {bill}",
                self.playing(pay),
                headline=self._about(bill - pay.loan, pay.loan),
            )
            for n, pay in enumerate(pays)
        ]

    def _about(self, paid: int, loan: int) -> str:
        player, bonus = self.view.players[self.seat], self.view.wheel_bonus(self.seat)
        filled = wheel.filled(wheel.after_paying(player.wheel, paid))
        return (
            f"Pay {paid} and borrow {loan}: you have *{player.glory - paid - loan} glory*, and "
            f"*{filled} of {wheel.SPACES}* spaces filled."
        ) + f" A full wheel scores {bonus}." * bool(bonus)
