"""The heading typeface, for the few pictures that carry letters."""

from importlib.resources import files

from PIL import ImageFont


def cinzel_bold(size: float) -> ImageFont.FreeTypeFont:
    with (files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf").open("rb") as file:
        font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([700])
    return font
