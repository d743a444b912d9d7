"""Placing the shield on the figure."""

import functools
from collections.abc import Hashable

from pygame import FRect

from game.rules.contract import Action
from game.rules.log_text import count, listed, who
from game.rules.pits.actions import LiftShield, PlaceShield
from game.rules.pits.cards import Area
from game.rules.pits.shield import covers
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, title
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.tables.pits import layout, sheet
from game.ui.tables.pits.mode import Asking, Mode
from game.ui.widgets.prompt_bar import Verb

_HOLD = FRect(layout.TRAY.centerx - 130, layout.TRAY.bottom - 62, 260, 52)


class Shielding(Mode):
    """Each click pulls the shield over an area, so that what is shown is always a legal place."""

    TOPIC = "Shields"

    def __init__(self, asking: Asking, parent: Mode | None = None) -> None:
        super().__init__(asking, parent)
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
        return [*areas, Control("hold", _HOLD, self._hold)]

    def verbs(self) -> list[Verb]:
        return [Verb("Hold it there", self._hold)] + [
            Verb("Cancel", self.leave, command=Command.BACK)
        ] * bool(self.parent)

    def default_focus(self) -> Hashable:
        return "hold"

    def control_for(self, action: Action) -> Hashable:
        if not isinstance(action, PlaceShield):
            return "Cancel"
        if action.cover == self.cover:
            return "hold"
        latest = self._wanted[: len(self.cover)]
        return ("area", min(action.cover.difference(latest) or action.cover - self.cover))

    def instruction(self) -> str:
        view = self.asking.view
        threat = f"{who(view.turn)} attacks! " if view.turn != self.asking.seat else ""
        return f"{threat}pick the {count(len(self.cover), 'area')} to shield on your figure."

    def draw_summary(self, canvas: Canvas) -> None:
        areas = listed([str(area) for area in sorted(self.cover, reverse=True)])
        block = canvas.paragraph(
            [Run(f"Shielding the {areas}", Style())], layout.TRAY.width - 24, centred=True
        )
        canvas.place(block, (layout.TRAY.centerx, layout.TRAY.top + 40))
        lit = self.asking.host.focus.hovered == "hold"
        canvas.box(
            _HOLD,
            palette.shade(palette.LEGAL, 0.2 if lit else 0.45),
            palette.IVORY if lit else palette.LEGAL,
            line=3,
        )
        canvas.text("Hold it there", _HOLD.center, title(26), "centre")

    def _pull_to(self, area: Area) -> None:
        self._wanted = [area, *(other for other in self._wanted if other != area)]
        choices = covers(len(self.cover), self.asking.view.terms.numbers)
        self.cover = max(choices, key=lambda cover: [wanted in cover for wanted in self._wanted])

    def _hold(self) -> None:
        if self.parent is None:
            self.asking.host.play([PlaceShield(self.cover)])
        elif self.cover == self.me.cover:
            self.leave()  # it has not moved, so the turn's one move is not spent
        else:
            self.asking.host.play([LiftShield(), PlaceShield(self.cover)])
