"""Opens the file of a match or a series in the window, or says why not."""

import contextlib
from pathlib import Path

from game.match.campaign import Campaign
from game.match.checking import check_file
from game.match.file_kinds import FileKind, file_to_open, kind_of
from game.match.loading import DamagedMatchError, Loaded, load_match
from game.match.saver import MatchSaver
from game.rules.errors import FileError
from game.rules.log_text import count
from game.rules.registry import GAMES
from game.storage import unfinished
from game.storage.kept_file import previous_copy
from game.storage.maps import maps_folder
from game.ui.drawing.text import shortened
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import wall
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of

_CANNOT_OPEN = "This file cannot be opened"


def open_file(app: App, path: Path) -> None:
    path = file_to_open(path)
    kind = kind_of(path)
    if kind in (FileKind.MAP, FileKind.TILESET):
        _judge_map(app, path, kind)
    elif kind is FileKind.SERIES:
        _open_series(app, path)
    elif not any(screens_of(game).lineup(app).take_file(path) for game in GAMES):
        _open_match(app, path)


def open_loaded(app: App, loaded: Loaded) -> None:
    """Continue an unfinished match, and show a finished one."""
    if loaded.match.outcome and not loaded.unseen:
        app.go.watch(loaded.match)
        if not loaded.match.beats:
            kept = "only its last position, Chronicle and Result"
            app.notice.show(f"This match was played under older rules: it has {kept}.", 8)
    else:
        app.go.sit_down(MatchSaver.returning_to(loaded))


def resume_series(app: App, campaign: Campaign) -> None:
    in_hand = app.sitting.unfinished
    if in_hand and campaign.awaits(in_hand.match):
        app.go.sit_down(in_hand)
        return
    try:
        loaded = load_match(path) if (path := campaign.match_under_way) else None
    except DamagedMatchError as damage:
        anew = Choice("anew", "Fight it anew", lambda: app.go.start_leg(campaign))
        without = Choice("without", "Go on without it", lambda: app.go.make_camp(campaign))
        _offer_valid_part(app, damage, without if campaign.info.forfeit else anew)
        return
    if loaded and campaign.awaits(loaded.match):
        # If it is over, its result comes up at once.
        app.go.sit_down(MatchSaver.returning_to(loaded))
    else:
        app.go.make_camp(campaign)


def _open_match(app: App, path: Path) -> None:
    in_hand = app.sitting.unfinished
    app.sitting.save_match()  # it may be the very match that is being opened
    if in_hand and in_hand.failure and in_hand.path == path:
        app.go.sit_down(in_hand)
        return
    try:
        loaded = load_match(path)
    except DamagedMatchError as damage:
        _offer_valid_part(app, damage, _back(app))
    else:
        open_loaded(app, loaded)


def _open_series(app: App, path: Path) -> None:
    in_hand = app.sitting.campaign
    if in_hand and in_hand.save_failure and in_hand.file.path == path:
        app.go.resume_series(in_hand)
        return
    try:
        campaign = Campaign.load(path)
    except FileError as error:
        choices, words = [_back(app)], _untouched(path, str(error))
        with contextlib.suppress(FileError):
            earlier = Campaign.load(previous_copy(path))

            def recover() -> None:
                earlier.save()
                app.go.resume_series(earlier)

            choices.insert(0, Choice("recover", "Recover", recover))
            words += " Its previous copy can be recovered into a new save."
        _tell_of_damage(app, path, words, choices)
    else:
        app.go.resume_series(campaign)


def _judge_map(app: App, path: Path, kind: FileKind) -> None:
    try:
        words = f"It is {check_file(path)}."
        if kind is FileKind.MAP:
            words += f" Set-up offers it once it is in {maps_folder()}"
    except FileError as error:
        words = str(error)
    app.push(DialogScene(app, wall, "A map", words, [_back(app)]))


def _offer_valid_part(app: App, damage: DamagedMatchError, otherwise: Choice) -> None:
    choices, words = [otherwise], _untouched(damage.path, damage.cause)
    if part := damage.valid_part:

        def recover() -> None:
            app.pop()
            open_loaded(app, part)

        words += f" {count(part.match.decision, 'move')} can be recovered into a new save."
        choices.insert(0, Choice("recover", "Recover", recover))
    _tell_of_damage(app, damage.path, words, choices)


def _tell_of_damage(app: App, path: Path, words: str, choices: list[Choice]) -> None:
    """The lists still have the file, but Continue must not lead here for ever."""
    unfinished.note(path, unfinished=False)
    app.push(DialogScene(app, wall, _CANNOT_OPEN, words, choices))


def _back(app: App) -> Choice:
    return Choice("back", "Back", app.pop)


def _untouched(path: Path, cause: str) -> str:
    return (
        f"{shortened(path.name, 80)}: {shortened(cause, 250)}.\nThe file has been left as it was."
    )
