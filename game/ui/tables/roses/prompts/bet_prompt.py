"""Betting on a star."""

from game.rules.roses.actions import Bet
from game.ui.input.navigation import TARGETS
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.panels.season import bets
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt

_ABOUT = "If *{star}* wins the event you gain *{glory} glory*. A lost bet costs nothing."


class BetPrompt(BoardPrompt):
    def instruction(self) -> str:
        return "bet on any star to win, in secret. It costs nothing."

    def buttons(self) -> list[Button]:
        stars = {seat: self.view.star_of(seat) for seat in self.view.standing}
        return [
            Button(
                Bet(star.id),
                bets.button(self.view, seat),
                f"Bet on {star.name}",
                self.playing(Bet(star.id)),
                headline=_ABOUT.format(star=star.name, glory=self.view.odds(seat).worth),
                group=TARGETS,
            )
            for seat, star in stars.items()
        ]
