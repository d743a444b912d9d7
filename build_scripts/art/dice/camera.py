"""Lights and photographs a die of any shape."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy.spatial.transform import Rotation

from build_scripts.art.raster import WARMTH, Field, coordinates, rgb, to_picture
from game.ui.drawing.palette import INK

CANVAS = 160
OVERSAMPLE = 2
TUMBLE_FRAMES = 24
TEXTURE = 256

_TUMBLE_AXIS = np.array([0.72, -0.6, 0.35]) / np.linalg.norm([0.72, -0.6, 0.35])
_RUBBED = rgb("#fff4d6")
_SUN = np.array([-0.38, -0.52, 0.765])
_GLINT = (_SUN + np.array([0, 0, 1])) / np.linalg.norm(_SUN + np.array([0, 0, 1]))


class Hits(NamedTuple):
    """Where the rays meet a die in one attitude."""

    mask: NDArray[np.bool_]
    side: NDArray[np.intp]
    """0 is on top at rest."""
    texel: NDArray[np.intp]
    normal: Field
    polish: Field | float = 0
    """How far handling has rubbed the colour off, from 0 to 1."""


def tumbled(frame: int) -> Rotation:
    return Rotation.from_rotvec(_TUMBLE_AXIS * 2 * np.pi * frame / TUMBLE_FRAMES)


def film() -> tuple[Field, Field]:
    """Every ray's x and y, in pixels of the finished picture from its centre."""
    x, y = coordinates((CANVAS * OVERSAMPLE,) * 2)
    return (x + 0.5) / OVERSAMPLE - CANVAS / 2, (y + 0.5) / OVERSAMPLE - CANVAS / 2


def texels(on_face: Field) -> NDArray[np.intp]:
    """Points of a side, from -1 to 1, as pixels of its texture."""
    return ((on_face + 1) / 2 * TEXTURE).clip(0, TEXTURE - 1).astype(np.intp)


def photograph(sides: list[Field], hits: Hits) -> Image.Image:
    paint = np.stack(sides)[hits.side, hits.texel[:, 1], hits.texel[:, 0], :3]
    light = 0.52 + 0.55 * (hits.normal @ _SUN).clip(0)
    glint = 70 * (hits.normal @ _GLINT).clip(0) ** 260
    paint += (_RUBBED - paint) * np.reshape(hits.polish, (-1, 1))
    values = np.zeros((*hits.mask.shape, 4), np.float32)
    values[hits.mask, :3] = paint * light[:, None] ** WARMTH + glint[:, None]
    values[hits.mask, 3] = 255
    die = to_picture(values)
    outlined = Image.new("RGBA", die.size, INK)
    outlined.putalpha(
        die.getchannel("A").filter(ImageFilter.GaussianBlur(2)).point(lambda alpha: alpha * 7)
    )
    outlined.alpha_composite(die)
    return outlined.reduce(OVERSAMPLE)
