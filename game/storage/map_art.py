"""A map's own tile pictures, flattened into one picture of its floor."""

import io
from typing import Final

from PIL import Image, ImageChops, ImageDraw

from game.rules.errors import FileError
from game.rules.floorplan import FloorPlan, MapArt
from game.rules.hexes import outline_of

LONGEST_SIDE: Final = 1600
DEEPEST_COVER: Final = 64
"""Of the largest floor. More would keep the window waiting."""
_PIXELS_PER_CELL = 128
_QUALITY = 85
_FARTHEST = 1000
"""In steps: beyond any map."""

Point = tuple[float, float]


class FloorPicture:
    """Pictures are laid on it from the bottom up. Whatever lies off the plan's cells is lost."""

    def __init__(self, plan: FloorPlan) -> None:
        self._outlines = [outline_of(plan, tile.cell) for tile in plan.tiles]
        xs, ys = zip(*(corner for each in self._outlines for corner in each), strict=True)
        self._bounds = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        self.scale = min(_PIXELS_PER_CELL, int(LONGEST_SIDE / max(self._bounds[2:])))
        """The pixels in a step."""
        self._image = Image.new("RGBA", self._pixel((max(xs), max(ys))))
        self._laid = 0

    def lay(self, picture: Image.Image, centre: Point) -> None:
        """`picture` is already at this scale."""
        self._laid += picture.width * picture.height
        if self._laid > DEEPEST_COVER * LONGEST_SIDE**2:
            raise FileError(f"its tiles would cover the floor more than {DEEPEST_COVER} times")
        x, y = self._pixel(centre)
        corner = (x - picture.width // 2, y - picture.height // 2)
        self._image.alpha_composite(picture, corner)

    def art(self) -> MapArt | None:
        floor, stored = Image.new("L", self._image.size), io.BytesIO()
        for outline in self._outlines:
            ImageDraw.Draw(floor).polygon([self._pixel(corner) for corner in outline], 255)
        self._image.putalpha(ImageChops.darker(self._image.getchannel("A"), floor))
        if not self._image.getbbox():
            return None
        self._image.save(stored, "WEBP", quality=_QUALITY, method=1)
        return MapArt(self._bounds, stored.getvalue())

    def _pixel(self, point: Point) -> tuple[int, int]:
        left, top, *_ = self._bounds
        return round((point[0] - left) * self.scale), round((point[1] - top) * self.scale)


def decoded(art: MapArt) -> Image.Image | None:
    """None if it is damaged, as one from a save may be. The match then has our floor."""
    left, top, width, height = art.bounds
    if not (min(width, height) >= 1 and max(abs(left), abs(top), width, height) < _FARTHEST):
        return None
    try:
        with Image.open(io.BytesIO(art.webp), formats=["WEBP"]) as picture:
            return picture.convert("RGBA") if max(picture.size) <= LONGEST_SIDE else None
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
