"""Opens a match's file in the window, or says why not."""

from collections.abc import Callable
from pathlib import Path

from game.match.audience import Audience
from game.match.checking import check_file
from game.match.loading import DamagedMatchError, Loaded, load_match
from game.rules.errors import FileError
from game.rules.telling import count
from game.storage.maps import maps_folder
from game.ui.app import App
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.menu import wall
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import sit_down
from game.ui.text import shortened


def open_file(app: App, path: Path) -> None:
    if path.suffix.lower() in (".tmx", ".tmj"):
        _judge_map(app, path)
        return
    if app.unfinished:
        app.unfinished.save_now()  # it may be the very match that is being opened
    try:
        loaded = load_match(path)
    except DamagedMatchError as damage:
        _offer_valid_part(app, damage)
    else:
        open_loaded(app, loaded)


def open_loaded(app: App, loaded: Loaded) -> None:
    """Continue an unfinished match, and show a finished one."""
    if loaded.match.outcome and not loaded.unseen:
        app.push(ReplayScene(app, loaded.match))
        if not loaded.match.beats:
            kept = "only its last position, Chronicle and Result"
            app.notice.show(f"This match was played under older rules: it has {kept}.", 8)
    else:
        sit_down(app, Audience.returning_to(loaded))


def _judge_map(app: App, path: Path) -> None:
    try:
        words = f"It is {check_file(path)}. Set-up offers it once it is in {maps_folder()}"
    except FileError as error:
        words = str(error)
    app.push(DialogScene(app, wall, "A map", words, {"Back": app.pop}))


def _offer_valid_part(app: App, damage: DamagedMatchError) -> None:
    name, cause = shortened(damage.path.name, 80), shortened(damage.cause, 250)
    words = f"{name}: {cause}.\nThe file has been left as it was."
    choices: dict[str, Callable[[], object]] = {"Back": app.pop}
    if part := damage.valid_part:

        def accept() -> None:
            app.pop()
            open_loaded(app, part)

        words += f" {count(part.match.decision, 'move')} can be recovered into a new save."
        choices = {"Recover": accept} | choices
    app.push(DialogScene(app, wall, "This file cannot be opened", words, choices))
