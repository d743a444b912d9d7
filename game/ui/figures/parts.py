"""The baked layers of each bone, scaled and stacked."""

from collections.abc import Iterable

import pygame

from game.storage.folders import SPRITES
from game.ui.figures.cache import Picture, PictureCache
from game.ui.figures.rig import CANVASES

FOLDER = SPRITES / "figures"

_cache = PictureCache(megabytes=40)


def _layer(bone: str, name: str, scale: float) -> Picture:
    def load() -> Picture:
        left, top, width, height = CANVASES[bone]
        size = max(1, round(width * scale)), max(1, round(height * scale))
        # Blitting gives the pixel format that later blits are fastest from, with no window open.
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.blit(
            pygame.transform.smoothscale(pygame.image.load(FOLDER / bone / f"{name}.png"), size)
        )
        return Picture(surface, (round(-left * scale), round(-top * scale)))

    return _cache.get((bone, name, scale), load)


def stack(bone: str, layers: tuple[str, ...], scale: float, *, mirrored: bool) -> Picture:
    """A bone with all that it wears, at `scale` pixels to the unit, cropped to its paint."""

    def merge() -> Picture:
        bottom, *others = (_layer(bone, name, scale) for name in layers)
        surface, (x, y) = bottom.surface.copy(), bottom.feet
        surface.fblits([(layer.surface, (0, 0)) for layer in others])
        if mirrored:
            surface, x = pygame.transform.flip(surface, True, False), surface.width - x
        # The clear margin keeps the edges smooth when the bone is turned.
        crop = surface.get_bounding_rect().inflate(4, 4)
        cropped = pygame.Surface(crop.size, pygame.SRCALPHA)
        cropped.blit(surface, (-crop.x, -crop.y))
        return Picture(cropped, (x - crop.x, y - crop.y))

    return _cache.get((bone, layers, scale, mirrored), merge)


def preload(bones: Iterable[str], scale: float) -> None:
    for bone in bones:
        for file in (FOLDER / bone).glob("*.png"):
            _layer(bone, file.stem, scale)
