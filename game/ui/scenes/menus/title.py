"""The first screen."""

from collections.abc import Callable, Sequence

from game import __version__
from game.rules.rome.info import ROME
from game.storage.unfinished import to_continue
from game.ui.drawing import palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import bold
from game.ui.forms.dialog import Choice
from game.ui.forms.menu import Menu
from game.ui.input.intents import Command
from game.ui.scenes.menus.choice import ChoiceScene
from game.ui.scenes.menus.credits import CreditsScene
from game.ui.scenes.menus.matches import MatchesScene
from game.ui.scenes.menus.school import SchoolScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.shell.app import App

_WIDTH, _PITCH, _GAP, _LAST_ROW = 420, 80, 22, 896
_PAIR = (211, 187)
"""The first of two in a row is nearer the middle, so that a step down comes to it."""
_WELCOME = "New here? Begin with this."


class TitleScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, lambda canvas: canvas.cover("scenes/title"))

    def compose(self, canvas: Canvas) -> None:
        app, resume = self.app, self._what_to_continue()
        road = Choice("rome", ROME.name, lambda: app.go.choose_series(ROME))
        rows = [
            *([[Choice("continue", "Continue", resume)]] if resume else []),
            [road],
            [
                Choice("play", "Play", lambda: app.push(ChoiceScene(app))),
                Choice("trials", "Trials", app.go.choose_trial),
            ],
            [
                Choice("school", "School", lambda: app.push(SchoolScene(app))),
                Choice("matches", "Matches", lambda: app.push(MatchesScene(app))),
            ],
            [
                Choice("settings", "Settings", lambda: app.push(SettingsScene(app))),
                Choice("credits", "Credits", lambda: app.push(CreditsScene(app))),
            ],
            [Choice("quit", "Quit", app.go.quit)],
        ]
        for number, row in enumerate(rows):
            y = _LAST_ROW - _PITCH * (len(rows) - 1 - number)
            self._compose_row(canvas, y, row, is_first=number == 0)
        if not resume and not app.sitting.school.lessons and not app.sitting.school.results:
            place = (STAGE.centerx, _LAST_ROW - _PITCH * len(rows) + 6)
            canvas.text(_WELCOME, place, bold(28, palette.INK), "centre", _WIDTH)
        canvas.text(
            f"Version {__version__}", (STAGE.centerx, 958), bold(colour=palette.INK), "centre"
        )

    def _compose_row(self, canvas: Canvas, y: float, row: Sequence[Choice], is_first: bool) -> None:
        left = STAGE.centerx - _WIDTH / 2
        widths = (_WIDTH,) if len(row) == 1 else _PAIR
        for (entry, caption, activate), width in zip(row, widths, strict=True):
            rect = around((left + width / 2, y), width, _PITCH - _GAP + 10 * is_first)
            left = rect.right + _GAP
            canvas.glow(rect.move(4, 8), "#140602b0", 16)
            # With its own key, a match is three inputs away without a mouse too.
            shortcut = Command.VERB_1 if entry == "play" else None
            self.button(entry, caption, rect, activate, primary=is_first, shortcut=shortcut)

    def _what_to_continue(self) -> Callable[[], None] | None:
        """The match or series that was played last, of those that are unfinished."""
        go, campaign = self.app.go, self.app.sitting.campaign
        if saver := self.app.sitting.unfinished:
            return lambda: go.sit_down(saver)
        if campaign and campaign.save_failure:
            return lambda: go.resume_series(campaign)
        path = to_continue()
        return (lambda: go.open_file(path)) if path else None

    def back(self) -> None:
        """There is nothing behind the title."""
