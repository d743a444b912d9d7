"""Baked pictures, loaded on first use and kept at the sizes asked for."""

from pathlib import Path

import pygame

from game.rules.data import cached_data
from game.storage.folders import SPRITES
from game.storage.mod_files import picture_in_mods
from game.ui.drawing import picture_files
from game.ui.drawing.cache import cached


def load(name: str) -> pygame.Surface:
    """The picture `sprites/<name>.png` or `.webp`, or a mod's in its place, read afresh."""
    own, modded = _shipped(name), picture_in_mods(name)
    if not modded:
        return picture_files.read(own)
    picture = with_alpha(picture_files.read(modded))
    if not own.exists():
        return picture
    return pygame.transform.smoothscale(picture, picture_files.read(own).size)


@cached_data
def exists(name: str) -> bool:
    return _shipped(name).exists() or picture_in_mods(name) is not None


def _shipped(name: str) -> Path:
    lossless = SPRITES / f"{name}.png"
    return lossless if lossless.exists() else SPRITES / f"{name}.webp"


@cached(megabytes=34, lasting=True)
def original(name: str) -> pygame.Surface:
    """A picture as baked. Callers must not draw on it."""
    return with_alpha(load(name))


@cached(megabytes=16, lasting=True)
def sprite(name: str, height: int, colour: str | None = None) -> pygame.Surface:
    """A picture scaled to `height` pixels. `colour` dyes it, which suits the white icons."""
    source = original(name)
    width = max(1, round(source.width * height / source.height))
    picture = pygame.transform.smoothscale(source, (width, max(1, height)))
    if colour:
        picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cached(megabytes=17, lasting=True)
def scenery(name: str, height: int) -> pygame.Surface:
    """A large opaque picture scaled to `height` pixels."""
    picture = load(name)
    size = (max(1, round(picture.width * height / picture.height)), max(1, height))
    return opaque(picture, size)


def opaque(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Scaled, and in the pixel format that pygame copies fastest."""
    return pygame.transform.smoothscale(picture.convert(pygame.Surface((1, 1), depth=32)), size)


@cached(megabytes=3)
def turned(picture: pygame.Surface, degrees: int) -> pygame.Surface:
    return pygame.transform.rotozoom(picture, degrees, 1)


def with_alpha(picture: pygame.Surface) -> pygame.Surface:
    """A copy in the pixel format that pygame blends fastest. It needs no window."""
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
