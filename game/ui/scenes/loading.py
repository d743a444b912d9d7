"""Opens a match's file in the window, or says why not."""

from collections.abc import Callable
from pathlib import Path

from game.match.audience import Audience
from game.match.loading import DamagedMatchError, Loaded, load_match
from game.rules.telling import count
from game.ui.app import App
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.menu import wall
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import sit_down
from game.ui.text import shortened


def open_file(app: App, path: Path) -> None:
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
    if loaded.match.outcome:
        app.push(ReplayScene(app, loaded.match))
    else:
        sit_down(app, Audience.returning_to(loaded))


def _offer_valid_part(app: App, damage: DamagedMatchError) -> None:
    name, cause = shortened(damage.path.name, 80), shortened(damage.cause, 250)
    words = f"{name}: {cause}.\nThe file has been left as it was."
    choices: dict[str, Callable[[], object]] = {"Back": app.pop}
    if part := damage.valid_part:

        def accept() -> None:
            app.pop()
            open_loaded(app, part)

        words += f" A copy can be made of the sound part: {count(part.match.decision, 'move')}."
        choices = {"Open the sound part": accept} | choices
    app.push(DialogScene(app, wall, "This file cannot be opened", words, choices))
