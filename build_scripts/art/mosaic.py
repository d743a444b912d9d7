"""Opus vermiculatum: rows of square stones that follow the outline of a picture."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from build_scripts.art.raster import WARMTH, Field, coordinates, pixels, to_picture

HALO_ROWS = 3
"""How many rows echo an outline before the background's straight courses take over."""

Mask = NDArray[np.bool_]
Points = NDArray[np.intp]


def _space_out(stone: int, *candidates: Mask) -> Points:
    """Centres about a stone apart, taken from each mask in turn."""
    height, width = candidates[0].shape
    taken = np.zeros((height + 2 * stone, width + 2 * stone), bool)
    footprint = np.hypot(*(np.indices((2 * stone + 1,) * 2) - stone)) < stone * 0.93
    centres = []
    for mask in candidates:
        for y, x in np.argwhere(mask).tolist():
            if not taken[y + stone, x + stone]:
                centres.append((x, y))
                taken[y : y + 2 * stone + 1, x : x + 2 * stone + 1] |= footprint
    return np.array(centres)


def _lay(subject: Mask, border: Mask, stone: int) -> tuple[Points, Field]:
    """The centre and the angle of every stone."""
    depth = np.asarray(ndimage.distance_transform_edt(subject)) - np.asarray(
        ndimage.distance_transform_edt(~subject)
    )
    down, across = np.gradient(ndimage.gaussian_filter(depth, 1.5))
    straight = border | (depth < -HALO_ROWS * stone)
    angles = np.where(straight, 0, np.arctan2(down, across))
    x, y = coordinates((subject.shape[1], subject.shape[0]))
    on_course, on_column = y % stone == stone // 2, x % stone == stone // 2
    on_contour = abs(abs(depth) % stone - stone / 2) < 0.6
    centres = _space_out(
        stone, border & on_course & on_column, on_contour & ~straight, on_course & straight
    )
    return centres, angles[centres[:, 1], centres[:, 0]]


def _cut(centres: Field, angles: Field, size: tuple[int, int]) -> tuple[Points, Field]:
    """For each pixel, the stone it belongs to and how far it is from the mortar."""
    tree = KDTree(centres)
    unturn = np.exp(-1j * angles)
    owners, clearances = [], []
    for points in np.array_split(np.dstack(coordinates(size)).reshape(-1, 2), 16):
        near = np.asarray(tree.query(points, 4)[1])
        offset = ((points[:, None] - centres[near]) @ np.array([1, 1j])) * unturn[near]
        square_distance = np.maximum(abs(offset.real), abs(offset.imag))
        owners.append(near[np.arange(len(points)), square_distance.argmin(axis=1)])
        square_distance.sort(axis=1)
        clearances.append(square_distance[:, 1] - square_distance[:, 0])
    return np.concatenate(owners).reshape(size[::-1]), np.concatenate(clearances).reshape(
        size[::-1]
    )


def mosaic(
    subject: Image.Image, ground: str, stone: int, border: Image.Image | None = None
) -> Image.Image:
    """`subject` on a plain ground, in stones of `stone` pixels.

    A `border` is laid on an exact grid, so a pattern drawn on that grid stays crisp.
    """
    rng = np.random.default_rng(0)
    border = border or Image.new("RGBA", subject.size)
    cartoon = Image.new("RGBA", subject.size, ground)
    cartoon.alpha_composite(subject)
    cartoon.alpha_composite(border)
    centres, angles = _lay(pixels(subject)[..., 3] > 128, pixels(border)[..., 3] > 128, stone)

    softened = ndimage.gaussian_filter(pixels(cartoon)[..., :3], (stone / 6, stone / 6, 0))
    colours = softened[centres[:, 1], centres[:, 0]]
    colours *= (
        1 + rng.normal(0, 0.036, (len(centres), 1)) * WARMTH + rng.normal(0, 0.006, colours.shape)
    )
    owner, clearance = _cut(
        centres + rng.normal(0, stone * 0.04, centres.shape),
        angles + rng.normal(0, 0.06, len(angles)),
        subject.size,
    )
    raised = (clearance / (stone * 0.2)).clip(0, 1)
    down, across = np.gradient(ndimage.gaussian_filter(raised, 0.8))
    light = (0.62 + 0.38 * raised) * (1 + 0.22 * (across + down))
    return to_picture(colours[owner] * light[..., None] ** WARMTH)
