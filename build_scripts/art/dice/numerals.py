"""Numerals as outlines, which can be cut into a die."""

import functools
import io
from importlib.resources import files

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from build_scripts.art.svg import place

_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_HEIGHT = 620
"""Of the lining numerals, in the typeface's units."""


@functools.cache
def _glyph(digit: int) -> tuple[str, float]:
    file = files("fontpkg_alegreya_sans") / "files" / "AlegreyaSans-ExtraBold.ttf"
    glyphs = TTFont(io.BytesIO(file.read_bytes())).getGlyphSet()
    glyph, pen = glyphs[f"{_NAMES[digit]}.lf"], SVGPathPen(glyphs)
    glyph.draw(pen)
    return pen.getCommands(), glyph.width * 0.94


def numerals(digits: str, colour: str) -> str:
    """One unit high, and centred on the origin."""
    row, width = "", 0.0
    for digit in digits:
        outline, advance = _glyph(int(digit))
        row += place(f'<path d="{outline}" fill="{colour}"/>', width)
        width += advance
    return place(place(row, -width * 0.53, -_HEIGHT / 2), scale=(1 / _HEIGHT, -1 / _HEIGHT))
