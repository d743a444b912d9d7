"""Opens the window, and sees a player through an error that nobody foresaw."""

import functools
import sys

import pygame
from msgspec.structs import replace

from game.match.campaign import Campaign
from game.match.loading import Loaded
from game.match.seats import MatchPlan
from game.rules.errors import MuneraError
from game.storage.crashes import log_crash
from game.storage.maps import furnish_maps_folder
from game.storage.settings import Speed
from game.ui.app import App
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.loading import open_campaign, open_file, open_loaded
from game.ui.scenes.menu import wall
from game.ui.scenes.table import start_match
from game.ui.scenes.title import TitleScene

_APOLOGY = "Something went wrong"


def open_window(
    match: MatchPlan | Loaded | Campaign | None = None, speed: Speed | None = None
) -> None:
    """Run until the player quits, from the title screen or from the table of `match`."""
    try:
        app = App()
    except pygame.error as error:
        raise MuneraError(f"no window could be opened: {error}") from error
    try:
        if speed:
            app.settings = replace(app.settings, speed=speed)
        furnish_maps_folder()
        show_title(app)
        if isinstance(match, Loaded):
            open_loaded(app, match)
        elif isinstance(match, Campaign):
            open_campaign(app, match)
        elif match:
            start_match(app, match)
        run_guarded(app)
    finally:
        app.close()


def show_title(app: App) -> None:
    app.on_file_dropped = functools.partial(open_file, app)
    app.push(TitleScene(app))


def run_guarded(app: App) -> None:
    """After an error the window says so and goes on, unless it fails at that too."""
    apology = None
    while app.running:
        try:
            app.run()
        except Exception as error:
            report = f"Munera met an unexpected error. {_rescue(app)}{log_crash(error)}"
            if apology in app.scenes:
                raise MuneraError(report) from error
            print(f"munera: {report}", file=sys.stderr)
            choices = {"Title": app.pop, "Quit": app.quit}
            apology = DialogScene(app, wall, _APOLOGY, report, choices)
            app.return_to_title(apology)


def _rescue(app: App) -> str:
    if not (audience := app.unfinished):
        return ""
    audience.save_now()
    if failure := audience.save_failure:
        return f"Your match could not be saved: {failure}. "
    return "Your match is saved, and Continue returns to it. "
