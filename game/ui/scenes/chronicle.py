"""The whole log of a match."""

from collections.abc import Hashable, Sequence

from game.ui import ornaments
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.input.intents import Command
from game.ui.scenes.menu import Menu, Painter, dimmed
from game.ui.widgets.log import LogReader

_PANEL = around((STAGE.centerx, 490), 1100, 800)
_PAGE = 8


class ChronicleScene(Menu):
    def __init__(
        self, app: App, table: Painter, lines: Sequence[str], names: Sequence[str]
    ) -> None:
        super().__init__(app, dimmed(table))
        self.reader = LogReader(_PANEL.inflate(-90, -90).move(0, 12), lines, names)

    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Chronicle", _PANEL.midtop, 400, size=34)
        middle = around((STAGE.centerx, _PANEL.bottom + 70), 260, 64)
        self.button("Earlier", middle.move(-320, 0), lambda: self.scroll(-_PAGE))
        self.button("Back", middle, self.back, primary=True, shortcut=Command.LOG)
        self.button("Later", middle.move(320, 0), lambda: self.scroll(_PAGE))

    def likeliest(self) -> Hashable:
        return "Back"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.reader.draw(canvas)

    def scroll(self, notches: float) -> None:
        self.reader.scroll(notches)
