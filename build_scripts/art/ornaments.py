"""The stones, borders and leaves that the mosaics share."""

import math

from build_scripts.art.frames import meander
from build_scripts.art.icons import LEAF
from build_scripts.art.svg import circle, mirrored, path, place, rect
from game.ui.drawing.palette import INK, shade

LIMESTONE, BASALT, OCHRE, EARTH = "#ead8ae", "#2e1d17", "#d9a85a", "#a88a5a"
GREENS = ("#4c6b34", "#72893e")


def key_band(length: int, stone: int, colour: str) -> str:
    """A Greek key between plain rows, twelve stones deep and drawn on the stones' grid."""
    return (
        rect((0, 0, length, 12 * stone), BASALT)
        + meander(stone / 2, 2.5 * stone, 8 * stone, length // (8 * stone) + 1, OCHRE)
        + rect((0, 11 * stone, length, stone), colour)
    )


def sprig(size: float) -> str:
    """Two leaves, which point up."""
    return "".join(
        place(path(LEAF, green, shade(green, 0.6), 1.2), turn=turn, scale=size)
        for green, turn in zip(GREENS, (-32, 32), strict=True)
    )


def wreath(radius: float, ribbon: str) -> str:
    angles = [math.radians(degrees) for degrees in range(80, -56, -9)]
    branch = "".join(
        place(
            sprig(radius / 125),
            radius * math.cos(angle),
            radius * math.sin(angle),
            turn=math.degrees(angle) - 4,
        )
        for angle in reversed(angles)
    )
    bow = path("M0 0Q40 -34 62 -8Q44 22 0 0L58 34L30 36Z", ribbon, INK, 4)
    return mirrored(branch + place(bow, 0, radius)) + circle(0, radius, 14, ribbon, INK, 4)
