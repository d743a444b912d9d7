"""The first screen."""

from collections.abc import Callable

from game import __version__
from game.storage.saves import to_continue
from game.ui import palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.scenes.choice import ChoiceScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.loading import open_file
from game.ui.scenes.matches import MatchesScene
from game.ui.scenes.menu import Menu
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table import sit_down
from game.ui.text import bold


class TitleScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, lambda canvas: canvas.cover("scenes/title"))

    def compose(self, canvas: Canvas) -> None:
        app = self.app
        entries: dict[str, Callable[[], None]] = {}
        if audience := app.unfinished:
            entries["Continue"] = lambda: sit_down(app, audience)
        elif path := to_continue():
            entries["Continue"] = lambda: open_file(app, path)
        entries["Play"] = lambda: app.push(ChoiceScene(app))
        entries["Matches"] = lambda: app.push(MatchesScene(app))
        entries["Settings"] = lambda: app.push(SettingsScene(app))
        entries["Credits"] = lambda: app.push(CreditsScene(app))
        entries["Quit"] = app.quit
        for number, (caption, activate) in enumerate(entries.items()):
            rect = around((STAGE.centerx, 690 + (number - (len(entries) - 1) / 2) * 80), 320, 58)
            canvas.glow(rect.move(4, 8), "#140602b0", 16)
            self.button(caption, rect, activate, primary=number == 0)
        canvas.text(
            f"Version {__version__}", (STAGE.centerx, 958), bold(colour=palette.INK), "centre"
        )

    def back(self) -> None:
        """There is nothing behind the title."""
