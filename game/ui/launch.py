"""Opens the window, and sees a player through an error that nobody foresaw."""

import sys

import pygame
from msgspec.structs import replace

from game.match.campaign import Campaign
from game.match.loading import Loaded
from game.match.seats import MatchPlan
from game.rules.errors import MuneraError
from game.storage.crashes import log_crash
from game.storage.maps import furnish_maps_folder
from game.storage.mod_files import furnish_mods_folder
from game.storage.settings import Speed
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import wall
from game.ui.scenes.loading import open_loaded
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.routes import Routes
from game.ui.shell.app import App

_APOLOGY = "Something went wrong"


def open_window(
    match: MatchPlan | Loaded | Campaign | None = None, speed: Speed | None = None
) -> None:
    """Run until the player quits, from the title screen or from the table of `match`."""
    try:
        app = open_app()
    except pygame.error as error:
        raise MuneraError(f"no window could be opened: {error}") from error
    try:
        if speed:
            app.settings = replace(app.settings, speed=speed)
        furnish_maps_folder()
        furnish_mods_folder()
        if isinstance(match, Loaded):
            open_loaded(app, match)
        elif isinstance(match, Campaign):
            app.go.resume_series(match)
        elif match:
            app.go.start_match(match)
        run_guarded(app)
    finally:
        app.close()


def open_app(size: tuple[int, int] | None = None) -> App:
    """At the title screen."""
    app = App(Routes, size)
    app.push(TitleScene(app))
    return app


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
            choices = [Choice("title", "Title", app.pop), Choice("quit", "Quit", app.go.quit)]
            apology = DialogScene(app, wall, _APOLOGY, report, choices)
            app.return_to_title(apology)


def _rescue(app: App) -> str:
    if not app.sitting.unfinished:
        return ""
    return (app.sitting.save_match() or "Your match is saved, and Continue returns to it.") + " "
