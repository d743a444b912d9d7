"""Placing the shield on the figure."""

import functools
from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.log_text import count, who
from game.rules.pits.actions import LiftShield, PlaceShield
from game.rules.pits.cards import Area
from game.rules.pits.shield import covers
from game.ui.drawing.canvas import around
from game.ui.input.controls import Control
from game.ui.tables.pits import layout
from game.ui.tables.pits.panels import sheet
from game.ui.tables.pits.prompts.base import Context, PitsPrompt
from game.ui.widgets.prompt_bar import Verb


class ShieldPrompt(PitsPrompt):
    """Each click pulls the shield over an area, so that what is shown is always a legal place."""

    TOPIC = "shields"

    def __init__(self, context: Context, parent: PitsPrompt | None = None) -> None:
        super().__init__(context, parent)
        self.cover = self.me.cover
        self._wanted = sorted(self.cover)
        """The areas to keep covered, the most recently asked for first."""

    def controls(self) -> list[Control]:
        areas = [
            Control(
                ("area", area),
                around(sheet.spot(area), 58, 48),
                functools.partial(self._pull_to, area),
                repeatable=True,
                group="figure",
            )
            for area in Area
        ]
        return [*areas, Control("hold", layout.HOLD_BUTTON, self._hold)]

    def verbs(self) -> list[Verb]:
        return [Verb("hold_shield", "Hold it there", self._hold), *self.cancel_verbs()]

    def default_focus(self) -> Hashable:
        return "hold"

    def control_for(self, action: Action) -> Hashable:
        if not isinstance(action, PlaceShield):
            return "cancel"
        if action.cover == self.cover:
            return "hold"
        latest = self._wanted[: len(self.cover)]
        return ("area", min(action.cover.difference(latest) or action.cover - self.cover))

    def instruction(self) -> str:
        view = self.view
        threat = f"{who(view.turn)} attacks! " if view.turn != self.seat else ""
        return f"{threat}pick the {count(len(self.cover), 'area')} to shield on your figure."

    def sheet_seat(self) -> int:
        return self.seat

    def _pull_to(self, area: Area) -> None:
        self._wanted = [area, *(other for other in self._wanted if other != area)]
        choices = covers(len(self.cover), self.view.terms.numbers)
        self.cover = max(choices, key=lambda cover: [wanted in cover for wanted in self._wanted])

    def _hold(self) -> None:
        if self.parent is None:
            self.host.play([PlaceShield(self.cover)])
        elif self.cover == self.me.cover:
            self.back()  # it has not moved, so the turn's one move is not spent
        else:
            self.host.play([LiftShield(), PlaceShield(self.cover)])
