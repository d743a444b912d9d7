"""Holds a match while a pad that was playing is unplugged."""

from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style
from game.ui.forms.menu import Menu, Painter, dimmed
from game.ui.shell.app import App


class PadLostScene(Menu):
    def __init__(self, app: App, table: Painter, owner: str | None) -> None:
        super().__init__(app, dimmed(table))
        self._whose = f"{owner}’s gamepad" if owner else "The gamepad"

    def pad_came(self) -> None:
        self.app.pop()

    def compose(self, canvas: Canvas) -> None:
        panel = around(STAGE.center, 900, 320)
        ornaments.panel(canvas, panel)
        ornaments.banner(canvas, "Paused", panel.midtop, 400, size=34)
        words = f"{self._whose} has gone quiet. Connect it again to play on."
        block = canvas.paragraph([Run(words, Style(30))], panel.width - 100, centred=True)
        canvas.place(block, (panel.centerx, panel.top + 114))
        carry_on = around((panel.centerx, panel.bottom - 80), 420, 64)
        self.button("play_on", "Play on without it", carry_on, self.back, primary=True)
