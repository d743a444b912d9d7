"""A map's tilesets, embedded, with only what we read of each tile."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Final
from xml.etree.ElementTree import Element, SubElement

from game.rules.errors import FileError
from game.storage.folders import MAPS
from game.storage.tiled.documents import read_document, whole_number

MOST_TILESETS: Final = 32

_ANY_NUMBER = str(1 << 28)
"""For the size of a tileset, which old versions of Tiled do not give."""


def tilesets_of(root: Element, folder: Path) -> Iterator[tuple[int, Element, Path]]:
    """Each with the number of its first tile, and the folder that its paths start from."""
    entries = root.findall("tileset")
    if len(entries) > MOST_TILESETS:
        raise FileError(f"it has {len(entries)} tilesets, and the limit is {MOST_TILESETS}")
    for entry in entries:
        source = entry.get("source")
        tileset, home = (entry, folder) if source is None else _external(source, folder)
        yield whole_number(entry.get("firstgid"), "a tileset's firstgid"), tileset, home


def plain_tilesets(root: Element, folder: Path) -> Iterator[Element]:
    for first, tileset, _ in tilesets_of(root, folder):
        size = whole_number(tileset.get("tilecount", _ANY_NUMBER), "a tileset's tilecount")
        plain = Element("tileset", firstgid=str(first), tilecount=str(size))
        plain.extend([_plain_tile(tile) for tile in tileset.findall("tile")])
        yield plain


def plain_properties(holder: Element, *names: str) -> Element:
    """Those with these names, in any letter case, as text. pytmx fails on some other kinds."""
    properties = Element("properties")
    for each in holder.findall("properties/property"):
        if (name := each.get("name", "").strip().lower()) in names:
            SubElement(properties, "property", name=name, value=each.get("value", each.text or ""))
    return properties


def _plain_tile(tile: Element) -> Element:
    # Tiled 1.9 wrote `class` where other versions write `type`.
    kind = (tile.get("type") or tile.get("class") or "").strip().lower()
    plain = Element("tile", id=str(whole_number(tile.get("id"), "a tile's id")), type=kind)
    plain.append(plain_properties(tile, "number"))
    return plain


def _external(source: str, folder: Path) -> tuple[Element, Path]:
    """A map that has been moved away from one of our own tilesets still finds it."""
    written = PureWindowsPath(source)  # which takes both kinds of slash
    beside, ours = folder / written.as_posix(), MAPS / "tiles" / written.name.lower()
    try:
        path = ours if not beside.exists() and ours.is_file() else beside
        return read_document(path, "tileset"), path.parent
    except (OSError, ValueError) as error:
        raise FileError(
            f"its tileset {source[:200]!r} cannot be used: {error}; in the Tilesets view,"
            " Embed Tileset keeps one inside the map"
        ) from error
