"""Smooth boxes, glows, lines and frames of any size, in pixels."""

import functools
from collections.abc import Sequence

import pygame

from game.ui.drawing.cache import cached

Size = tuple[int, int]
Pixel = tuple[int, int]

_OVERSAMPLING = 4


def nine_slice(source: pygame.Surface, size: Size, corner: int) -> pygame.Surface:
    """`source` stretched to `size`, but for its corners."""
    stretched = pygame.Surface(size, pygame.SRCALPHA)

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        end = min(corner, want // 2)
        middle = (corner, have - 2 * corner, end, want - 2 * end)
        return [(0, end, 0, end), middle, (have - end, end, want - end, end)]

    for left, width, to_left, to_width in spans(source.width, size[0]):
        for top, height, to_top, to_height in spans(source.height, size[1]):
            if min(width, height, to_width, to_height) > 0:
                piece = source.subsurface(left, top, width, height)
                target = stretched.subsurface(to_left, to_top, to_width, to_height)
                pygame.transform.scale(piece, target.size, target)
    return stretched


@cached(megabytes=6)
def box(
    size: Size, fill: str | None, outline: str | None, line: int, radius: int
) -> pygame.Surface:
    """A rounded box. Colours may carry an alpha: `#rrggbbaa`."""
    radius = min(radius, min(size) // 2)
    return nine_slice(_corners(fill, outline, line, radius), size, max(radius, line))


@cached(megabytes=5)
def glow(size: Size, colour: str, spread: int) -> pygame.Surface:
    """A box of `size` that fades out over `spread` pixels on every side."""
    reach = 2 * spread
    return nine_slice(_blurred(colour, spread), (size[0] + reach, size[1] + reach), reach)


def segment(start: Pixel, end: Pixel, colour: str, width: int) -> tuple[pygame.Surface, Pixel]:
    """A straight line, and where its top left corner goes."""
    (x, y), margin = start, width + 1
    across, down = end[0] - x, end[1] - y
    corner = (x + min(0, across) - margin, y + min(0, down) - margin)
    return _segment(across, down, margin, colour, width), corner


def polygon(corners: Sequence[Pixel], colour: str) -> tuple[pygame.Surface, Pixel]:
    """A filled shape, and where its top left corner goes. Only an outline makes it smooth."""
    left, top = map(min, zip(*corners, strict=True))
    return _polygon(tuple((x - left, y - top) for x, y in corners), colour), (left, top)


@cached(megabytes=1)
def _segment(across: int, down: int, margin: int, colour: str, width: int) -> pygame.Surface:
    surface = _clear((abs(across) + 2 * margin + 1, abs(down) + 2 * margin + 1), colour)
    x, y = margin - min(0, across), margin - min(0, down)
    pygame.draw.aaline(surface, colour, (x, y), (x + across, y + down), width)
    return surface


@cached(megabytes=0.25)
def _polygon(corners: tuple[Pixel, ...], colour: str) -> pygame.Surface:
    right, bottom = map(max, zip(*corners, strict=True))
    surface = _clear((right + 1, bottom + 1), colour)
    pygame.draw.polygon(surface, colour, corners)
    return surface


@functools.lru_cache(maxsize=128)
def _corners(fill: str | None, outline: str | None, line: int, radius: int) -> pygame.Surface:
    side = 2 * max(radius, line) + 2
    large = _clear((side * _OVERSAMPLING,) * 2, outline or fill or "#000000")
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), 0, radius * _OVERSAMPLING)
    if outline:
        pygame.draw.rect(
            large, outline, large.get_rect(), line * _OVERSAMPLING, radius * _OVERSAMPLING
        )
    return pygame.transform.smoothscale(large, (side, side))


@functools.lru_cache(maxsize=32)
def _blurred(colour: str, spread: int) -> pygame.Surface:
    sharp = _clear((4 * spread + 2,) * 2, colour)
    sharp.fill(colour, sharp.get_rect().inflate(-2 * spread, -2 * spread))
    return pygame.transform.gaussian_blur(sharp, max(1, spread // 2))


def _clear(size: Size, colour: str) -> pygame.Surface:
    """Transparent, but in `colour`, so that smoothing leaves no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour[:7] + "00")
    return surface
