"""Where each gamepad claims a seat."""

import functools
from collections.abc import Mapping

from pygame import FRect

from game.rules.log_text import count
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, title
from game.ui.forms.menu import Menu, Painter
from game.ui.shell.app import App

_PANEL = around((STAGE.centerx, 490), 1240, 700)
_HOW = (
    "To claim a seat, press its button with your own gamepad: only that pad then answers for it. "
    "Any pad can play an unclaimed seat, so one pad can be passed round."
)


class PadsScene(Menu):
    def __init__(
        self, app: App, backdrop: Painter, seats: Mapping[int, palette.Contestant]
    ) -> None:
        super().__init__(app, backdrop)
        self._seats = seats

    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Gamepads", _PANEL.midtop, 400, size=34)
        how = canvas.paragraph(
            [Run(_HOW, Style(28, palette.MUTED))], _PANEL.width - 120, centred=True
        )
        canvas.place(how, (_PANEL.centerx, _PANEL.top + 100))
        pads = self.app.devices.pads
        for number, (seat, (name, team)) in enumerate(self._seats.items()):
            row = FRect(_PANEL.left + 56, _PANEL.top + 176 + number * 90, _PANEL.width - 112, 64)
            canvas.sprite(f"tokens/team_{team.name}", (row.left + 32, row.centery), 72)
            canvas.text(name, (row.left + 84, row.centery), title(30), widest=300)
            holder = pads.holder(seat)
            canvas.text(
                holder.name if holder else "Any gamepad",
                (row.left + 400, row.centery),
                Style(28),
                widest=420,
            )
            claim = functools.partial(self._claim, seat)
            self.button(
                ("claim", seat),
                f"Seat {seat + 1}",
                (row.right - 280, row.top, 280, row.height),
                claim,
            )
        connected = count(len(list(pads)), "gamepad")
        canvas.text(
            f"{connected} connected",
            (_PANEL.centerx, _PANEL.bottom - 40),
            Style(colour=palette.MUTED),
            "centre",
        )
        below = around((STAGE.centerx, _PANEL.bottom + 80), 420, 64)
        self.button("release", "Pass one pad round", below.move(-240, 0), self._release_all)
        self.button("back", "Back", below.move(240, 0), self.back)

    def _claim(self, seat: int) -> None:
        devices = self.app.devices
        if devices.pad is None and devices.pads.holder(seat) is None:
            self.app.refuse("Press this with the gamepad that is to have the seat.")
        devices.pads.claim(seat, None if devices.pads.holder(seat) is devices.pad else devices.pad)
        self.app.refresh()

    def _release_all(self) -> None:
        for seat in range(len(palette.HOUSES)):
            self.app.devices.pads.claim(seat, None)
        self.app.refresh()
