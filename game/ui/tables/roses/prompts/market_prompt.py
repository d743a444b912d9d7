"""Bidding for a star, and paying for it."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from game.rules.roses import previews
from game.rules.roses.actions import Bid, Pay
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.input.controls import Control
from game.ui.tables.roses.panels import market
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt


class BidPrompt(BoardPrompt):
    def instruction(self) -> str:
        view = self.view
        if view.outbid_on:
            return f"you are outbid for *{view.kit.stars[view.outbid_on].name}*. Pick another star."
        if view.columns > 1:
            return "bid for a star. To outbid a rival, take the next price in that row."
        return "bid for a star."

    def board_controls(self) -> Iterator[Control]:
        view = self.view
        for star in (row.star for row in view.market):
            row, *own_cards = market.row_controls(view, star)
            play = self.playing(Bid(star)) if Bid(star) in self.actions else None
            headline, refusal = row.headline, previews.why_not_bid(view, star)
            if play:
                headline += f" You would pay *{previews.next_price(view, self.seat, star)}*."
            yield replace(row, activate=play, refusal=refusal, headline=headline)
            yield from (replace(card, activate=play) for card in own_cards)
        yield market.loans_control()

    def draw(self, canvas: Canvas) -> None:
        for number, row in enumerate(self.view.market):
            if (bid := Bid(row.star)) in self.actions:
                rect = market.row_rect(number, len(self.view.market))
                canvas.box(rect.inflate(6, 6), outline=self.light(bid), line=4, radius=9)
                spot = around(market.socket(self.view, row.star, row.column + 1), 80)
                canvas.box(spot, outline=palette.LEGAL, line=6, radius=40)


class PayPrompt(BoardPrompt):
    def instruction(self) -> str:
        bill = self.view.bill(self.seat)
        return f"your star costs *{bill}*. Wedges that you keep help to fill your wheel."

    def buttons(self) -> list[Button]:
        pays = [action for action in self.actions if isinstance(action, Pay)]
        bill, purse, width = self.view.bill(self.seat), market.PURSE, min(280, 900 / len(pays))
        return [
            Button(
                pay,
                FRect(purse.right - width * (len(pays) - n) + 10, purse.top + 4, width - 10, 56),
                f"Borrow {pay.loan}" if pay.loan else f"Pay {bill}",
                self.playing(pay),
                tip=f"Pay *{bill - pay.loan}* from your wheel and borrow *{pay.loan}*.",
            )
            for n, pay in enumerate(pays)
        ]
