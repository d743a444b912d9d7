"""The pictures of The Roses: its cards, tactics, sponsors, events and pieces."""

from build_scripts.art.raster import Sprites
from build_scripts.art.roses import moves, occasions, pieces, sponsors, stars, tactics


def sprites() -> Sprites:
    for group in (moves, stars, tactics, sponsors, occasions, pieces):
        for name, picture in group.sprites():
            picture.info["quality"] = 86
            yield f"roses/{name}.webp", picture
