"""Holds a match while a pad that was playing is unplugged."""

from typing import TYPE_CHECKING

import pygame

from game.ui import ornaments
from game.ui.canvas import STAGE, Canvas, around
from game.ui.scenes.menu import Menu, dimmed
from game.ui.text import Run, Style

if TYPE_CHECKING:
    from game.ui.app import App


class PadLostScene(Menu):
    def __init__(self, app: "App", owner: str | None) -> None:
        last_frame = app.canvas.surface.copy()

        def backdrop(canvas: Canvas) -> None:
            canvas.blit(pygame.transform.smoothscale(last_frame, canvas.size), (0, 0))

        super().__init__(app, dimmed(backdrop))
        self._whose = f"{owner}’s gamepad" if owner else "The gamepad"

    def compose(self, canvas: Canvas) -> None:
        panel = around(STAGE.center, 900, 320)
        ornaments.panel(canvas, panel)
        ornaments.banner(canvas, "Paused", panel.midtop, 400, size=34)
        words = f"{self._whose} has gone quiet. Connect it again to play on."
        block = canvas.paragraph([Run(words, Style(30))], panel.width - 100, centred=True)
        canvas.place(block, (panel.centerx, panel.top + 114))
        carry_on = around((panel.centerx, panel.bottom - 80), 420, 64)
        self.button("Play on without it", carry_on, self.back, primary=True)
