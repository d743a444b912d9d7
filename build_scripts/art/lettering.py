"""The heading typeface, for the few pictures that carry letters."""

import io
from importlib.resources import files

from PIL import ImageFont


def cinzel_bold(size: float) -> ImageFont.FreeTypeFont:
    file = files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"
    font = ImageFont.truetype(
        io.BytesIO(file.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC
    )
    font.set_variation_by_axes([700])
    return font
