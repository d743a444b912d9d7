"""The Hunt's pieces: the Combat Track, what is laid on it, and the table's symbols."""

from build_scripts.art.hunt import symbols, track
from build_scripts.art.raster import Sprites


def sprites() -> Sprites:
    yield from track.sprites()
    yield from symbols.sprites()
