"""The baked layers of each bone, scaled and stacked."""

import functools

import pygame

from game.storage.folders import SPRITES
from game.ui.drawing import sprites
from game.ui.drawing.cache import SurfaceCache
from game.ui.figures.canvases import CANVASES
from game.ui.figures.picture import Picture, flipped, overlaid, trimmed

FOLDER = SPRITES / "figures"

_cache: SurfaceCache[Picture] = SurfaceCache(megabytes=30, lasting=True)


@functools.lru_cache(maxsize=1)
def _baked(bone: str, name: str) -> pygame.Surface:
    return pygame.image.load(FOLDER / bone / f"{name}.webp")


def _layer(bone: str, name: str, scale: float) -> Picture:
    def load() -> Picture:
        left, top, width, height = CANVASES[bone]
        size = max(1, round(width * scale)), max(1, round(height * scale))
        scaled = sprites.with_alpha(pygame.transform.smoothscale(_baked(bone, name), size))
        return trimmed(Picture(scaled, (round(-left * scale), round(-top * scale))), 0)

    return _cache.get((bone, name, scale), load)


def stack(bone: str, layers: tuple[str, ...], scale: float, *, mirrored: bool) -> Picture:
    """A bone with all that it wears, at `scale` pixels to the unit, cropped to its paint."""

    def merge() -> Picture:
        whole = overlaid(*(_layer(bone, name, scale) for name in layers))
        # The clear margin keeps the edges smooth when the bone is turned.
        return trimmed(flipped(whole) if mirrored else whole, 2)

    return _cache.get((bone, layers, scale, mirrored), merge)
