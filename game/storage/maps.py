"""Reads Tiled maps into floor plans."""

import functools
from pathlib import Path
from typing import Any

from game.rules.errors import FileError, SetupError
from game.rules.floorplan import Cell, FloorPlan, Tile
from game.rules.info import GameInfo
from game.storage.folders import MAPS


def shipped_maps(info: GameInfo) -> list[str]:
    """The names of the game's own arenas, the default first."""
    names = sorted(path.stem for path in (MAPS / info.id).glob("*.tmx"))
    return sorted(names, key=lambda name: name != info.default_map)


def arena_choices(info: GameInfo) -> dict[str, str]:
    """What the set-up screen offers: a title for each source that `load_plan` takes."""
    return {name: load_plan(info, name).name for name in shipped_maps(info)}


def load_plan(info: GameInfo, source: str | Path | None = None) -> FloorPlan:
    """The plan of a shipped arena, by name, or of a map file; checked for this game."""
    source = source or info.default_map
    shipped = source in shipped_maps(info)
    path = MAPS / info.id / f"{source}.tmx" if shipped else Path(source)
    if not path.is_file():
        arenas = ", ".join(shipped_maps(info))
        raise FileError(f"{source}: no such map file; the arenas of {info.name} are {arenas}")
    plan = _read_once(path) if shipped else _read(path)
    try:
        info.check_plan(plan)
    except SetupError as error:
        raise FileError(f"{path}: {error}") from error
    return plan


def _read(path: Path) -> FloorPlan:
    # Importing pytmx imports pygame, which a program that only lists the games need not pay for.
    import pytmx

    try:
        tiled = pytmx.TiledMap(str(path))
        tiles: dict[Cell, Tile] = {}
        for layer in tiled.visible_layers:
            if isinstance(layer, pytmx.TiledTileLayer):
                for column, row, gid in layer.iter_data():
                    if tile := _tile((column, row), tiled.get_tile_properties_by_gid(gid)):
                        tiles[row, column] = tile
    except Exception as error:  # pytmx raises anything, even a bare Exception
        cause = str(error) or type(error).__name__
        raise FileError(f"{path}: not a Tiled map that can be read ({cause})") from error
    title = str(tiled.properties.get("title", path.stem))
    return FloorPlan(
        title,
        str(tiled.orientation),
        tuple(tiles[key] for key in sorted(tiles)),
        str(tiled.staggeraxis or "y"),
        str(tiled.staggerindex or "odd"),
    )


_read_once = functools.cache(_read)


def _tile(cell: Cell, properties: dict[str, Any] | None) -> Tile | None:
    named = {key.lower(): value for key, value in (properties or {}).items()}
    # Tiled 1.9 wrote `class` where other versions write `type`.
    kind = named.get("type") or named.get("class")
    return Tile(cell, kind.lower(), int(named.get("number", 0))) if kind else None
