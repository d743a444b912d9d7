"""The hexes of each arena from straight above, and the white marks that are dyed and laid on them.

A hex has a corner at the top, and is 100 wide.
"""

import math
from collections.abc import Callable

import numpy as np
from PIL import Image

from build_scripts.art.icons import LEAF
from build_scripts.art.raster import Sprites, weathered, whitened
from build_scripts.art.svg import (
    GLOSS,
    NONE,
    blurred,
    circle,
    clipped,
    ellipse,
    line,
    path,
    place,
    polygon,
    rect,
    render,
)
from game.ui.drawing.palette import INK, SEPIA, mix, shade, tint
from game.ui.tables.hunt.layout import FLOOR_VARIANTS

Rng = np.random.Generator

_RADIUS = 100 / math.sqrt(3)
_WHITE = "#ffffff"


def _corners(size: float) -> list[tuple[float, float]]:
    angles = (math.radians(60 * side - 30) for side in range(6))
    return [(_RADIUS * size * math.cos(a), _RADIUS * size * math.sin(a)) for a in angles]


def _hexagon(size: float = 1) -> str:
    return polygon(_corners(size))


def _rendered(drawing: str) -> Image.Image:
    return render(drawing, (260, 300), (-50, -_RADIUS, 100, 2 * _RADIUS))


def _pebbles(rng: Rng, colour: str, number: int) -> str:
    return "".join(
        ellipse(x + 0.4, y + 0.6, size, size * 0.8, shade(colour, 0.55), opacity=0.5)
        + ellipse(x, y, size, size * 0.8, tint(colour, 0.4))
        for x, y, size in rng.uniform((-44, -48, 0.4), (44, 48, 1.4), (number, 3))
    )


def _patches(rng: Rng, colour: str, number: int, opacity: float) -> str:
    blots = (
        ellipse(x, y, size, size * 0.7, colour, opacity=opacity)
        for x, y, size in rng.uniform((-40, -44, 9), (40, 44, 24), (number, 3))
    )
    return blurred("".join(blots), 5)


def _sand(rng: Rng, colour: str) -> str:
    raked = "".join(
        line(f"M-56 {y + 10}q28 {rng.uniform(-12, 0):.1f} 56 -10t56 -10", SEPIA, 1, opacity=0.07)
        for y in range(-60, 61, 7)
    )
    return _patches(rng, tint(colour), 3, 0.4) + raked + _pebbles(rng, colour, 7)


def _turf(rng: Rng, colour: str) -> str:
    tufts = "".join(
        place(line("M0 0l-2 -4M0 0v-5M0 0l2.4 -4", shade("#7d8c3c", dark), 0.8, opacity=0.7), x, y)
        for x, y, dark in rng.uniform((-44, -46, 0), (44, 50, 0.3), (22, 3))
    )
    leaves = "".join(
        place(path(LEAF, "#b9772e"), x, y, turn=turn, scale=0.17)
        for x, y, turn in rng.uniform((-40, -40, 0), (40, 40, 360), (3, 3))
    )
    return _patches(rng, "#93a34e", 5, 0.4) + _patches(rng, "#e0c888", 2, 0.6) + tufts + leaves


def _earth(rng: Rng, colour: str) -> str:
    knuckles = "".join(circle(x, y, 1.5, "#efe3c4") for x in (-6, 6) for y in (-1, 1))
    bone = line("M-6 1H6", SEPIA, 3, opacity=0.4) + line("M-6 0H6", "#efe3c4", 1.8) + knuckles
    x, y, turn = rng.uniform((-28, -28, 0), (28, 28, 180))
    gnawed = place(bone, x, y, turn=turn) if rng.random() < 0.5 else ""
    return _patches(rng, shade(colour), 4, 0.35) + _pebbles(rng, colour, 20) + gnawed


def _slabs(rng: Rng, colour: str, share: float = 1) -> str:
    laid = ""
    for row, y in enumerate(range(-66, 60, 22)):
        for x in range(-66 + 16 * (row % 2), 50, 32):
            if rng.random() < share:
                stone, box = shade(colour, rng.uniform(0, 0.09)), (x + 0.5, y + 0.5, 31, 21)
                laid += rect(box, stone, shade(colour, 0.22), 0.7, radius=1.6)
    return laid


def _rubble(rng: Rng, colour: str) -> str:
    return _sand(rng, colour) + _slabs(rng, "#e8dcc2", 0.35) + _pebbles(rng, "#d8ccb0", 12)


