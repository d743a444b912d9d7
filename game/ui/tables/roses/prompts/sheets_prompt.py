"""Lets a person open the counter chart or the standings over any prompt."""

import functools
from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.roses.state import View
from game.ui.input.controls import Control
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.roses.layout import Board
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt
from game.ui.widgets.prompt_bar import Verb

_INSTRUCTIONS = {
    Board.CHART: "under each card are the cards that counter it.",
    Board.STANDINGS: "the most glory after the last event wins the season.",
}


class SheetsPrompt(PromptHandler[View]):
    """While no sheet is open, it leaves everything to the prompt beneath."""

    def __init__(self, beneath: BoardPrompt) -> None:
        super().__init__(beneath.host, beneath.view, beneath.actions)
        self.beneath = beneath
        self.sheet: Board | None = None

    def instruction(self) -> str:
        return _INSTRUCTIONS[self.sheet] if self.sheet else self.beneath.instruction()

    def controls(self) -> list[Control]:
        return [] if self.sheet else self.beneath.controls()

    def verbs(self) -> list[Verb]:
        """The first is harmless, since it has the place and the key that uncover a hand."""
        if self.sheet:
            return [Verb("close", "Close", self.back)]
        standings = Verb("standings", "Standings", functools.partial(self._open, Board.STANDINGS))
        return [
            Verb("counters", "Counters", functools.partial(self._open, Board.CHART)),
            *[standings] * (not self.view.bout),
            *self.beneath.verbs(),
        ]

    def default_focus(self) -> Hashable:
        return "close" if self.sheet else self.beneath.default_focus()

    def control_for(self, action: Action) -> Hashable:
        return "close" if self.sheet else self.beneath.control_for(action)

    def back(self) -> bool:
        if not self.sheet:
            return self.beneath.back()
        self._open(None)
        return True

    def _open(self, sheet: Board | None) -> None:
        self.sheet = sheet
        self.host.refocus()
