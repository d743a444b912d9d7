"""The heading typeface, for the few pictures that carry letters."""

import io

from PIL import ImageFont

from game.ui.drawing.font_files import Face, derive


def cinzel_bold(size: float) -> ImageFont.FreeTypeFont:
    file = io.BytesIO(derive(Face.TITLE))
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
