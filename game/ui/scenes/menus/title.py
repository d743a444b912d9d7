"""The first screen."""

from collections.abc import Callable

from game import __version__
from game.storage.unfinished import to_continue
from game.ui.drawing import palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import bold
from game.ui.forms.dialog import Choice
from game.ui.forms.menu import Menu
from game.ui.scenes.menus.choice import ChoiceScene
from game.ui.scenes.menus.credits import CreditsScene
from game.ui.scenes.menus.matches import MatchesScene
from game.ui.scenes.menus.school import SchoolScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.shell.app import App


class TitleScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, lambda canvas: canvas.cover("scenes/title"))

    def compose(self, canvas: Canvas) -> None:
        app = self.app
        resume = self._what_to_continue()
        entries = [
            *([Choice("continue", "Continue", resume)] if resume else []),
            Choice("play", "Play", lambda: app.push(ChoiceScene(app))),
            Choice("school", "School", lambda: app.push(SchoolScene(app))),
            Choice("matches", "Matches", lambda: app.push(MatchesScene(app))),
            Choice("settings", "Settings", lambda: app.push(SettingsScene(app))),
            Choice("credits", "Credits", lambda: app.push(CreditsScene(app))),
            Choice("quit", "Quit", app.go.quit),
        ]
        pitch = min(80, 490 / len(entries))
        for number, (entry, caption, activate) in enumerate(entries):
            rect = around(
                (STAGE.centerx, 690 + (number - (len(entries) - 1) / 2) * pitch), 320, pitch - 20
            )
            canvas.glow(rect.move(4, 8), "#140602b0", 16)
            self.button(entry, caption, rect, activate, primary=number == 0)
        canvas.text(
            f"Version {__version__}", (STAGE.centerx, 958), bold(colour=palette.INK), "centre"
        )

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
