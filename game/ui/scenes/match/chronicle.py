"""The whole log of a match."""

from collections.abc import Hashable, Sequence

from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.forms.menu import Menu, Painter, dimmed
from game.ui.input.intents import Command
from game.ui.shell.app import App
from game.ui.widgets.log import LogReader

_PANEL = around((STAGE.centerx, 490), 1100, 800)
_PAGE = 8


class ChronicleScene(Menu):
    def __init__(
        self, app: App, table: Painter, lines: Sequence[str], contestants: Sequence[Contestant]
    ) -> None:
        super().__init__(app, dimmed(table))
        self.reader = LogReader(_PANEL.inflate(-90, -90).move(0, 12), lines, contestants)

    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Chronicle", _PANEL.midtop, 400, size=34)
        middle = around((STAGE.centerx, _PANEL.bottom + 70), 260, 64)
        self.button("earlier", "Earlier", middle.move(-320, 0), lambda: self.scroll(-_PAGE))
        self.button("back", "Back", middle, self.back, primary=True, shortcut=Command.LOG)
        self.button("later", "Later", middle.move(320, 0), lambda: self.scroll(_PAGE))

    def default_focus(self) -> Hashable:
        return "back"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.reader.draw(canvas)

    def scroll(self, notches: float) -> None:
        self.reader.scroll(notches)
