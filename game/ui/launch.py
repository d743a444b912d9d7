"""Opens the window."""

import pygame
from msgspec.structs import replace

from game.match.seats import MatchPlan
from game.rules.errors import MuneraError
from game.storage.settings import Speed
from game.ui.app import App
from game.ui.scenes.table import start_match
from game.ui.scenes.title import TitleScene


def open_window(plan: MatchPlan | None = None, speed: Speed | None = None) -> None:
    """Run until the player quits, from the title screen or from the table of `plan`."""
    try:
        app = App()
    except pygame.error as error:
        raise MuneraError(f"no window could be opened: {error}") from error
    try:
        if speed:
            app.settings = replace(app.settings, speed=speed)
        app.push(TitleScene(app))
        if plan:
            start_match(app, plan)
        app.run()
    finally:
        app.close()
