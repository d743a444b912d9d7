"""Baked pictures, loaded on first use and kept at the sizes asked for."""

import functools

import pygame

from game.storage.folders import SPRITES


@functools.lru_cache(maxsize=256)
def original(name: str) -> pygame.Surface:
    """The picture `sprites/<name>.png` or `.webp` as baked. Callers must not draw on it."""
    lossless = SPRITES / f"{name}.png"
    loaded = pygame.image.load(lossless if lossless.exists() else SPRITES / f"{name}.webp")
    picture = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    picture.blit(loaded, (0, 0))
    return picture


@functools.lru_cache(maxsize=1024)
def sprite(name: str, height: int, colour: str | None = None) -> pygame.Surface:
    """A picture scaled to `height` pixels. `colour` dyes it, which suits the white icons."""
    source = original(name)
    width = max(1, round(source.width * height / source.height))
    picture = pygame.transform.smoothscale(source, (width, max(1, height)))
    if colour:
        picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture
