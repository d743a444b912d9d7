"""Draws a map's layers as Tiled does, but for the tiles of our own templates."""

import functools
import math
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from game.rules.errors import FileError
from game.rules.floorplan import FloorPlan, MapArt
from game.rules.hexes import outline_of
from game.storage.map_art import FloorPicture
from game.storage.tiled.documents import read_document, real_number, size_of
from game.storage.tiled.layers import WITHOUT_FLIPS, shown_layers
from game.storage.tiled.tile_pictures import TilePictures

_ACROSS, _DOWN, _DIAGONAL, _THIRD_TURN = (1 << bit for bit in (31, 30, 29, 28))
_LARGEST_TILE = 8
"""In cells."""


def read_art(path: Path, plan: FloorPlan) -> tuple[MapArt | None, tuple[str, ...]]:
    """Of a map that has been read as `plan`, with the fault of each picture that is left out."""
    root = read_document(path, "map")
    pictures, floor = TilePictures(root, path.parent), FloorPicture(plan)
    is_hex, (width, height) = plan.orientation == "hexagonal", size_of(root)
    columns, rows = (
        range(min(side) - _LARGEST_TILE, max(side) + _LARGEST_TILE)
        for side in zip(*(tile.cell for tile in plan.tiles), strict=True)
    )

    @functools.lru_cache(maxsize=32)
    def prepared(number: int, opacity: float) -> tuple[Image.Image, float, float] | None:
        """At the floor's scale, with the pixels from the middle of its cell to its own."""
        if not (tile := pictures.of(number & WITHOUT_FLIPS)):
            return None
        cell, image = _cell_size(root), _flipped(tile.image, number, is_hex)
        if max(image.width / cell[0], image.height / cell[1]) > _LARGEST_TILE:
            raise FileError(f"a tile spans more than {_LARGEST_TILE} cells")
        # It stands on the bottom left corner of its cell, and a hex's turns about its own middle.
        x = tile.offset[0] + (image.width - cell[0]) / 2
        y = tile.offset[1] - (image.height - cell[1]) / 2
        image = _turned(image, number) if is_hex else image
        return _scaled(image, _step(root, plan), floor.scale, opacity), x, y

    try:
        for layer in shown_layers(root, width * height):
            for index, number in enumerate(layer.numbers):
                row, column = divmod(index, width)
                if not (number & WITHOUT_FLIPS and column in columns and row in rows):
                    continue
                if laid := prepared(number, layer.opacity):
                    (image, x, y), (across, down) = laid, _step(root, plan)
                    xs, ys = zip(*outline_of(plan, (column, row)), strict=True)
                    x, y = (x + layer.offset[0]) / across, (y + layer.offset[1]) / down
                    floor.lay(image, (sum(xs) / len(xs) + x, sum(ys) / len(ys) + y))
    except FileError as error:
        return None, (str(error),)
    return floor.art(), tuple(f"{name}: {why}" for name, why in pictures.faults.items())


def _cell_size(root: Element) -> tuple[float, float]:
    width, height = (real_number(root, side, 0) for side in ("tilewidth", "tileheight"))
    if min(width, height) < 1:
        raise FileError("the map gives no size for its tiles")
    return width, height


def _step(root: Element, plan: FloorPlan) -> tuple[float, float]:
    """How many of the map's pixels make a step across the plan, and one down it."""
    width, height = _cell_size(root)
    if plan.orientation != "hexagonal":
        return width, height
    side = max(0, real_number(root, "hexsidelength", 0))
    if plan.stagger_axis == "y":
        return width, (height + side) / math.sqrt(3)
    return (width + side) / math.sqrt(3), height


def _flipped(image: Image.Image, number: int, is_hex: bool) -> Image.Image:
    if number & _DIAGONAL and not is_hex:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    if number & _ACROSS:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if number & _DOWN else image


def _turned(image: Image.Image, number: int) -> Image.Image:
    degrees = 60 * bool(number & _DIAGONAL) + 120 * bool(number & _THIRD_TURN)
    return image.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


def _scaled(
    image: Image.Image, step: tuple[float, float], scale: int, opacity: float
) -> Image.Image:
    width, height = (
        math.ceil(side * scale / by) for side, by in zip(image.size, step, strict=True)
    )
    is_pixel_art = scale >= 3 * max(step)
    filtered = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.BICUBIC
    image = image.resize((width, height), filtered)
    image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return image
