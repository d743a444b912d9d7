"""Opens the file of a match or a series in the window, or says why not."""

import contextlib
from collections.abc import Callable, Mapping
from pathlib import Path

from game.match.audience import Audience
from game.match.campaign import Campaign
from game.match.checking import check_file
from game.match.loading import DamagedMatchError, Loaded, load_match
from game.rules.errors import FileError
from game.rules.log_text import count
from game.storage.kept_file import previous_copy
from game.storage.maps import maps_folder
from game.storage.series_files import is_series
from game.ui.app import App
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.menu import wall
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import make_camp, sit_down, start_leg
from game.ui.tables.registry import LINEUPS
from game.ui.text import shortened

_CANNOT_OPEN = "This file cannot be opened"


def open_file(app: App, path: Path) -> None:
    if path.suffix.lower() in (".tmx", ".tmj"):
        _judge_map(app, path)
        return
    if any(lineup(app).take_file(path) for lineup in LINEUPS.values()):
        return
    if app.unfinished:
        app.unfinished.save_now()  # it may be the very match that is being opened
    if is_series(path):
        _open_series(app, path)
        return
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


def open_campaign(app: App, campaign: Campaign) -> None:
    """At the table if one of its matches is under way, and otherwise at its camp."""
    app.campaign = campaign
    if app.unfinished and campaign.awaits(app.unfinished.match):
        sit_down(app, app.unfinished)
        return
    try:
        loaded = load_match(path) if (path := campaign.match_under_way) else None
    except DamagedMatchError as damage:
        _offer_valid_part(app, damage, {"Fight it anew": lambda: start_leg(app, campaign)})
        return
    if loaded and campaign.awaits(loaded.match):
        sit_down(app, Audience.returning_to(loaded))  # if it is over, its result comes up at once
    else:
        make_camp(app, campaign)


def _open_series(app: App, path: Path) -> None:
    if app.campaign and app.campaign.save_failure and app.campaign.file.path == path:
        open_campaign(app, app.campaign)
        return
    try:
        campaign = Campaign.load(path)
    except FileError as error:
        choices: dict[str, Callable[[], object]] = {"Back": app.pop}
        words = _untouched(path, str(error))
        with contextlib.suppress(FileError):
            earlier = Campaign.load(previous_copy(path))
            choices = {"Recover": lambda: _recover(app, earlier)} | choices
            words += " Its previous copy can be recovered into a new save."
        app.push(DialogScene(app, wall, _CANNOT_OPEN, words, choices))
    else:
        open_campaign(app, campaign)


def _recover(app: App, campaign: Campaign) -> None:
    campaign.save()
    open_campaign(app, campaign)


def _untouched(path: Path, cause: str) -> str:
    return (
        f"{shortened(path.name, 80)}: {shortened(cause, 250)}.\nThe file has been left as it was."
    )


def _judge_map(app: App, path: Path) -> None:
    try:
        words = f"It is {check_file(path)}. Set-up offers it once it is in {maps_folder()}"
    except FileError as error:
        words = str(error)
    app.push(DialogScene(app, wall, "A map", words, {"Back": app.pop}))


def _offer_valid_part(
    app: App, damage: DamagedMatchError, otherwise: Mapping[str, Callable[[], object]] | None = None
) -> None:
    words = _untouched(damage.path, damage.cause)
    choices: dict[str, Callable[[], object]] = dict(otherwise or {"Back": app.pop})
    if part := damage.valid_part:

        def accept() -> None:
            app.pop()
            open_loaded(app, part)

        words += f" {count(part.match.decision, 'move')} can be recovered into a new save."
        choices = {"Recover": accept} | choices
    app.push(DialogScene(app, wall, _CANNOT_OPEN, words, choices))
