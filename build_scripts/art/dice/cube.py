"""The six-sided die, with its edges and corners worn round."""

import functools

import numpy as np
from scipy.spatial.transform import Rotation

from build_scripts.art.dice.camera import Hits, film, texels, tumbled
from build_scripts.art.raster import Field

HALF_EDGE, BEVEL, CORNER_REACH = 53.0, 11.0, 76.5

_AT_REST = Rotation.from_euler("yx", (4, -12), degrees=True)


def _distance(points: Field) -> Field:
    """From a bevelled cube whose corners a sphere has worn off."""
    cube = np.linalg.norm(np.maximum(abs(points) - HALF_EDGE + BEVEL, 0), axis=1) - BEVEL
    sphere = np.linalg.norm(points, axis=1) - CORNER_REACH
    distance: Field = np.logaddexp(cube * 0.7, sphere * 0.7) / 0.7
    return distance


@functools.cache
def cast(frame: int) -> Hits:
    """Opposite sides add up to 5."""
    to_view = (_AT_REST.inv() * tumbled(frame)).as_matrix()
    x, y = film()
    mask = np.hypot(x, y) < CORNER_REACH
    x, y = x[mask], y[mask]
    points = (
        np.column_stack([x, y, np.sqrt(np.maximum(CORNER_REACH**2 - x * x - y * y, 0))]) @ to_view
    )
    marching = np.arange(len(points))
    for _ in range(60):
        gap = _distance(points[marching])
        points[marching] -= gap[:, None] * to_view[2]
        marching = marching[(gap > 0.02) & (gap < HALF_EDGE)]
    struck = _distance(points) < 0.3
    mask[mask] = struck
    points = points[struck]

    slope = np.column_stack(
        [_distance(points + step) - _distance(points - step) for step in np.eye(3) * 0.5]
    )
    axis = abs(points).argmax(axis=1)
    outward = points[np.arange(len(points)), axis] > 0
    on_face = np.take_along_axis(points, np.array([[2, 1], [0, 2], [0, 1]])[axis], axis=1)
    texel = texels(on_face / HALF_EDGE)
    normal = slope / np.linalg.norm(slope, axis=1, keepdims=True) @ to_view.T
    return Hits(mask, np.where(outward, 2 - axis, 3 + axis), texel, normal)


def with_on_top(faces: list[Field], top: int) -> list[Field]:
    near = [top, *(side for side in range(3) if side not in (top, 5 - top))]
    return [faces[side] for side in (*near, *(5 - side for side in reversed(near)))]
