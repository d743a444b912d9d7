"""Dice of 4, 8, 10, 12 and 20 sides, as the planes that bound them."""

import cmath
import functools
import itertools
import math
from typing import NamedTuple

import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation
from scipy.special import softmax

from build_scripts.art.dice.camera import Hits, film, texels, tumbled
from build_scripts.art.raster import Field

GOLDEN = (1 + 5**0.5) / 2
REACH = 75
"""Pixels from the centre to the farthest that any corner swings."""

_BEVEL, _WORN_CORNER = 0.012, 0.955


class Solid(NamedTuple):
    corners: tuple[tuple[float, ...], ...]
    numeral: float
    """The height of a numeral, where the distance from centre to corner is 50."""
    tilt: tuple[float, float]
    """Degrees turned and tipped at rest, which shows some thickness."""
    eye: float = 3.2
    """How far off the camera is. A near one enlarges the side on top."""


def _signed(*corner: float) -> tuple[tuple[float, ...], ...]:
    """A point with every choice of signs, and its coordinates in each cyclic order."""
    points = itertools.product(*((value, -value) for value in corner))
    return tuple(sorted({point[n:] + point[:n] for point in points for n in range(3)}))


def _trapezohedron() -> tuple[tuple[float, ...], ...]:
    # At this height of the zigzag, the four corners of each kite lie in one plane.
    zigzag = math.tan(math.pi / 10) ** 2
    girdle = [cmath.rect(1, math.pi * n / 5) for n in range(10)]
    return (
        (0, 0, 1),
        (0, 0, -1),
        *((point.real, point.imag, zigzag * (-1) ** n) for n, point in enumerate(girdle)),
    )


SOLIDS = {
    4: Solid(tuple(c for c in _signed(1, 1, 1) if math.prod(c) > 0), 33, (3, 34), eye=14),
    8: Solid(_signed(1, 0, 0), 29, (1, 3)),
    10: Solid(_trapezohedron(), 26, (0, 4)),
    12: Solid(_signed(1, 1, 1) + _signed(0, 1 / GOLDEN, GOLDEN), 29, (2, -3), eye=4),
    20: Solid(_signed(0, 1, GOLDEN), 20.5, (1, -2), eye=2.9),
}


class _Shape(NamedTuple):
    corners: Field
    centres: Field
    axes: Field
    """Each side's rightward, downward and outward direction."""


@functools.cache
def _shape(sides: int) -> _Shape:
    """The solid inside a sphere of radius 1, with side 0 upright and facing the camera."""
    corners = np.array(SOLIDS[sides].corners)
    corners = corners / np.linalg.norm(corners, axis=1).max()
    centres, axes = [], []
    for plane in np.unique(ConvexHull(corners).equations.round(6) + 0, axis=0):
        outward = plane[:3]
        own = corners[abs(corners @ outward + plane[3]) < 1e-4]
        centre = own.mean(axis=0)
        down = centre - own[np.linalg.norm(own - centre, axis=1).argmax()]
        down /= np.linalg.norm(down)
        centres.append(centre)
        axes.append([np.cross(down, outward), down, outward])
    upright = np.array(axes[0]).T
    return _Shape(corners @ upright, np.array(centres) @ upright, np.array(axes) @ upright)


@functools.cache
def cast(sides: int, frame: int) -> Hits:
    solid, shape = SOLIDS[sides], _shape(sides)
    to_view = (Rotation.from_euler("yx", solid.tilt, degrees=True) * tumbled(frame)).as_matrix()
    # A further plane takes the point off each corner.
    reaches = np.linalg.norm(shape.corners, axis=1)
    normals = np.vstack([shape.axes[:, 2], shape.corners / reaches[:, None]])
    depths = np.append((shape.axes[:, 2] * shape.centres).sum(axis=1), reaches * _WORN_CORNER)

    eye = to_view[2] * solid.eye
    x, y = film()
    focal_length = REACH * math.sqrt(solid.eye**2 - 1) / _WORN_CORNER
    rays = np.dstack([x, y, np.full_like(x, -focal_length)]) @ to_view
    closing = rays @ normals.T
    crossing = (depths - normals @ eye) / np.where(closing == 0, 1e-9, closing)
    enters = np.where(closing < 0, crossing, -np.inf).max(axis=2)
    mask = enters < np.where(closing > 0, crossing, np.inf).min(axis=2)
    points = eye + rays[mask] * enters[mask, None]

    heights = points @ normals.T - depths
    side = heights[:, :sides].argmax(axis=1)
    on_face = np.einsum("pij,pj->pi", shape.axes[side, :2], points - shape.centres[side])
    nearness = softmax(heights / _BEVEL, axis=1)
    slope = nearness @ normals
    normal = slope / np.linalg.norm(slope, axis=1, keepdims=True) @ to_view.T
    return Hits(mask, side, texels(on_face), normal, 0.8 * (1 - nearness.max(axis=1)))