def _ash(rng: Rng, colour: str) -> str:
    embers = "".join(circle(x, y, 0.7, "#e2571c") for x, y in rng.uniform(-42, 42, (4, 2)))
    return _patches(rng, "#57443c", 5, 0.25) + _pebbles(rng, "#6a5a50", 14) + embers


def _planks(rng: Rng, colour: str) -> str:
    laid = ""
    for y in range(-63, 60, 18):
        laid += rect((-52, y, 104, 18), shade(colour, rng.uniform(0, 0.1)), shade(colour), 0.7)
        for down, bend in rng.uniform((3, -2), (15, 2), (3, 2)):
            laid += line(f"M-52 {y + down:.1f}q26 {bend:.1f} 52 0t52 0", SEPIA, 0.5, opacity=0.2)
        joint = rng.uniform(-36, 36)
        laid += line(f"M{joint:.1f} {y}v18", shade(colour), 0.7)
        laid += "".join(circle(joint + x, y + 9, 0.8, SEPIA) for x in (-3, 3))
    return laid + _patches(rng, "#e6c890", 2, 0.45)


_FLOORS: dict[str, tuple[str, Callable[[Rng, str], str]]] = {
    "sand": ("#e4c287", _sand),
    "turf": ("#c2be78", _turf),
    "earth": ("#c9a274", _earth),
    "rubble": ("#dcc294", _rubble),
    "paving": ("#ddd0b6", _slabs),
    "ash": ("#c4ab8c", _ash),
    "planks": ("#d2a86e", _planks),
}


def _floor(colour: str, strewn: Callable[[Rng, str], str], variant: int) -> Image.Image:
    ground = shade(colour, 0.025 * variant)
    drawing = (
        path(_hexagon(1.02), ground)
        + strewn(np.random.default_rng(variant + 5), ground)
        + place(path(_hexagon(0.975), NONE, "#fff4d6", 1.1, opacity=0.5), 0.4, 0.7)
        + path(_hexagon(), NONE, shade(colour, 0.5), 1.9)
    )
    return weathered(_rendered(clipped(drawing, path(_hexagon(1.015), INK))), 0.016)


def _pit() -> Image.Image:
    """A shaft, whose far wall darkens as it goes down, with stakes at the bottom."""
    mouth, wall = _hexagon(0.88), ""
    for depth in range(7):
        course = mix("#8a6238", "#120704", (depth / 6) ** 0.7)
        wall += place(path(mouth, course, shade(course, 0.5), 0.8), 0, 7 * depth)
    stakes = "".join(
        path(f"M{x - 3} {y + 22}L{x} {y}L{x + 3} {y + 22}Z", "#6b4a2a", "#120704", 0.6)
        for x, y in ((-26, 14), (-9, 6), (10, 10), (27, 15), (-16, 26), (2, 28), (18, 27))
    )
    lip = path(_hexagon(0.99), "#9a8460", INK, 1.2) + path(_hexagon(0.99), GLOSS)
    shaft = clipped(wall + stakes, path(mouth, INK)) + path(mouth, NONE, INK, 1.6)
    return weathered(_rendered(lip + shaft), 0.03)


def _marks() -> dict[str, str]:
    outline = _hexagon(0.92)
    stripes = "".join(
        line(f"M{x} 60l120 -120", _WHITE, 3.6, opacity=0.55) for x in range(-170, 60, 14)
    )
    corners = [complex(*corner) for corner in _corners(0.92)]
    dashes = "".join(
        polygon([(z.real, z.imag) for z in (a + (b - a) * t, a + (b - a) * (t + 0.14))])
        for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)
        for t in (0.05, 0.3, 0.55, 0.8)
    )
    return {
        "lit": path(outline, _WHITE, opacity=0.3) + line(outline, _WHITE, 3.2),
        "rim": line(outline, _WHITE, 4.4),
        "striped": path(_hexagon(0.98), _WHITE, opacity=0.16)
        + clipped(stripes, path(_hexagon(0.98), INK)),
        "dashed": path(outline, _WHITE, opacity=0.2) + line(dashes, _WHITE, 2.6),
    }


def sprites() -> Sprites:
    for name, (colour, strewn) in _FLOORS.items():
        for variant in range(FLOOR_VARIANTS):
            yield f"hunt/floor_{name}_{variant}.webp", _floor(colour, strewn, variant)
    yield "hunt/pit.webp", _pit()
    for name, mark in _marks().items():
        yield f"hunt/hex_{name}.png", whitened(_rendered(mark))
