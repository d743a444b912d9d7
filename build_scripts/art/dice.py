"""Dice, ray-cast as real cubes so that the tumbling frames and the faces at rest match."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy.spatial.transform import Rotation

from build_scripts.art.icons import icon
from build_scripts.art.raster import WARMTH, Field, Sprites, coordinates, pixels, to_picture
from build_scripts.art.svg import circle, gradient, rect, render
from game.ui.palette import GOLD, INK, IVORY, OXBLOOD, shade, tint

CANVAS = 160
OVERSAMPLE = 2
HALF_EDGE, BEVEL, CORNER_REACH = 53.0, 11.0, 76.5
TUMBLE_FRAMES = 24
TEXTURE = 256

_AT_REST = Rotation.from_euler("yx", (4, -12), degrees=True)
_TUMBLE_AXIS = np.array([0.72, -0.6, 0.35]) / np.linalg.norm([0.72, -0.6, 0.35])
_SUN = np.array([-0.38, -0.52, 0.765])
_GLINT = (_SUN + np.array([0, 0, 1])) / np.linalg.norm(_SUN + np.array([0, 0, 1]))

_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
"""Each face's cells on a grid of three by three."""


class Hits(NamedTuple):
    """Where the rays meet a die in one attitude."""

    mask: NDArray[np.bool_]
    side: NDArray[np.intp]
    """0 is on top at rest, and opposite sides add up to 5."""
    texel: NDArray[np.intp]
    normal: Field


def _distance(points: Field) -> Field:
    """From a bevelled cube whose corners a sphere has worn off."""
    cube = np.linalg.norm(np.maximum(abs(points) - HALF_EDGE + BEVEL, 0), axis=1) - BEVEL
    sphere = np.linalg.norm(points, axis=1) - CORNER_REACH
    distance: Field = np.logaddexp(cube * 0.7, sphere * 0.7) / 0.7
    return distance


@functools.cache
def _cast(frame: int) -> Hits:
    attitude = _AT_REST.inv() * Rotation.from_rotvec(
        _TUMBLE_AXIS * 2 * np.pi * frame / TUMBLE_FRAMES
    )
    to_view = attitude.as_matrix()
    x, y = (
        (axis + 0.5) / OVERSAMPLE - CANVAS / 2 for axis in coordinates((CANVAS * OVERSAMPLE,) * 2)
    )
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
    texel = ((on_face / HALF_EDGE + 1) / 2 * TEXTURE).clip(0, TEXTURE - 1).astype(np.intp)
    normal = slope / np.linalg.norm(slope, axis=1, keepdims=True) @ to_view.T
    return Hits(mask, np.where(outward, 2 - axis, 3 + axis), texel, normal)


def _photograph(sides: list[Field], frame: int) -> Image.Image:
    hits = _cast(frame)
    paint = np.stack(sides)[hits.side, hits.texel[:, 1], hits.texel[:, 0], :3]
    light = 0.52 + 0.55 * (hits.normal @ _SUN).clip(0)
    glint = 70 * (hits.normal @ _GLINT).clip(0) ** 260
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


def _face(body: str, marks: str) -> Field:
    sheen = gradient("sheen", {0: tint(body, 0.12), 1: shade(body, 0.06)}, (1, 1))
    box = (-50, -50, 100, 100)
    return pixels(render(sheen + rect(box, "url(#sheen)") + marks, (TEXTURE, TEXTURE), box))


def _pip_faces(body: str, ink: str) -> list[Field]:
    """Each pip is a drilled hollow: shaded on the sun's side, with a lit lip opposite."""
    hollow = gradient("hollow", {0.1: shade(ink, 0.35), 0.55: ink, 1: tint(ink, 0.2)}, (0.8, 1))

    def pip(cell: int) -> str:
        x, y = (cell % 3 - 1) * 24, (cell // 3 - 1) * 24
        lip = circle(x + 0.6, y + 0.9, 9.8, tint(body, 0.4))
        return lip + circle(x, y, 9.3, "url(#hollow)", shade(body, 0.5), 0.8)

    return [_face(body, hollow + "".join(map(pip, cells))) for cells in _PIPS]


def _arena_faces() -> list[Field]:
    def face(symbol: str, colour: str) -> Field:
        return _face(IVORY, icon(symbol, 0, 0, 74, colour))

    # The best face is inlaid in red, so that it stands out even on a small die.
    inlay = rect((-44, -44, 88, 88), "#9c271d", radius=22)
    best = _face(IVORY, inlay + icon("laurel", 0, 0, 80, GOLD) + icon("swords", 0, -5, 52, IVORY))
    foot = face("foot", "#27506e")
    return [
        foot,
        foot,
        face("swords", OXBLOOD),
        best,
        face("laurel", "#38662f"),
        face("skull", INK),
    ]


def _with_on_top(faces: list[Field], top: int) -> list[Field]:
    near = [top, *(side for side in range(3) if side not in (top, 5 - top))]
    return [faces[side] for side in (*near, *(5 - side for side in reversed(near)))]


def sprites() -> Sprites:
    kinds = {
        "white": _pip_faces(IVORY, INK),
        "blue": _pip_faces("#24598f", IVORY),
        "red": _pip_faces("#a3281e", IVORY),
        "arena": _arena_faces(),
    }
    for kind, faces in kinds.items():
        for top in range(6):
            yield f"dice/{kind}/{top + 1}.png", _photograph(_with_on_top(faces, top), 0)
        for frame in range(TUMBLE_FRAMES):
            yield f"dice/{kind}/tumble_{frame:02}.png", _photograph(faces, frame)
