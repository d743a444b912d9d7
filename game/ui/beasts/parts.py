"""The baked parts of each beast, scaled. A part's joint is the middle of its picture."""

import pygame

from game.ui.beasts.rig import FAR
from game.ui.drawing import sprites
from game.ui.drawing.cache import cached
from game.ui.figures.picture import Picture, trimmed
from game.ui.figures.rig import Piece

PIXELS_PER_UNIT = 2
_FAR_SHADE = (186, 166, 160)


def stack(piece: Piece, scale: float) -> Picture:
    name = f"beasts/{piece.bone}/{piece.layers[0]}"
    return _shaded(name, scale) if FAR in piece.layers else _scaled(name, scale)


@cached(megabytes=8)
def _baked(name: str) -> pygame.Surface:
    """There is room for one beast, whose parts are wanted at several scales in a row."""
    return sprites.load(name)


@cached(megabytes=20, lasting=True)
def _scaled(name: str, scale: float) -> Picture:
    baked = _baked(name)
    half = [max(1, round(side * scale / PIXELS_PER_UNIT / 2)) for side in baked.size]
    surface = sprites.with_alpha(pygame.transform.smoothscale(baked, (2 * half[0], 2 * half[1])))
    return trimmed(Picture(surface, (half[0], half[1])), 2)


@cached(megabytes=6)
def _shaded(name: str, scale: float) -> Picture:
    surface, joint = _scaled(name, scale)
    surface = surface.copy()
    surface.fill(_FAR_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    return Picture(surface, joint)
