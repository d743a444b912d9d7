"""The menu over a match: its standing orders, and the ways to leave it."""

import functools
from collections.abc import Hashable

from pygame import FRect

from game.ai.registry import STAND_IN
from game.match.saver import MatchSaver
from game.match.seats import HUMAN
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Run, Style, shortened
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import SWITCH, Menu, Painter, dimmed
from game.ui.input.intents import Command
from game.ui.kit.teams import teams_of
from game.ui.scenes.menus.pads import PadsScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.shell.app import App

_PANEL = around((STAGE.centerx, 530), 1400, 760)


class PauseScene(Menu):
    def __init__(
        self, app: App, table: Painter, saver: MatchSaver, asked: int | None, topic: str = ""
    ) -> None:
        """`asked` is the seat that the screen waits for. The match itself may be further on."""
        super().__init__(app, dimmed(table))
        self._saver, self._topic, hot_seat = saver, topic, saver.hot_seat
        self.match = match = hot_seat.match
        theirs = hot_seat.present
        self._seats = {seat: shortened(match.seats[seat].name, 14) for seat in theirs}
        self._seat = next((s for s in (asked, hot_seat.viewer, *theirs) if s in theirs), None)

    def compose(self, canvas: Canvas) -> None:
        app = self.app
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Paused", _PANEL.midtop, 400, size=34)
        teams = teams_of(self.match.seats)
        people = {
            seat: Contestant(name, teams[seat])
            for seat, name in self._seats.items()
            if seat in self.match.people
        }
        entries = [
            Choice("resume", "Resume", self.back),
            Choice("rules", "Rules", lambda: app.go.read_rules(self.match.info, self._topic)),
            Choice("settings", "Settings", lambda: app.push(SettingsScene(app, self.backdrop))),
            Choice("pads", "Gamepads", lambda: app.push(PadsScene(app, self.backdrop, people))),
            Choice("title", "Leave to title", app.return_to_title),
        ]
        shortcuts: dict[Hashable, Command] = {"resume": Command.MENU, "rules": Command.RULES}
        for number, (entry, caption, activate) in enumerate(entries):
            rect = FRect(_PANEL.left + 56, _PANEL.top + 86 + number * 98, 360, 70)
            self.button(
                entry, caption, rect, activate, primary=number == 0, shortcut=shortcuts.get(entry)
            )
        failure = self._saver.failure
        saving = f"This match cannot be saved: {failure}." if failure else "Every move is saved."
        # The seed would give away the deal, or that of a series' later match.
        hidden = self.match.info.has_secrets or self.match.plan.leg
        note = saving if hidden else f"{saving}\nSeed {self.match.plan.seed}"
        block = canvas.paragraph([Run(note, Style(colour=palette.MUTED))], 360, centred=True)
        canvas.place(block, (_PANEL.left + 236, _PANEL.bottom - 112))
        side = FRect(_PANEL.left + 480, _PANEL.top + 76, _PANEL.width - 536, 52)
        if self._seat is None:
            canvas.text(
                "You are watching this match.", (side.centerx, _PANEL.centery), Style(28), "centre"
            )
        else:
            self._compose_seat(canvas, side, self._seat)

    def _compose_seat(self, canvas: Canvas, row: FRect, seat: int) -> None:
        match = self.match
        heading = "Standing orders for " * bool(match.info.orders) + self._seats[seat]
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
                ("order", order.key),
                order.label,
                row.move(0, 62 * number),
                SWITCH,
                standing,
                change,
                width=240,
            )
        if not match.info.orders:
            emblem = around((row.centerx, _PANEL.centery + 6), 440)
            canvas.sprite(f"scenes/game_{match.info.id}", emblem.center, emblem.height)
            ornaments.frame(canvas, emblem, studs=False)
        left = FRect(row.left, _PANEL.bottom - 112, 450, 64)
        if match.seats[seat].is_human:
            self.button(
                "stand_in",
                "Let the computer play",
                left,
                functools.partial(self._seat_as, seat, STAND_IN),
            )
        else:
            self.button(
                "take_back",
                "Take the seat back",
                left,
                functools.partial(self._seat_as, seat, HUMAN),
            )
        concede = functools.partial(self._ask_to_concede, seat)
        self.button("concede", "Concede", (row.right - 260, left.top, 260, 64), concede)

    def _turn_to(self, seat: int) -> None:
        self._seat = seat
        self.app.refresh()

    def _seat_as(self, seat: int, level: str) -> None:
        self.match.set_level(seat, level)
        self.back()

    def _ask_to_concede(self, seat: int) -> None:
        def concede() -> None:
            # Dice still in the tray may have ended it; saying so earlier would give them away.
            if not self.match.outcome:
                self.match.concede(seat)
            self.app.pop(2)

        warning = f"{shortened(self.match.seats[seat].name)} loses, and cannot come back in."
        campaign = self.app.sitting.campaign
        if campaign and campaign.info.forfeit_warning and campaign.awaits(self.match):
            warning = campaign.info.forfeit_warning(campaign.series)
        choices = [Choice("back", "Fight on", self.app.pop), Choice("concede", "Concede", concede)]
        self.app.push(DialogScene(self.app, self.backdrop, "Concede?", warning, choices))
