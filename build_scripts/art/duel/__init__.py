"""The arena of The Duel, seen from the sand."""

from PIL import Image, ImageFilter

from build_scripts.art.duel import flashes, ringside
from build_scripts.art.raster import Sprites, relit, weathered


def sprites() -> Sprites:
    yield from flashes.sprites()
    floor = ringside.floor()
    for name, roused in (("arena", False), ("arena_roused", True)):
        # Out of focus, so that the pair stand clear of it.
        distance = ringside.stands_and_wall(roused=roused).filter(ImageFilter.GaussianBlur(1.5))
        picture = Image.alpha_composite(distance, floor)
        yield f"duel/{name}.webp", relit(weathered(picture, 0.014, grit=0.3), ringside.daylight())
