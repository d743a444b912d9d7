"""Hides every secret while the screen passes from one person to another."""

import functools
from collections.abc import Hashable

from pygame import FRect

from game.match.hot_seat import HandOver
from game.match.saver import MatchSaver
from game.rules.contract import Action
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style
from game.ui.forms.menu import Menu, wall
from game.ui.input.intents import Command
from game.ui.playback.director import HAND_OVER_SECONDS, Director
from game.ui.scenes.match.pause import PauseScene
from game.ui.shell.app import App
from game.ui.widgets.log import LogReader

_WHOLE_SCREEN = FRect(STAGE.centerx - 450, 55, 900, 935)
_MENU = FRect(24, STAGE.bottom - 72, 160, 50)
_ABOVE_PANEL, _BUTTON_PITCH, _WIDEST_BANNER = 325, 100, 700


class HandOverScene(Menu):
    PAUSE_SECONDS = HAND_OVER_SECONDS

    def __init__(
        self, app: App, director: Director, saver: MatchSaver, hand_over: HandOver
    ) -> None:
        table = director.table
        super().__init__(app, table.paint_recap if table.RECAP_WORDS else wall)
        self._director, self._saver, self._seat = director, saver, hand_over.seat
        up_to_date = director.hot_seat.shown == director.match.beats
        self._encore = table.encore() if up_to_date and table.view.to_act == self._seat else None
        self._column = column = table.RECAP_WORDS or _WHOLE_SCREEN
        height = column.height - _ABOVE_PANEL - 30 - _BUTTON_PITCH * (2 if self._encore else 1)
        self._panel = FRect(column.left, column.top + _ABOVE_PANEL, column.width, height)
        page = self._panel.inflate(-80, -110).move(0, 28)
        self._recap = LogReader(page, hand_over.recap, director.contestants)

    @property
    def seat_asked(self) -> int | None:
        return self._seat

    def compose(self, canvas: Canvas) -> None:
        name, team = self._director.contestants[self._seat]
        column, panel = self._column, self._panel
        portrait = self._director.table.portrait(self._seat, canvas.px(190))
        canvas.place(portrait, (column.centerx, column.top + 95))
        width = min(_WIDEST_BANNER, column.width - 70)
        moved_last = self._director.match.steps[-1].seat == self._seat
        words = f"Back to {name}" if moved_last else f"Pass to {name}"
        ornaments.banner(canvas, words, (column.centerx, column.top + 241), width, team.colour, 38)
        ornaments.panel(canvas, panel)
        heading = (panel.left + 40, panel.top + 44)
        ornaments.heading(canvas, "Since you last played", heading, panel.width - 80)
        if not self._recap.lines:
            nothing = [Run("Nothing yet. Everyone else: look away.", Style(28))]
            canvas.place(canvas.paragraph(nothing, panel.width - 80, centred=True), panel.center)
        button = around((column.centerx, column.bottom - 40), 420, 80)
        if self._encore:
            action, caption = self._encore
            again = functools.partial(self._play_in_public, action)
            self.button("again", caption, button.inflate(40, -12), again)
            button = button.move(0, -_BUTTON_PITCH)  # away from the hand that has just thrown
        self.button("take", "Show my table", button, self._take, primary=True)
        self.small_button("menu", "Menu", _MENU, self.back, Command.MENU)

    def default_focus(self) -> Hashable:
        """While everyone is watching, a press made in haste must not uncover anything."""
        return "again" if self._encore else "take"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._recap.draw(canvas)

    def scroll(self, notches: float) -> None:
        self._recap.scroll(notches)

    def back(self) -> None:
        """Back must not uncover the table as anyone, so it opens the menu."""
        self.app.replace(PauseScene(self.app, wall, self._saver, self._seat))

    def _take(self) -> None:
        self._director.hot_seat.hand_over(self._seat)
        self.app.pop()

    def _play_in_public(self, action: Action) -> None:
        self._director.table.animator.let_go(self._seat)
        self._director.match.play(action)
        self.app.pop()
