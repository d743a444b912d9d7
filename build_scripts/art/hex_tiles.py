"""Draws the tiles that Tiled shows for `hex.tsx` and `hunt.tsx`. The game never loads them."""

from PIL import Image, ImageDraw, ImageFont

from build_scripts.art.raster import Sprites

_WIDTH, _HEIGHT = 56, 64
_OVERSAMPLE = 4
_SAND, _EDGE = "#e2c48c", "#a9854c"
_RED, _BLUE, _PILLAR = "#9b2420", "#23527c", ("#8d8679", "")
# Each in its tileset's order: sand, pillar, then the starts or the gates, then fire and a pit.
_TILESETS = {
    "hex": (None, _PILLAR, (_RED, "1"), (_BLUE, "2")),
    "hunt": (
        None,
        _PILLAR,
        *((_BLUE, f"C{number}") for number in range(1, 5)),
        *((_RED, f"B{number}") for number in range(1, 7)),
        ("#e0701c", "F"),
        ("#1b1311", "P"),
    ),
}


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
    for name, marks in _TILESETS.items():
        sheet = Image.new("RGBA", (_WIDTH * len(marks), _HEIGHT))
        for index, mark in enumerate(marks):
            sheet.paste(_tile(mark), (index * _WIDTH, 0))
        yield f"tiles/{name}.png", sheet
