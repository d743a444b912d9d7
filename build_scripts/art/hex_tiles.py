"""Draws the tiles that Tiled shows for `maps/tiles/hex.tsx`. The game itself never loads them."""

from PIL import Image, ImageDraw, ImageFont

from build_scripts.art.raster import Sprites

_WIDTH, _HEIGHT = 56, 64
_OVERSAMPLE = 4
_SAND, _EDGE = "#e2c48c", "#a9854c"
# In the tileset's order: sand, pillar, start 1, start 2.
_MARKS = (None, ("#8d8679", ""), ("#9b2420", "1"), ("#23527c", "2"))


def _tile(mark: tuple[str, str] | None) -> Image.Image:
    width, height = _WIDTH * _OVERSAMPLE, _HEIGHT * _OVERSAMPLE
    tile = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(tile)
    corners = ((2, 0), (4, 1), (4, 3), (2, 4), (0, 3), (0, 1))
    pen.polygon([(x * width / 4, y * height / 4) for x, y in corners], _SAND, _EDGE, _OVERSAMPLE)
    if mark:
        colour, label = mark
        centre = (width / 2, height / 2)
        pen.circle(centre, width / 3, colour)
        pen.text(centre, label, "white", ImageFont.load_default(width / 2), anchor="mm")
    return tile.resize((_WIDTH, _HEIGHT), Image.Resampling.LANCZOS)


def sprites() -> Sprites:
    sheet = Image.new("RGBA", (_WIDTH * len(_MARKS), _HEIGHT))
    for index, mark in enumerate(_MARKS):
        sheet.paste(_tile(mark), (index * _WIDTH, 0))
    yield "tiles/hex.png", sheet
