"""Finds mods, and makes sure that the games can be played with them."""

import contextlib
import functools
import importlib
import inspect
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.registry import make_bot
from game.rules.booking import ARMATURAE, Fighter
from game.rules.chance import SeededChance
from game.rules.contract import PUBLIC
from game.rules.data import LOADERS
from game.rules.errors import FileError, MuneraError, SetupError
from game.rules.info import GameInfo, Opening
from game.rules.mods.mod import Mod, Mods, modded
from game.rules.mods.overlay import merged, near_miss, setting, words_in
from game.rules.options import resolve
from game.rules.registry import GAMES, games_of
from game.storage import mod_files
from game.storage.maps import load_plan

_TRIAL_DECISIONS = 40
_TIRO = Fighter("Tiro", ARMATURAE[0], 3, 3, 3, 3)


class Installed(NamedTuple):
    folder: Path
    mod: Mod | None
    fault: str = ""
    about: str = ""


def load_mod(folder: str | Path) -> Mod:
    """From a folder, or the name of one in the user's `mods`. Raises a `FileError`."""
    path = Path(folder)
    if not path.exists() and mod_files.mods_folder() / path in mod_files.mod_folders():
        path = mod_files.mods_folder() / path
    try:
        mod = mod_files.read_mod(path)
        check_mods((mod,))
    except FileError as error:
        raise FileError(f"{folder}: {error}") from error
    return mod


def load_mods(folders: Iterable[str | Path]) -> Mods:
    mods = tuple(map(load_mod, folders))
    if len(mods) > 1:
        check_mods(mods)
    return mods


def installed_for(game_or_series: str) -> Iterator[Installed]:
    """The mods in the user's folder that change it. A faulty one is there if it seems to."""
    owners = {game_or_series, *games_of(game_or_series)}
    for folder in mod_files.mod_folders():
        seems_for = {each for each in (*GAMES, *owners) if (folder / each).is_dir()}
        try:
            if not seems_for or seems_for & owners:
                mod = load_mod(folder)
                if mod.folder or owners & {key.partition("/")[0] for key in mod.changes}:
                    yield Installed(folder, mod, about=mod_files.description_of(folder))
        except FileError as error:
            yield Installed(folder, None, str(error).replace(str(folder), folder.name, 1))


def as_stored(mods: Mods) -> Mods:
    return tuple(replace(mod, folder="") for mod in mods)


def from_stored(mods: Mods) -> Mods:
    """Checked, and each with the pictures of any mod of its name in the user's folder."""
    if not mods:
        return ()
    pictures = {}
    for folder in mod_files.mod_folders():
        with contextlib.suppress(FileError):
            found = mod_files.read_mod(folder)
            pictures[found.name] = found.folder
    for key, table in (each for mod in mods for each in mod.changes.items()):
        if key not in mod_files.data_files():
            raise FileError(f"its mod changes {key[:60]!r}, which no game has")
        mod_files.check_values(table, key)
    check_mods(mods)
    return tuple(replace(mod, folder=pictures.get(mod.name, "")) for mod in mods)


def check_mods(mods: Mods) -> None:
    """Reads all the data of each game that they change, and begins a match of it."""
    changed = {key for mod in mods for key in mod.changes}
    packages = {mod_files.data_files()[key] for key in changed}
    with modded(mods), blaming(mods):
        for package in packages:
            importlib.import_module(package)  # which enters its loaders
        for load in LOADERS:
            parameters = inspect.signature(load).parameters.values()
            if load.__module__.startswith(tuple(packages)) and not parameters:
                load()
        for info in GAMES.values():
            if f"game.rules.{info.id}" in packages:
                _try_out(info, next(_openings(info)), 0)


def try_everything(mod: Mod) -> None:
    """Plays a little at every size of table, with every choice of option and every contract."""
    with modded((mod,)), blaming((mod,)):
        for info in GAMES.values():
            if any(key.startswith(f"{info.id}/") for key in mod.changes):
                for chart in info.charts.values():
                    chart()
                for opening in _openings(info):
                    _try_out(info, opening, _TRIAL_DECISIONS)


def mod_setting(game: str, name: str, value: object, over: Mods) -> Mod:
    """`name` is a file and keys, such as `weapons.scutum.shield_bonus`, as `over` has them."""
    steps, known = name.split("."), mod_files.data_files()
    owner = (
        steps.pop(0)
        if steps[0] in GAMES
        else games_of(game)[0]
        if len(games_of(game)) == 1
        else game
    )
    key = f"{owner}/{steps[0] if steps else ''}.toml"
    try:
        if owner not in (game, *games_of(game)):
            raise SetupError(f"{owner} is not being played, so it would change nothing")
        if key not in known or len(steps) < 2:
            stems = [Path(each).stem for each in known if each.startswith(f"{owner}/")]
            raise SetupError(f"it takes FILE.KEY, and the files are {', '.join(stems)}")
        changes = (mod.changes[key] for mod in over if key in mod.changes)
        data = functools.reduce(merged, changes, mod_files.own_data(key))
        change = setting(data, steps[1:], value)
        mod_files.check_values(change, key)
    except MuneraError as error:
        raise SetupError(f"--set {name}: {error}") from error
    return Mod(f"{name}={value}", {key: change})


def _openings(info: GameInfo) -> Iterator[Opening]:
    """The usual one comes first."""
    for players in info.players:
        yield Opening(players, resolve(info.options, {}), load_plan(info))
    for option in info.options:
        for value in option.choices:
            yield Opening(players, resolve(info.options, {option.key: value}), load_plan(info))
    if booking := info.booking:
        for contract in booking.contracts().values():
            options, arena, position, extras = booking.stage(
                contract, [_TIRO] * contract.party, _TIRO
            )
            seats = contract.party + len(extras) + 1
            yield Opening(seats, resolve(info.options, options), load_plan(info, arena), position)


def _try_out(info: GameInfo, opening: Opening, decisions: int) -> None:
    chance, bot = SeededChance(0), make_bot(info.id, "veteran")
    state = info.start(opening, chance)
    while state.to_act is not None and state.decision < decisions:
        action = bot.choose(state.view(state.to_act))
        state.apply(action, chance, lambda event: info.narrate(event, state.view(PUBLIC)))


@contextlib.contextmanager
def blaming(mods: Mods) -> Iterator[None]:
    """The rules trust their data, so whatever goes wrong under a mod is the mod's fault."""
    try:
        yield
    except MuneraError as error:
        raise FileError(f"{error}{_misspelling(str(error), mods)}") from error
    except Exception as error:
        files = ", ".join(key for mod in mods for key in mod.changes)
        hint = _misspelling(repr(error), mods)
        raise FileError(f"{files}: a match cannot be played with it ({error!r}){hint}") from error


def _misspelling(message: str, mods: Mods) -> str:
    """For a word that the message quotes, and that only a mod has."""
    if "did you mean" in message:
        return ""
    owners = tuple({key.partition("/")[0] + "/" for mod in mods for key in mod.changes})
    own = words_in(
        [mod_files.own_data(key) for key in mod_files.data_files() if key.startswith(owners)]
    )
    strange = words_in([mod.changes for mod in mods]) - own
    quoted = (word for word in re.findall(r"'([^']+)'", message) if word in strange)
    return near_miss(next(quoted, ""), own | strange)
