"""Hides the table while the screen passes from one person to another."""

from game.match.hot_seat import HandOver
from game.match.saver import MatchSaver
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Style
from game.ui.forms.menu import Menu, wall
from game.ui.playback.director import Director
from game.ui.scenes.match.pause import PauseScene
from game.ui.shell.app import App
from game.ui.widgets.log import LogReader

_PANEL = around((STAGE.centerx, 620), 900, 480)


class HandOverScene(Menu):
    PAUSE_SECONDS = 0.6
    """Longer than a double click, so that the last player's hand cannot dismiss it."""

    def __init__(
        self, app: App, director: Director, saver: MatchSaver, hand_over: HandOver
    ) -> None:
        super().__init__(app)
        self._director, self._saver, self._seat = director, saver, hand_over.seat
        page = _PANEL.inflate(-80, -110).move(0, 28)
        self._recap = LogReader(page, hand_over.recap, director.contestants)

    @property
    def seat_asked(self) -> int | None:
        return self._seat

    def compose(self, canvas: Canvas) -> None:
        name, team = self._director.contestants[self._seat]
        canvas.place(
            self._director.table.portrait(self._seat, canvas.px(190)), (STAGE.centerx, 150)
        )
        ornaments.banner(canvas, f"Pass to {name}", (STAGE.centerx, 296), 700, team.colour, 38)
        ornaments.panel(canvas, _PANEL)
        ornaments.heading(
            canvas, "Since you last played", (_PANEL.left + 40, _PANEL.top + 44), _PANEL.width - 80
        )
        if not self._recap.lines:
            canvas.text(
                "Nothing yet. Everyone else: look away.", _PANEL.center, Style(28), "centre"
            )
        self.button(
            "take", "Show my table", around((STAGE.centerx, 950), 420, 80), self._take, primary=True
        )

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
