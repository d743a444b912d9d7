"""The pictures of a map's tiles, cut from a sheet or taken from a collection."""

import contextlib
import functools
import io
import warnings
import zlib
from pathlib import Path, PureWindowsPath
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from PIL import Image, ImageChops, ImageColor

from game.rules.errors import FileError
from game.storage.folders import MAPS
from game.storage.reading import read_limited
from game.storage.tiled.documents import real_number, whole_number
from game.storage.tiled.tilesets import tilesets_of

LONGEST_SIDE: Final = 4096
MOST_PIXELS: Final = 2 * LONGEST_SIDE**2
"""Of all that one map uses."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_EARLIER_TEMPLATES = {0xB2CEC1D1}
"""The checksums of our tilesets' pictures in earlier releases."""


class TilePicture(NamedTuple):
    image: Image.Image
    offset: tuple[float, float]


class TilePictures:
    def __init__(self, root: Element, folder: Path) -> None:
        self._tilesets = sorted(tilesets_of(root, folder), key=lambda each: -each[0])
        self._files: dict[tuple[Path, str], Image.Image | None] = {}
        self._pixels = 0
        self.faults: dict[str, str] = {}
        """Why a picture cannot be used, by its name."""

    def of(self, number: int) -> TilePicture | None:
        """None for a tile of our templates, and for one with no usable picture."""
        first, tileset, folder = next(each for each in self._tilesets if each[0] <= number)
        tile = tileset.find(f"tile[@id='{number - first}']")
        is_sheet = tile is None or _image_of(tile) is None
        holder = tileset if tile is None or is_sheet else tile
        if (entry := _image_of(holder)) is None:
            return None
        written = PureWindowsPath(entry.get("source", ""))
        try:
            if not (whole := self._read(folder / written.as_posix(), entry.get("trans", ""))):
                return None
            box = _on_sheet(tileset, whole, number - first) if is_sheet else _part(holder, whole)
            if not (box[0] < box[2] <= whole.width and box[1] < box[3] <= whole.height):
                raise FileError(f"it is too small to hold tile {number - first}")
            shift = tileset.find("tileoffset")
            x, y = (0 if shift is None else real_number(shift, axis, 0) for axis in "xy")
        except FileError as error:
            self.faults.setdefault(written.name[:80], str(error))
            return None
        return TilePicture(whole.crop(box), (x, y))

    def _read(self, path: Path, clear: str) -> Image.Image | None:
        if (path, clear) not in self._files:
            self._files[path, clear] = None  # a faulty one is tried once
            self._files[path, clear] = self._decoded(path, clear)
        return self._files[path, clear]

    def _decoded(self, path: Path, clear: str) -> Image.Image | None:
        try:
            if not path.exists() and (MAPS / "tiles" / path.name.lower()).is_file():
                return None  # the map has been moved away from a template's picture
            if zlib.crc32(content := read_limited(path)) in _templates():
                return None
            with warnings.catch_warnings(action="ignore"):  # of its size, which is checked next
                picture = Image.open(io.BytesIO(content), formats=_FORMATS)
            if max(picture.size) > LONGEST_SIDE:
                raise Image.DecompressionBombError
            self._pixels += picture.width * picture.height
            if self._pixels > MOST_PIXELS:
                raise FileError(f"the map's pictures come to more than {MOST_PIXELS:,} pixels")
            return _keyed(picture.convert("RGBA"), clear)
        except FileError:
            raise
        except Image.DecompressionBombError as error:
            raise FileError(f"a side is longer than {LONGEST_SIDE:,} pixels") from error
        except (OSError, ValueError, SyntaxError) as error:
            raise FileError("it is damaged, or is not PNG, JPEG, WebP, GIF or BMP") from error


@functools.cache
def _templates() -> set[int]:
    return _EARLIER_TEMPLATES | {zlib.crc32(p.read_bytes()) for p in MAPS.glob("tiles/*.png")}


def _image_of(holder: Element) -> Element | None:
    """A JSON map has it among the holder's own fields."""
    if source := holder.get("image"):
        return Element("image", source=source, trans=holder.get("transparentcolor", ""))
    return holder.find("image")


def _on_sheet(tileset: Element, sheet: Image.Image, number: int) -> tuple[int, int, int, int]:
    width, height, margin, spacing = (
        whole_number(tileset.get(key, "0"), f"its tileset's {key}")
        for key in ("tilewidth", "tileheight", "margin", "spacing")
    )
    columns = max(1, (sheet.width - margin + spacing) // max(1, width + spacing))
    row, column = divmod(number, columns)
    left, top = margin + column * (width + spacing), margin + row * (height + spacing)
    return left, top, left + width, top + height


def _part(tile: Element, whole: Image.Image) -> tuple[int, int, int, int]:
    usual = {"x": 0, "y": 0, "width": whole.width, "height": whole.height}
    left, top, width, height = (
        whole_number(tile.get(key, str(value)), f"its tile's {key}") for key, value in usual.items()
    )
    return left, top, left + width, top + height


def _keyed(picture: Image.Image, clear: str) -> Image.Image:
    """Without the colour that its tileset calls transparent."""
    with contextlib.suppress(ValueError):  # it names none
        key = Image.new("RGB", (1, 1), ImageColor.getrgb("#" + clear.lstrip("#"))[:3])
        apart = ImageChops.difference(picture.convert("RGB"), key.resize(picture.size))
        differs = functools.reduce(ImageChops.lighter, apart.split()).point(
            lambda by: 255 * (by > 0)
        )
        picture.putalpha(ImageChops.darker(picture.getchannel("A"), differs))
    return picture
