"""Arrows over the sand: red for what a beast intends, and gold for what a choice would do."""

import itertools
import math
from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from game.ui.drawing import palette
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around

_OVERSAMPLING = 2


def course(points: Sequence[Vector2], start: float, end: float) -> list[Vector2]:
    """A smooth way through `points`, which leaves off so much at each end."""
    line = list(points)
    for _ in range(3):
        cuts = (a.lerp(b, share) for a, b in itertools.pairwise(line) for share in (0.25, 0.75))
        line = [line[0], *cuts, line[-1]]
    return _trimmed(_trimmed(line, start)[::-1], end)[::-1]


def bowed(line: list[Vector2], bystanders: Sequence[Vector2], pitch: float) -> list[Vector2]:
    """It arches over whoever is in its way, or it would seem to be his."""
    points = [line[0]]
    for here, there in itertools.pairwise(line):
        steps = max(1, round(8 * here.distance_to(there) / pitch))
        points += [here.lerp(there, (step + 1) / steps) for step in range(steps)]
    in_the_way = [at for at in bystanders if min(map(at.distance_to, points)) < 0.2 * pitch]
    if not in_the_way:
        return line
    side = _heading(line[0], line[-1]).rotate(90)
    side *= -math.copysign(0.5 * pitch, side.y)

    def arch(point: Vector2) -> float:
        nearness = min(map(point.distance_to, in_the_way)) / (0.9 * pitch)
        return math.cos(min(1, nearness) * math.pi / 2) ** 2

    return [point + side * arch(point) for point in points]


def draw(
    canvas: Canvas, line: Sequence[Vector2], colour: str, width: float, head: float, opacity: float
) -> None:
    pixels = [canvas.to_pixels(point) for point in line]
    margin = canvas.px(head) + 4
    left, top = (min(axis) - margin for axis in zip(*pixels, strict=True))
    shape = tuple((x - left, y - top) for x, y in pixels)
    canvas.blit(_arrow(shape, colour, canvas.px(width), canvas.px(head)), (left, top), opacity)


def cross_out(canvas: Canvas, line: Sequence[Vector2]) -> None:
    """Near its start, so that it is plain whose it is."""
    at = line[len(line) // 2 - 1]
    at = min(at, _trimmed(line, 70)[0], key=line[0].distance_to)
    canvas.box(around(at, 28), palette.GOLD, palette.INK, line=3, radius=16)
    canvas.icon("cross", at, 15, palette.INK)


def mark_stop(canvas: Canvas, line: Sequence[Vector2], near: Vector2, size: float) -> None:
    """A bead where the beast will stand to attack."""
    bead = around(min(line, key=near.distance_to), size)
    canvas.box(bead, palette.IVORY, palette.OXBLOOD, line=size / 4, radius=size)


def _trimmed(line: Sequence[Vector2], length: float) -> list[Vector2]:
    for number, (here, there) in enumerate(itertools.pairwise(line)):
        if (step := here.distance_to(there)) > length:
            return [here.lerp(there, length / step), *line[number + 1 :]]
        length -= step
    return list(line[-2:])


@cached(megabytes=10)
def _arrow(pixels: tuple[tuple[int, int], ...], colour: str, width: int, head: int) -> Surface:
    margin = head + 4
    size = Vector2([max(axis) + margin for axis in zip(*pixels, strict=True)])
    large = Surface(size * _OVERSAMPLING, pygame.SRCALPHA)
    line, half = [Vector2(each) * _OVERSAMPLING for each in pixels], width * _OVERSAMPLING / 2
    tip, shaft = line[-1], _trimmed(line[::-1], head * _OVERSAMPLING)
    neck, ahead = shaft[0], _heading(shaft[0], tip)
    for paint, rim in ((palette.INK, half / 3 + 1.5), (colour, 0)):
        wing = ahead.rotate(90) * (0.62 * head * _OVERSAMPLING + 2 * rim)
        back = neck - ahead * rim
        pygame.draw.polygon(large, paint, [tip + ahead * 1.6 * rim, back + wing, back - wing])
        for here, there in itertools.pairwise([neck + ahead * 2, *shaft]):
            side = _heading(here, there).rotate(90) * (half + rim)
            pygame.draw.polygon(
                large, paint, [here + side, there + side, there - side, here - side]
            )
            pygame.draw.circle(large, paint, there, half + rim)
    return pygame.transform.smoothscale(large, size)


def _heading(start: Vector2, end: Vector2) -> Vector2:
    return (end - start).normalize() if end != start else Vector2(1, 0)
