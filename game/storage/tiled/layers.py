"""A map's visible tile layers, out of their groups and unpacked within bounds."""

import base64
import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.rules.errors import FileError
from game.storage.tiled.documents import real_number, whole_number

MOST_LAYERS: Final = 32
WITHOUT_FLIPS: Final = 0x0FFFFFFF
"""The top four bits say how a tile is flipped or rotated. pytmx knows only three of them."""
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_CHANGE_FORMAT = "in Map > Map Properties, set Tile Layer Format to CSV"


class Layer(NamedTuple):
    numbers: Sequence[int] = ()
    """In reading order, with their flips."""
    opacity: float = 1
    offset: tuple[float, float] = (0, 0)


def shown_layers(root: Element, cells: int) -> Iterator[Layer]:
    """From the bottom up."""
    layers = list(_shown(root, Layer()))
    if len(layers) > MOST_LAYERS:
        raise FileError(f"it has {len(layers)} tile layers, and the limit is {MOST_LAYERS}")
    if not layers:
        raise FileError("it has no visible tile layer")
    for element, layer in layers:
        name = f"layer {element.get('name', '')[:40]!r}"
        numbers = _numbers(element.find("data"), cells, name)
        if len(numbers) != cells:
            amount = "fewer" if len(numbers) < cells else "more"
            raise FileError(f"{name} holds {amount} than the map's {cells} cells")
        yield layer._replace(numbers=numbers)


def plain_layers(root: Element, width: int, height: int) -> Iterator[Element]:
    """Unflipped, for pytmx."""
    for layer in shown_layers(root, width * height):
        plain = Element("layer", width=str(width), height=str(height))
        data = SubElement(plain, "data", encoding="csv")
        data.text = ",".join([str(number & WITHOUT_FLIPS) for number in layer.numbers])
        yield plain


def _shown(holder: Element, group: Layer) -> Iterator[tuple[Element, Layer]]:
    for child in holder:
        if child.get("visible") == "0":
            continue
        x, y = (real_number(child, key, 0) for key in ("offsetx", "offsety"))
        opacity = group.opacity * min(1, max(0, real_number(child, "opacity", 1)))
        own = Layer((), opacity, (group.offset[0] + x, group.offset[1] + y))
        if child.tag == "layer":
            yield child, own
        elif child.tag == "group":
            yield from _shown(child, own)


def _numbers(data: Element | None, cells: int, name: str) -> Sequence[int]:
    """Never much more than `cells` of them, whatever the data would unpack to."""
    if data is None:
        return ()
    encoding, compression = data.get("encoding"), data.get("compression")
    text, what = (data.text or "").strip(), f"a tile of {name}"
    if encoding is None:
        return [whole_number(tile.get("gid", "0"), what) for tile in data.findall("tile")]
    if encoding == "csv":
        return [whole_number(each, what) for each in text.split(",", cells + 1)[: cells + 1]]
    if encoding != "base64" or compression not in (None, "", "zlib", "gzip"):
        packing = "Zstandard" if compression == "zstd" else repr((compression or encoding)[:20])
        raise FileError(f"{name} is packed with {packing}; {_CHANGE_FORMAT}")
    try:
        packed = base64.b64decode("".join(text.split()), validate=True)
        if compression:
            unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
            packed = unpacker.decompress(packed, 4 * (cells + 1))
            if not unpacker.eof and len(packed) <= 4 * cells:
                raise ValueError("its packed data ends early")
    except (ValueError, zlib.error) as error:
        raise FileError(f"{name} is damaged ({error})") from error
    return struct.unpack_from(f"<{min(len(packed) // 4, cells + 1)}I", packed)
