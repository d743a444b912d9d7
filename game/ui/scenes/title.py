"""The first screen."""

import itertools
from collections.abc import Callable
from pathlib import Path

from game import __version__
from game.match.campaign import stored_campaigns
from game.storage.kept_file import written_at
from game.storage.saves import to_continue
from game.ui import palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.scenes.choice import ChoiceScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.loading import open_campaign, open_file
from game.ui.scenes.matches import MatchesScene
from game.ui.scenes.menu import Menu
from game.ui.scenes.school import SchoolScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table import sit_down
from game.ui.text import bold


class TitleScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, lambda canvas: canvas.cover("scenes/title"))

    def compose(self, canvas: Canvas) -> None:
        app = self.app
        entries: dict[str, Callable[[], None]] = {}
        if resume := self._what_to_continue():
            entries["Continue"] = resume
        entries["Play"] = lambda: app.push(ChoiceScene(app))
        entries["School"] = lambda: app.push(SchoolScene(app))
        entries["Matches"] = lambda: app.push(MatchesScene(app))
        entries["Settings"] = lambda: app.push(SettingsScene(app))
        entries["Credits"] = lambda: app.push(CreditsScene(app))
        entries["Quit"] = app.quit
        pitch = min(80, 490 / len(entries))
        for number, (caption, activate) in enumerate(entries.items()):
            rect = around(
                (STAGE.centerx, 690 + (number - (len(entries) - 1) / 2) * pitch), 320, pitch - 20
            )
            canvas.glow(rect.move(4, 8), "#140602b0", 16)
            self.button(caption, rect, activate, primary=number == 0)
        canvas.text(
            f"Version {__version__}", (STAGE.centerx, 958), bold(colour=palette.INK), "centre"
        )

    def _what_to_continue(self) -> Callable[[], None] | None:
        """The match or series that was played last, of those that are unfinished."""
        app = self.app
        if audience := app.unfinished:
            return lambda: sit_down(app, audience)
        known = itertools.chain(filter(None, [app.campaign]), stored_campaigns())
        campaign, path = next((c for c in known if not c.series.outcome), None), to_continue()
        if campaign and (campaign.save_failure or not (path and _later(path, campaign.file.path))):
            return lambda: open_campaign(app, campaign)
        return (lambda: open_file(app, path)) if path else None

    def back(self) -> None:
        """There is nothing behind the title."""


def _later(path: Path, other: Path | None) -> bool:
    return other is not None and written_at(path) > written_at(other)
