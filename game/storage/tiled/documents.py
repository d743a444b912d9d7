"""A map or tileset file as a tree of elements, whether it was saved as XML or as JSON."""

import io
from pathlib import Path
from typing import IO, Any, Final
from xml.etree.ElementTree import Element, ParseError

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from game.rules.errors import FileError
from game.storage.reading import DEEPEST_NESTING, as_text, check_nesting, read_limited, too_deep

LONGEST_SIDE: Final = 200
MOST_ELEMENTS: Final = 100_000

_FARTHEST = 100_000
_LAYER_TAGS = {"tilelayer": "layer", "group": "group"}


def read_document(path: Path, kind: str) -> Element:
    """`kind` is `map` or `tileset`."""
    content = read_limited(path)
    start = as_text(content[:400], errors="replace").lstrip()[:1]
    root = {"<": _from_xml, "{": _from_json}[start](content) if start in ("<", "{") else None
    if root is None or root.tag != kind:
        raise FileError(f"it is not a Tiled {kind}")
    return root


def is_tileset(path: Path) -> bool:
    try:
        read_document(path, "tileset")
    except FileError:
        return False
    return True


def whole_number(text: str | None, what: str) -> int:
    digits = (text or "").strip().removesuffix(".0")
    if not (digits.isascii() and digits.isdecimal() and len(digits) <= 10):
        given = "missing" if text is None else f"{text[:20]!r}, not a whole number"
        raise FileError(f"{what} is {given}")
    return int(digits)


def real_number(holder: Element, key: str, usual: float) -> float:
    """One that only the map's looks depend on, so that `usual` stands in for a faulty one."""
    try:
        number = float(holder.get(key, usual))
    except ValueError:
        return usual
    return number if abs(number) < _FARTHEST else usual


def size_of(root: Element) -> tuple[int, int]:
    if root.get("infinite", "0") != "0":
        raise FileError("it is infinite; in Map > Map Properties, untick Infinite")
    width, height = (whole_number(root.get(side), f"its {side}") for side in ("width", "height"))
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise FileError(
            f"it is {width} by {height} cells, and a side can be 1 to {LONGEST_SIDE};"
            " use Map > Resize Map"
        )
    return width, height


def _from_xml(content: bytes) -> Element:
    """Limits are checked as it is read, so that a file beyond one is refused at once."""
    depth = elements = 0
    try:
        source: IO[Any] = io.StringIO(as_text(content))
    except FileError:
        source = io.BytesIO(content)  # in whichever other encoding it declares
    try:
        for event, element in iterparse(source, ("start", "end")):
            if not elements and element.tag == "map":
                size_of(element)
            depth += 1 if event == "start" else -1
            elements += event == "start"
            if depth > DEEPEST_NESTING:
                raise too_deep()
            if elements > MOST_ELEMENTS:
                raise FileError(
                    f"it has more than {MOST_ELEMENTS:,} XML elements; in Map > Map Properties,"
                    " set Tile Layer Format to CSV"
                )
    except DefusedXmlException as error:
        raise FileError("it declares an XML entity, which Tiled never does") from error
    except FileError:
        raise
    except (ParseError, LookupError, ValueError) as error:
        raise FileError(f"it is damaged or cut short ({error})") from error
    root: Element = element
    return root


def _from_json(content: bytes) -> Element:
    try:
        document = msgspec.json.decode(as_text(content))
    except RecursionError as error:
        raise too_deep() from error
    except msgspec.DecodeError as error:
        raise FileError(f"it is damaged or cut short ({error})") from error
    # Tiled's first versions did not say which it is.
    tag = document.get("type", "map" if "layers" in document else "tileset" * ("image" in document))
    if tag == "map":
        size_of(Element("map", _attributes(document)))
    check_nesting(document)
    return _element(str(tag), document)


def _as_lists(fields: dict[str, Any]) -> dict[str, Any]:
    """Before Tiled 1.2, properties were listed by name and tiles by number."""
    properties, tiles = fields.get("properties", []), fields.get("tiles", [])
    if isinstance(properties, dict):
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    if isinstance(tiles, dict) and all(isinstance(tile, dict) for tile in tiles.values()):
        own = fields.get("tileproperties")
        own = own if isinstance(own, dict) else {}
        tiles = [tile | {"id": n, "properties": own.get(n, [])} for n, tile in tiles.items()]
    return fields | {"properties": properties, "tiles": tiles}


def _element(tag: str, fields: dict[str, Any]) -> Element:
    """What the same thing would be in XML."""
    fields = _as_lists(fields)

    def listed(key: str) -> list[dict[str, Any]]:
        items = fields.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise FileError(f"its {key} are damaged")
        return items

    element, properties = Element(tag, _attributes(fields)), Element("properties")
    properties.extend(Element("property", _attributes(each)) for each in listed("properties"))
    element.append(properties)
    element.extend([_element("tileset", each) for each in listed("tilesets")])
    element.extend([_element("tile", each) for each in listed("tiles")])
    if isinstance(offset := fields.get("tileoffset"), dict):
        element.append(Element("tileoffset", _attributes(offset)))
    for layer in listed("layers"):
        element.append(_element(_LAYER_TAGS.get(str(layer.get("type")), "other"), layer))
    if (cells := fields.get("data")) is not None:
        data = Element("data", {"encoding": "csv"} | element.attrib)
        data.text = ",".join(map(str, cells)) if isinstance(cells, list) else str(cells)
        element.append(data)
    return element


def _attributes(fields: dict[str, Any]) -> dict[str, str]:
    return {
        key: str(int(value) if isinstance(value, bool) else value)
        for key, value in fields.items()
        if not isinstance(value, list | dict)
    }
