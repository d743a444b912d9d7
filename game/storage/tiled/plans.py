"""Turns a map into a floor plan."""

from collections.abc import Container
from pathlib import Path, PureWindowsPath
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from game.rules.errors import FileError
from game.rules.floorplan import FloorPlan, Tile
from game.storage.folders import MAPS
from game.storage.tiled.documents import read_document, size_of, whole_number
from game.storage.tiled.layers import visible_layers

MOST_TILESETS: Final = 32
_LONGEST_TITLE = 200


class _Tileset(NamedTuple):
    first: int
    size: int | None
    """Old versions of Tiled do not say."""
    tiles: dict[int, Element]


def read_plan(path: Path, kinds: Container[str]) -> FloorPlan:
    """Of the tiles on a cell, the topmost whose class is one of `kinds` counts."""
    root = read_document(path, "map")
    width, height = size_of(root)
    orientation = root.get("orientation", "orthogonal").lower()
    if orientation not in ("orthogonal", "hexagonal"):
        raise FileError(
            f"its orientation is {orientation[:20]!r}; in Map > Map Properties, set Orientation"
            " to Orthogonal or Hexagonal"
        )
    tilesets = _tilesets(root, path.parent)
    tiles: dict[int, Tile] = {}
    for layer, numbers in visible_layers(root, width * height):
        meanings = {n: _meaning(n, tilesets, kinds, layer) for n in sorted(set(numbers) - {0})}
        for index, number in enumerate(numbers):
            if meaning := meanings.get(number):
                tiles[index] = Tile((index % width, index // width), *meaning)
    title = _properties(root).get("title", "").strip() or path.stem
    printable = "".join(sign if sign.isprintable() else " " for sign in title[:_LONGEST_TITLE])
    return FloorPlan(
        printable,
        orientation,
        tuple(tiles[index] for index in sorted(tiles)),
        root.get("staggeraxis", "y").lower(),
        root.get("staggerindex", "odd").lower(),
    )


def _tilesets(root: Element, folder: Path) -> list[_Tileset]:
    """The highest numbers first."""
    entries, tilesets = root.findall("tileset"), []
    if len(entries) > MOST_TILESETS:
        raise FileError(f"it has {len(entries)} tilesets, and the limit is {MOST_TILESETS}")
    for entry in entries:
        source = entry.get("source")
        tileset = entry if source is None else _external(source, folder)
        size = tileset.get("tilecount")
        tilesets.append(
            _Tileset(
                whole_number(entry.get("firstgid"), "a tileset's firstgid"),
                None if size is None else whole_number(size, "a tileset's tilecount"),
                {whole_number(t.get("id"), "a tile's id"): t for t in tileset.findall("tile")},
            )
        )
    return sorted(tilesets, key=lambda tileset: -tileset.first)


def _external(source: str, folder: Path) -> Element:
    """A map that has been moved away from one of our own tilesets still finds it."""
    written = PureWindowsPath(source)  # which takes both kinds of slash
    beside, ours = folder / written.as_posix(), MAPS / "tiles" / written.name.lower()
    try:
        moved = not beside.exists() and ours.is_file()
        return read_document(ours if moved else beside, "tileset")
    except (FileError, OSError, ValueError) as error:
        raise FileError(
            f"its tileset {source[:200]!r} cannot be used: {error}; in the Tilesets view,"
            " Embed Tileset keeps one inside the map"
        ) from error


def _meaning(
    number: int, tilesets: list[_Tileset], kinds: Container[str], layer: str
) -> tuple[str, int] | None:
    """A tile's class and its `number` property, or None for one that only decorates."""
    tileset = next((each for each in tilesets if each.first <= number), None)
    tile = tileset.tiles.get(number - tileset.first) if tileset else None
    if tile is None:
        if tileset and (tileset.size is None or number - tileset.first < tileset.size):
            return None
        raise FileError(f"{layer} uses tile {number}, which is in none of its tilesets")
    properties = _properties(tile)
    # Tiled 1.9 wrote `class` where other versions write `type`.
    names = (where.get(key) for where in (tile.attrib, properties) for key in ("type", "class"))
    kind = next(filter(None, names), "").strip().lower()
    if kind not in kinds:
        return None
    return kind, whole_number(properties.get("number", "0"), f"the number of a {kind} tile")


def _properties(element: Element) -> dict[str, str]:
    return {
        each.get("name", "").strip().lower(): each.get("value", each.text or "")
        for each in element.findall("properties/property")
    }
