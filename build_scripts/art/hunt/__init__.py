"""The Hunt's pieces: its arenas, the Combat Track, what is laid on it, and the table's symbols."""

from build_scripts.art import arena
from build_scripts.art.hunt import floors, props, symbols, track
from build_scripts.art.raster import Sprites
from game.ui.tables.hunt import layout


def sprites() -> Sprites:
    (width, height), zoom = layout.STANDS_SIZE, 1.25
    size = (round(width * zoom), round(height * zoom))
    yield "hunt/stands.webp", arena.oval(layout.SAND_RADII, size, zoom, fade=90)
    for group in (floors, props, track, symbols):
        yield from group.sprites()
