"""The menu over a match: its standing orders, and the ways to leave it."""

import functools
from collections.abc import Callable

from pygame import FRect

from game.match.audience import Audience
from game.match.match import Match
from game.match.seats import HUMAN
from game.ui import ornaments, palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.intents import Command
from game.ui.scenes.menu import Menu, Painter, dimmed
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.settings import SettingsScene
from game.ui.text import Run, Style, shortened

_PANEL = around((STAGE.centerx, 530), 1280, 660)
_STAND_IN = "veteran"


class PauseScene(Menu):
    def __init__(self, app: App, table: Painter, audience: Audience) -> None:
        super().__init__(app, dimmed(table))
        self._table = table
        self.match = match = audience.match
        # A seat that was handed to the computer can be taken back.
        theirs = [
            n
            for n, seat in enumerate(match.plan.seats)
            if seat.is_human and n not in match.conceded
        ]
        self._seats = {seat: shortened(match.seats[seat].name, 14) for seat in theirs}
        self._seat = next(
            (s for s in (match.to_act, audience.viewer, *theirs) if s in theirs), None
        )

    def compose(self, canvas: Canvas) -> None:
        app = self.app
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Paused", _PANEL.midtop, 400, size=34)
        entries: dict[str, Callable[[], None]] = {
            "Resume": self.back,
            "Rules": lambda: app.push(RulebookScene(app, self.match.info)),
            "Settings": lambda: app.push(SettingsScene(app, dimmed(self._table))),
            "Leave to title": app.return_to_title,
        }
        shortcuts = {"Resume": Command.MENU, "Rules": Command.RULES}
        for number, (caption, activate) in enumerate(entries.items()):
            rect = FRect(_PANEL.left + 56, _PANEL.top + 86 + number * 104, 360, 72)
            self.button(
                caption, rect, activate, primary=number == 0, shortcut=shortcuts.get(caption)
            )
        note = f"Seed {self.match.plan.seed}. If you leave, Continue returns here until you quit."
        block = canvas.paragraph([Run(note, Style(colour=palette.MUTED))], 360, centred=True)
        canvas.place(block, (_PANEL.left + 236, _PANEL.bottom - 90))
        side = FRect(_PANEL.left + 480, _PANEL.top + 76, _PANEL.width - 536, 52)
        if self._seat is None:
            canvas.text(
                "You are watching this match.", (side.centerx, _PANEL.centery), Style(28), "centre"
            )
        else:
            self._compose_seat(canvas, side, self._seat)

    def _compose_seat(self, canvas: Canvas, row: FRect, seat: int) -> None:
        match = self.match
        heading = f"Standing orders for {self._seats[seat]}"
        if len(self._seats) > 1:
            ornaments.heading(canvas, heading, row.midleft, row.width - 260)
            numbers = {other: f"Seat {other + 1}" for other in self._seats}
            self.stepper(
                "seat", (row.right - 240, row.top, 240, row.height), numbers, seat, self._turn_to
            )
        else:
            ornaments.heading(canvas, heading, row.midleft, row.width)
        for number, order in enumerate(match.info.orders, 1):
            standing = order.key in match.seats[seat].orders
            change = functools.partial(match.set_order, seat, order.key)
            self.row(
                order.label,
                row.move(0, 62 * number),
                {False: "Off", True: "On"},
                standing,
                change,
                width=240,
            )
        left = FRect(row.left, _PANEL.bottom - 112, 450, 64)
        if match.seats[seat].is_human:
            self.button(
                "Let the computer play", left, functools.partial(self._seat_as, seat, _STAND_IN)
            )
        else:
            self.button("Take the seat back", left, functools.partial(self._seat_as, seat, HUMAN))
        concede = functools.partial(
            self.app.push, _ConcedeScene(self.app, self._table, match, seat)
        )
        over = "The match is already decided." if match.outcome else None
        self.button("Concede", (row.right - 260, left.top, 260, 64), concede, refusal=over)

    def _turn_to(self, seat: int) -> None:
        self._seat = seat
        self.app.refresh()

    def _seat_as(self, seat: int, level: str) -> None:
        self.match.set_level(seat, level)
        self.back()


class _ConcedeScene(Menu):
    def __init__(self, app: App, table: Painter, match: Match, seat: int) -> None:
        super().__init__(app, dimmed(table))
        self._match, self._seat = match, seat

    def compose(self, canvas: Canvas) -> None:
        panel = around(STAGE.center, 820, 280)
        ornaments.panel(canvas, panel)
        ornaments.banner(canvas, "Concede?", panel.midtop, 400, size=34)
        warning = f"{shortened(self._match.seats[self._seat].name)} loses, and cannot come back in."
        canvas.text(warning, (panel.centerx, panel.top + 96), Style(30), "centre", panel.width - 60)
        self.button(
            "Fight on",
            around((panel.centerx - 180, panel.bottom - 80), 300, 64),
            self.back,
            primary=True,
        )
        self.button(
            "Concede", around((panel.centerx + 180, panel.bottom - 80), 300, 64), self._concede
        )

    def _concede(self) -> None:
        self._match.concede(self._seat)
        self.app.pop(2)
