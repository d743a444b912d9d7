"""Trades detail that the eye does not miss for a smaller file."""

from PIL import Image


def squeezed(picture: Image.Image, quality: int) -> Image.Image:
    """The picture, marked to be stored as WebP of this quality."""
    picture.info["quality"] = quality
    return picture
