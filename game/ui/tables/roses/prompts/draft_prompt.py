"""Keeping a sponsor, and buying another."""

from collections.abc import Hashable, Iterator

from game.rules.roses.actions import (
    BuySponsor,
    KeepSponsor,
    Pass,
)
from game.rules.roses.wheel import THIN
from game.ui.drawing.canvas import around
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import cards
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.panels.season import draft
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt

_CANNOT_BUY = "You lack the wedges, or the deck the cards."


class KeepPrompt(BoardPrompt):
    def instruction(self) -> str:
        return "keep one sponsor. It lies face down, and helps once in this event."

    def board_controls(self) -> Iterator[Control]:
        places = dict(zip(self.view.offer, draft.offer_places(len(self.view.offer)), strict=True))
        for keep in self.actions:
            if isinstance(keep, KeepSponsor):
                yield Control(keep, around(places[keep.sponsor], *cards.LARGE), self.playing(keep))
        yield from draft.inspectables()


class BuyPrompt(BoardPrompt):
    def instruction(self) -> str:
        return "buy another sponsor with your wedges, or none."

    def buttons(self) -> list[Button]:
        done = around((layout.BOARD.centerx, draft.ROW + 266), 300, 52)
        buttons = [Button(Pass(), done, "Buy none", self.playing(Pass()))]
        for deck, at in draft.DECKS.items():
            for row, wedge in enumerate(THIN):
                buy = BuySponsor(deck, wedge.worth)
                rect = around(at + (0, 206 + 62 * row), 256, 52)
                label = f"One of {buy.cards}: {wedge.worth} glory" if row else "Top card: 1 glory"
                refusal = None if buy in self.actions else _CANNOT_BUY
                buttons.append(Button(buy, rect, label, self.playing(buy), refusal))
        return buttons

    def default_focus(self) -> Hashable:
        return Pass()
