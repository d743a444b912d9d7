"""Says whether a file, or a mod's folder, is sound."""

from pathlib import Path
from typing import Any

from game.match.campaign import Campaign
from game.match.file_kinds import FileKind, json_fields, kind_of
from game.match.loading import load_match
from game.match.modding import blaming, load_mod, try_everything
from game.match.simulate import Batch
from game.match.transcript import describe
from game.rules.errors import FileError, SetupError
from game.rules.floorplan import NO_PLAN
from game.rules.info import Opening
from game.rules.log_text import count, listed
from game.rules.mods.mod import Mod, modded
from game.rules.options import resolve
from game.rules.registry import GAMES, SERIES
from game.storage import roster, school
from game.storage.gladiator_files import import_gladiator
from game.storage.maps import game_of, load_art, load_plan
from game.storage.mod_files import check_look_names, check_picture_names


def check_file(path: Path) -> str:
    """What a sound file is. A faulty one raises a `FileError` that names it."""
    if path.is_dir() or path.name.lower() == "mod.toml":
        return _check_mod(path if path.is_dir() else path.parent)
    match kind := kind_of(path):
        case FileKind.MAP:
            return _check_map(path)
        case FileKind.GLADIATOR_FILE:
            return f"a sound gladiator for The Duel, {import_gladiator(path).name}"
        case FileKind.MATCH:
            return f"a sound match of {describe(load_match(path).match)}"
        case FileKind.TILESET:
            return "a tileset, which is checked with the map that uses it"
    try:
        if kind is FileKind.SERIES:
            campaign = Campaign.load(path)
            played = count(campaign.played, "match", "matches")
            return f"a sound series, {campaign.info.name}, after {played}"
        if kind is FileKind.SCHOOL:
            return f"a sound school, with {count(len(school.read_school(path).results), 'result')}"
        return _check_gladiators(json_fields(path))
    except (FileError, SetupError) as error:
        raise FileError(f"{path}: {error}") from error


def _check_map(path: Path) -> str:
    info = game_of(path)
    plan, (art, faults) = load_plan(info, path.absolute()), load_art(info, path.absolute())
    verdict = f"a sound arena for {info.name}, {plan.name}" + ", with its own pictures" * bool(art)
    if faults:
        return f"{verdict}; our floor stands in for what cannot be used: {'; '.join(faults[:3])}"
    return verdict


def _check_mod(folder: Path) -> str:
    mod = load_mod(folder)
    try:
        try_everything(mod)
        _play_its_series(mod)
        check_picture_names(mod)
        check_look_names(mod)
    except FileError as error:
        raise FileError(f"{folder}: {error}") from error
    changed = listed([*mod.changes, *["pictures"] * bool(mod.folder)]) or "nothing"
    return f"a sound mod, {mod.name}, which changes {changed}"


def _play_its_series(mod: Mod) -> None:
    """One with data of its own is played through, at random."""
    with modded((mod,)), blaming((mod,)):
        for info in SERIES.values():
            if any(key.startswith(f"{info.id}/") for key in mod.changes):
                opening = Opening(info.players[0], resolve(info.options, {}), NO_PLAN)
                Batch(info.id, opening, ("random",) * opening.players, 1, 0).play(0)


def _check_gladiators(fields: dict[str, Any]) -> str:
    """A roster, or one gladiator by himself."""
    readers = {info.id: o.read for info in GAMES.values() for o in info.options if o.read}
    if "class" in fields:
        readers["sands"](fields)
        return "a sound gladiator"
    version, lists = fields.get("format"), fields["gladiators"]
    if isinstance(version, int) and version > roster.FORMAT:
        raise SetupError(f"it is from a newer Munera (format {version})")
    if version is None or not isinstance(lists, dict):
        raise SetupError("it is not a roster")
    for game, gladiators in lists.items():
        if game not in readers or not isinstance(gladiators, list):
            raise SetupError(f"it has no list of gladiators under {game[:40]!r}")
        for number, gladiator in enumerate(gladiators, 1):
            try:
                readers[game](gladiator)
            except SetupError as error:
                raise SetupError(f"gladiator {number}: {error}") from error
    return f"a sound roster of {count(sum(map(len, lists.values())), 'gladiator')}"
