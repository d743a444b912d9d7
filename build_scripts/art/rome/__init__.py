"""The pictures of The Road to Rome, but for its yard: lanistae, posters and symbols."""

from build_scripts.art.raster import Sprites
from build_scripts.art.rome import lanistae, posters, symbols


def sprites() -> Sprites:
    for group in (lanistae, posters, symbols):
        for name, picture in group.sprites():
            yield f"rome/{name}", picture
