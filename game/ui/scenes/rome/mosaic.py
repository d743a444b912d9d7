"""Lays a picture in small stones that follow its outline, a little at a time."""

import random
from collections.abc import Iterator

import pygame
from pygame import Mask, Surface, Vector2

from game.ui.drawing.sprites import with_alpha

LIMESTONE = "#e4d2a8"
_HALO_ROWS = 2
"""How many rows echo an outline before the ground's straight courses take over."""

_OVERSAMPLING = 2
_STONES_A_STEP = 350
_MORTAR = 0.3
"""How much darker than its stone a joint is."""


def lay(subject: Surface, stone: int) -> Iterator[Surface | None]:
    """Yields None after each few milliseconds of work, and at last the mosaic.

    That is `_OVERSAMPLING` times as large as `subject`, and clear beyond its halo.
    """
    cartoon = Surface(subject.size, depth=32)
    cartoon.fill(LIMESTONE)
    cartoon.blit(subject)
    shape = pygame.mask.from_surface(subject)
    floor = Surface(Vector2(subject.size) * _OVERSAMPLING, pygame.SRCALPHA)
    floor.fill(LIMESTONE + "00")
    stones: list[tuple[Vector2, Vector2]] = []
    taken, footprint = Mask(subject.size), _disc(stone * 0.8)
    for contour in _contours(shape, stone):
        for number, point in enumerate(contour):
            if not taken.get_at(point):
                taken.draw(footprint, Vector2(point) - footprint.get_rect().center)
                along = (
                    Vector2(contour[(number + 3) % len(contour)]) - contour[number - min(3, number)]
                )
                stones.append((Vector2(point), along.normalize() if along else Vector2(1, 0)))
        yield None
    floor.blit(_bedding(cartoon, _grown(shape, stone * _HALO_ROWS)))
    rng = random.Random(0)
    for number, (centre, along) in enumerate(reversed(stones)):
        _set_stone(floor, centre, along * stone / 2, cartoon.get_at(centre), rng)
        if number % _STONES_A_STEP == 0:
            yield None
    yield floor


def _contours(shape: Mask, stone: int) -> Iterator[list[tuple[int, int]]]:
    """Lines a stone apart: inwards from the outline as far as there is room, and then outwards."""
    inner = _shrunk(shape, stone / 2)
    while inner.count():
        yield from _outlines(inner)
        inner = _shrunk(inner, stone)
    for row in range(_HALO_ROWS):
        yield from _outlines(_grown(shape, stone * (row + 0.5)))


def _outlines(shape: Mask) -> Iterator[list[tuple[int, int]]]:
    """Of each part, and of each hole."""
    holes = (hole for hole in _inverse(shape).connected_components(8) if not hole.get_at((0, 0)))
    for part in (*shape.connected_components(), *holes):
        yield part.outline()


def _inverse(shape: Mask) -> Mask:
    inverse = shape.copy()
    inverse.invert()
    return inverse


def _grown(shape: Mask, by: float) -> Mask:
    disc = _disc(by)
    return shape.convolve(disc, Mask(shape.get_size()), -Vector2(disc.get_rect().center))


def _shrunk(shape: Mask, by: float) -> Mask:
    return _inverse(_grown(_inverse(shape), by))


def _disc(radius: float) -> Mask:
    reach = int(radius)
    disc = Mask((2 * reach + 1,) * 2)
    for x in range(-reach, reach + 1):
        for y in range(-reach, reach + 1):
            disc.set_at((x + reach, y + reach), x * x + y * y <= radius * radius)
    return disc


def _bedding(cartoon: Surface, within: Mask) -> Surface:
    """The mortar, which takes the colour of what lies in it."""
    bed = within.to_surface(setsurface=with_alpha(cartoon), unsetcolor=LIMESTONE + "00")
    bed.fill("#b8a898", special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale_by(bed, _OVERSAMPLING)


def _set_stone(
    floor: Surface, centre: Vector2, half: Vector2, colour: pygame.Color, rng: random.Random
) -> None:
    half = half.rotate(rng.gauss(0, 4)) * _OVERSAMPLING
    across, centre = half.rotate(90), centre * _OVERSAMPLING
    corners = [
        centre + half + across,
        centre + half - across,
        centre - half - across,
        centre - half + across,
    ]
    cut = colour.lerp(rng.choice(("#200a08", "#fff4d6")), rng.random() * 0.1)
    pygame.draw.polygon(floor, cut, corners)
    pygame.draw.aalines(floor, cut.lerp("#200a08", _MORTAR), True, corners)
