"""Turns a map into a floor plan."""

from collections.abc import Container
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.rules.errors import FileError
from game.rules.floorplan import FloorPlan, Tile
from game.storage.tiled.documents import read_document, size_of, whole_number
from game.storage.tiled.layers import plain_layers
from game.storage.tiled.tilesets import plain_properties, plain_tilesets

_LONGEST_TITLE = 200
_SHAPE = {"orientation": "orthogonal", "staggeraxis": "y", "staggerindex": "odd"}


def read_plan(path: Path, kinds: Container[str]) -> FloorPlan:
    """Of the tiles on a cell, the topmost whose class is one of `kinds` counts."""
    # Importing pytmx imports pygame, which a program that only lists the games need not pay for.
    import pytmx

    tiled = pytmx.TiledMap().parse_xml(_plain_map(read_document(path, "map"), path.parent))
    meanings = {gid: _meaning(tiled, gid, kinds) for gid in tiled.tiledgidmap}
    tiles = {
        (row, column): Tile((column, row), *meaning)
        for layer in tiled.layers
        for column, row, gid in layer.iter_data()
        if (meaning := meanings.get(gid))
    }
    title = (tiled.properties.get("title") or "").strip() or path.stem
    return FloorPlan(
        "".join(sign if sign.isprintable() else " " for sign in title[:_LONGEST_TITLE]),
        tiled.orientation,
        tuple(tiles[key] for key in sorted(tiles)),
        tiled.staggeraxis,
        tiled.staggerindex,
    )


def _plain_map(root: Element, folder: Path) -> Element:
    width, height = size_of(root)
    shape = {key: root.get(key, usual).lower() for key, usual in _SHAPE.items()}
    if shape["orientation"] not in ("orthogonal", "hexagonal"):
        raise FileError(
            f"its orientation is {shape['orientation'][:20]!r}; in Map > Map Properties, set"
            " Orientation to Orthogonal or Hexagonal"
        )
    plain = Element("map", shape, width=str(width), height=str(height))
    plain.append(plain_properties(root, "title"))
    plain.extend([*plain_tilesets(root, folder), *plain_layers(root, width, height)])
    return plain


def _meaning(tiled: Any, gid: int, kinds: Container[str]) -> tuple[str, int] | None:
    """A tile's class and its `number` property, or None for one that only decorates."""
    properties = tiled.get_tile_properties_by_gid(gid)
    if properties is None:
        number = tiled.tiledgidmap[gid]  # pytmx numbers the tiles afresh
        if not any(0 <= number - each.firstgid < each.tilecount for each in tiled.tilesets):
            raise FileError(f"it uses tile {number}, which is in none of its tilesets")
        return None
    if (kind := properties["type"]) not in kinds:
        return None
    return kind, whole_number(properties.get("number", "0"), f"the number of a {kind} tile")
