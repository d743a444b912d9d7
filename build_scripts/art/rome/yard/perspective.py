"""The yard's world, seen on the stage.

x runs right from the gate, y up and z away from the eye, and a man is 270 units tall.
"""

from build_scripts.art.svg import Point, path, place, polygon

Spot = tuple[float, float, float]

VANISHING, EYE_HEIGHT, FOCUS = (770, 300), 640, 1600
WEST, EAST, NORTH, PORCH = -1330, 1520, 1950, 300
"""Where the three rows of columns stand, and how far behind them the walls are."""
EDGE = "#3d2213"


def scale_at(z: float) -> float:
    return FOCUS / (FOCUS + z)


def seen(x: float, y: float, z: float) -> Point:
    return VANISHING[0] + x * scale_at(z), VANISHING[1] + (EYE_HEIGHT - y) * scale_at(z)


def standing(drawing: str, x: float, z: float, size: float = 1) -> str:
    """A flat drawing, with its origin on the ground."""
    return place(drawing, *seen(x, 0, z), scale=scale_at(z) * size)


def plane(corners: list[Spot], fill: str, edge: str = EDGE, opacity: float = 1) -> str:
    return path(polygon(seen(*corner) for corner in corners), fill, edge, 1.4, opacity=opacity)


def floor(left: float, right: float, near: float, far: float, y: float = 0) -> list[Spot]:
    return [(left, y, near), (right, y, near), (right, y, far), (left, y, far)]


def side(x: float, near: float, far: float, low: float, high: float) -> list[Spot]:
    return [(x, low, near), (x, low, far), (x, high, far), (x, high, near)]


def front(left: float, right: float, z: float, low: float, high: float) -> list[Spot]:
    return [(left, low, z), (right, low, z), (right, high, z), (left, high, z)]
