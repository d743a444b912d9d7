"""The arenas: those that ship, and the Tiled maps in the user's `maps` folder."""

import contextlib
import functools
import os
import re
from pathlib import Path
from typing import Final, NamedTuple

from game.rules.errors import FileError, SetupError
from game.rules.floorplan import NO_PLAN, FloorPlan, MapArt
from game.rules.info import GameInfo
from game.rules.registry import GAMES
from game.storage.folders import MAPS, user_folder
from game.storage.kept_file import previous_copy
from game.storage.tiled.documents import is_tileset
from game.storage.tiled.plans import read_plan
from game.storage.writing import write_atomically

SUFFIXES: Final = (".tmx", ".tmj", ".json", ".xml")

_TEMPLATES = "templates"
_LONGEST_CAPTION = 20
_WIDEST_HEX_MAP = 25


class MapPictures(NamedTuple):
    art: MapArt | None = None
    faults: tuple[str, ...] = ()
    """One for each picture that could not be used."""


def maps_folder() -> Path:
    return user_folder() / "maps"


def shipped_maps(info: GameInfo) -> list[str]:
    """The names of the game's own arenas, the default first."""
    names = sorted(path.stem for path in (MAPS / info.id).glob("*.tmx"))
    return sorted(names, key=lambda name: name != info.default_map)


def arena_choices(info: GameInfo) -> dict[str, str]:
    """What the set-up screen offers: a title for each source that `load_plan` takes.

    A faulty map is offered too, so that choosing it tells its maker what is wrong.
    """
    choices = {name: load_plan(info, name).name for name in shipped_maps(info)}
    for path in _own_maps():
        with contextlib.suppress(FileError):
            if game_of(path) is not info:
                continue
        try:
            title = load_plan(info, path).name
            choices[str(path)] = _caption(path.stem if title in choices.values() else title)
        except FileError:
            choices[str(path)] = _caption(f"Faulty: {path.stem}")
    return choices


def load_plan(info: GameInfo, source: str | Path | None = None) -> FloorPlan:
    """The plan of a shipped arena, by name, or of a map file; checked for this game."""
    if not info.default_map:
        if source:
            raise SetupError(f"{info.name} has no board, so it takes no map")
        return NO_PLAN
    source = source or info.default_map
    if source in shipped_maps(info):
        return _shipped_plan(info.id, source)
    return _checked_plan(info, _own_map(info, source))


def load_art(info: GameInfo, source: str | Path | None) -> MapPictures:
    """The pictures of the arena that `load_plan` gives. Those that ship have none."""
    if not source or source in shipped_maps(info):
        return MapPictures()
    from game.storage.tiled.art import read_art  # Pillow loads only for a map that may need it

    plan = load_plan(info, source)
    return MapPictures(*read_art(_own_map(info, source), plan))


def game_of(path: Path) -> GameInfo:
    """The game whose tiles a map uses most."""
    try:
        plan = read_plan(path, kinds := {kind for info in GAMES.values() for kind in info.tiles})
    except FileError as error:
        raise FileError(f"{path}: {error}") from error
    if not plan.tiles:
        raise FileError(
            f"{path}: none of its tiles has one of our classes ({', '.join(sorted(kinds))});"
            " set a tile's Class in its tileset"
        )
    return max(GAMES.values(), key=lambda info: sum(t.kind in info.tiles for t in plan.tiles))


def furnish_maps_folder() -> None:
    """Give the `maps` folder whichever it lacks of our tilesets and arenas to start from."""
    # Where nothing can be written, the first save says so.
    with contextlib.suppress(OSError):
        for tileset in (MAPS / "tiles").glob("*.tsx"):
            _set_aside_if_older(tileset)
        for source in MAPS.glob("*/*"):
            kept_in = _TEMPLATES if source.suffix == ".tmx" else source.parent.name
            copy = maps_folder() / kept_in / source.name
            if not (copy.exists() and copy.stat().st_size):
                write_atomically(copy, source.read_bytes())


def _set_aside_if_older(tileset: Path) -> None:
    """A copy with fewer tiles is an earlier release's, and today's templates would not open."""
    copy = maps_folder() / "tiles" / tileset.name
    if copy.is_file() and 0 < _tile_count(copy) < _tile_count(tileset):
        for old in filter(Path.exists, (copy.with_suffix(".png"), copy)):
            old.replace(previous_copy(old))


def _tile_count(tileset: Path) -> int:
    found = re.search(rb'tilecount="(\d{1,9})"', tileset.read_bytes())
    return int(found[1]) if found else 0


def _own_map(info: GameInfo, source: str | Path) -> Path:
    own = (path for path in _own_maps() if str(source) in (path.name, path.stem))
    path = Path(source) if os.path.lexists(source) else next(own, None)
    if path is None:
        arenas = ", ".join(shipped_maps(info))
        raise FileError(f"{source}: no such map file; the arenas of {info.name} are {arenas}")
    return path


def _own_maps() -> list[Path]:
    folder = maps_folder()
    try:
        paths = [*folder.glob("*"), *(path for game in GAMES for path in (folder / game).glob("*"))]
    except OSError:
        return []
    named = (p for p in paths if p.suffix.lower() in SUFFIXES and not p.name.startswith("."))
    return sorted(path for path in named if not is_tileset(path))


def _caption(title: str) -> str:
    words = "".join(sign if sign.isprintable() else "?" for sign in title)
    return words if len(words) <= _LONGEST_CAPTION else f"{words[: _LONGEST_CAPTION - 1]}…"


@functools.cache
def _shipped_plan(game: str, name: str) -> FloorPlan:
    return _checked_plan(GAMES[game], MAPS / game / f"{name}.tmx")


def _checked_plan(info: GameInfo, path: Path) -> FloorPlan:
    try:
        plan = read_plan(path, info.tiles)
        _check_span(plan)
        info.check_plan(plan)
    except (FileError, SetupError) as error:
        raise FileError(f"{path}: {error}") from error
    return plan


def _check_span(plan: FloorPlan) -> None:
    """The whole arena is fitted to the screen, where more hexes would be too small to choose."""
    sides = zip(*(tile.cell for tile in plan.tiles), strict=True)
    spans = [max(side) - min(side) + 1 for side in sides]
    if plan.orientation == "hexagonal" and max(spans, default=0) > _WIDEST_HEX_MAP:
        raise SetupError(
            f"it spans {spans[0]} by {spans[1]} hexes, and the screen has room for"
            f" {_WIDEST_HEX_MAP} by {_WIDEST_HEX_MAP}"
        )
