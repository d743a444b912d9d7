"""The baked layers of each bone, scaled and stacked."""

import functools
from collections.abc import Iterable

import pygame

from game.storage.folders import SPRITES
from game.ui.figures.canvases import CANVASES
from game.ui.figures.picture import Picture
from game.ui.keeping import Store

FOLDER = SPRITES / "figures"

_cache: Store[Picture] = Store(megabytes=40)


@functools.lru_cache(maxsize=1)
def _baked(bone: str, name: str) -> pygame.Surface:
    return pygame.image.load(FOLDER / bone / f"{name}.webp")


def _layer(bone: str, name: str, scale: float) -> Picture:
    def load() -> Picture:
        left, top, width, height = CANVASES[bone]
        size = max(1, round(width * scale)), max(1, round(height * scale))
        # Blitting gives the pixel format that later blits are fastest from, with no window open.
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.blit(pygame.transform.smoothscale(_baked(bone, name), size))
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


def preload(bones: Iterable[str], scales: list[float]) -> None:
    for bone in bones:
        for file in (FOLDER / bone).glob("*.webp"):
            for scale in scales:
                _layer(bone, file.stem, scale)
