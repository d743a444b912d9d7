"""What stands in The Hunt's arenas. Each keeps within a hex 100 wide, whose middle is at 0, 0."""

import numpy as np

from build_scripts.art.hunt.symbols import FLAME
from build_scripts.art.raster import Sprites, weathered
from build_scripts.art.svg import (
    GLOSS,
    NONE,
    blurred,
    circle,
    clipped,
    ellipse,
    gradient,
    line,
    path,
    place,
    polygon,
    rect,
    render,
    shadowed,
    spline,
)
from game.ui.drawing.palette import GOLD, INK, OXBLOOD, SEPIA, mix, shade, tint

_MARBLE = gradient("drum", {0: "#d9c8a6", 0.3: "#fbf2dc", 0.6: "#e3d3b2", 1: "#9c8460"})
_DRUM = "url(#drum)"
_SHADOW = blurred(ellipse(7, 24, 36, 14, INK, opacity=0.5), 3)


def _shaft(top: float, outline: str) -> str:
    flutes = "".join(f"M{x} 24V{top}" for x in (-13, -8, -3, 3, 8, 13))
    dado = path("M-18 0A18 6 0 0 0 18 0V30H-18Z", OXBLOOD, opacity=0.85)
    return (
        _MARBLE
        + _SHADOW
        + rect((-27, 24, 54, 10), "#b09a74", INK, 1.2, radius=1.5)
        + rect((-27, 6, 54, 20), "#e6d8bb", INK, 1.2, radius=1.5)
        + ellipse(0, 15, 22, 8.5, _DRUM, INK, 1)
        + path(outline, _DRUM)
        + clipped(dado + line(flutes, "#8c7654", 1, opacity=0.7), path(outline, INK))
        + path(outline, NONE, INK, 1.2)
    )


def column() -> str:
    return (
        _shaft(-30, "M-17 13L-15 -30H15L17 13A17 7 0 0 1 -17 13Z")
        + path("M-21 -32Q-20 -22 0 -21Q20 -22 21 -32Z", _DRUM, INK, 1.1)
        + rect((-24, -35, 48, 7), "#c4ae88", INK, 1.2, radius=1)
        + rect((-24, -48, 48, 15), "#f0e4ca", INK, 1.2, radius=1)
    )


def broken_column() -> str:
    break_ = "M-16 -22L-8 -34L1 -28L8 -31L16 -14L6 -12L-4 -18Z"
    drum = rect((-9, -6, 18, 12), "#e3d3b2", INK, 1, radius=2) + line("M-9 -2H9M-9 2H9", SEPIA, 0.6)
    return (
        _shaft(-30, "M-17 13L-16 -22L-8 -34L16 -14L17 13A17 7 0 0 1 -17 13Z")
        + path(break_, "#cdbb98", INK, 1.1)
        + line("M-4 -18l3 8l-4 6l3 7", INK, 0.8)
        + place(drum, 28, 26, turn=-28)
    )


def tree() -> str:
    rng, crown = np.random.default_rng(4), ""
    boughs = ((-22, -8, 15), (22, -9, 15), (0, -6, 16), (-14, -26, 17), (14, -27, 17), (0, -35, 14))
    for x, y, size in boughs:
        crown += circle(x, y, size + 1.2, INK)
    for x, y, size in boughs:
        crown += circle(x, y, size, "#39552a") + circle(x - 2, y - 3, size * 0.78, "#567534")
        for across, down, light in rng.uniform((-0.7, -0.8, 0), (0.4, 0.3, 1), (12, 3)):
            leaf = ellipse(0, 0, 3, 1.5, mix("#6c8c3c", "#b5c268", light))
            crown += place(leaf, x + across * size, y + down * size, turn=light * 400)
    trunk = spline("-15,30! -6,20 -6,0! 6,0! 7,20 16,30! 4,28 0,33! -4,28")
    return _SHADOW + path(trunk, "#6f4726", INK, 1.3) + path(trunk, GLOSS) + crown


def boulder() -> str:
    def rock(outline: str, lit: str) -> str:
        return path(outline, "#85725e", INK, 1.4) + path(lit, "#b5a286") + path(outline, GLOSS)

    return (
        _SHADOW
        + rock(
            "M-36 18L-33 -14L-14 -38L12 -40L32 -16L37 16L14 29L-16 28Z",
            "M-32 -13L-13 -37L11 -39L20 -20L-4 -6Z",
        )
        + line("M-4 -6L-9 27M20 -20L24 6L14 28M-20 4l8 4", INK, 0.9, opacity=0.6)
        + rock("M10 32L14 17L28 13L38 22L33 33Z", "M15 18L28 14L33 20L20 24Z")
    )


def masonry() -> str:
    face = ""
    for row, y in enumerate((-12, 2, 16)):
        for x in range(-36 - 12 * (row % 2), 36, 24):
            face += rect((x, y, 24, 14), shade("#c2a880", 0.06 * ((x + row) % 3)), SEPIA, 0.9)
    key = "M-26 -18V-34H-10V-22H-19V-28M-8 -18V-34H8V-22H-1V-28M10 -18V-34H26V-22H17V-28"
    front = (-36, -12, 72, 42)
    return (
        _SHADOW
        + clipped(face, rect(front, INK))
        + rect(front, GLOSS, INK, 1.3)
        + rect((-37, -40, 74, 29), "#ecdfc2", INK, 1.3, radius=1.5)
        + line(key, OXBLOOD, 2.2)
    )


def fire() -> str:
    rng = np.random.default_rng(2)
    stones = "".join(
        ellipse(36 * np.cos(a), 15 + 19 * np.sin(a), 6.5, 4.6, shade("#9a8468", dark), INK, 0.9)
        for a, dark in zip(np.arange(16) * np.pi / 8, rng.uniform(0, 0.4, 16), strict=True)
    )
    logs = "M-26 24L22 6M26 24L-22 6M0 29V4"

    def flame(x: float, y: float, size: float) -> str:
        tongues = path(FLAME, "#d63c14", shade(OXBLOOD), 2.5)
        tongues += place(path(FLAME, "#f6921e"), 0, 11, scale=0.72)
        return place(tongues + place(path(FLAME, "#ffe590"), 0, 24, scale=0.4), x, y, scale=size)

    return (
        blurred(ellipse(0, 6, 40, 34, "#ff8a2a", opacity=0.65), 4)
        + ellipse(0, 15, 35, 18, "#2a120a")
        + stones
        + line(logs, INK, 8)
        + line(logs, "#6a3a1c", 5.5)
        + flame(-17, 2, 0.36)
        + flame(18, 3, 0.34)
        + flame(0, -10, 0.66)
        + "".join(circle(x, y, 1, GOLD) for x, y in rng.uniform((-26, -44), (26, -20), (7, 2)))
    )


def net() -> str:
    """Draped over a beast, and weighted at the hem."""
    dome = "M-44 28Q-46 -34 0 -36Q46 -34 44 28Q0 40 -44 28Z"
    cords = "".join(f"M{x} -40q26 30 44 80M{x} -40q-26 30 -44 80" for x in range(-84, 85, 14))
    mesh = clipped(line(cords, INK, 2.4) + line(cords, "#e6cf9a", 1.1), path(dome, INK))
    weights = "".join(circle(x, 34 - x * x / 320, 3, "#6c7074", INK, 1) for x in range(-44, 45, 22))
    return mesh + line(dome, INK, 2.8) + line(dome, "#e6cf9a", 1.4) + weights


def crash() -> str:
    """For the table to letter with the damage."""
    turns = np.arange(24) * np.pi / 12
    reach = np.where(np.arange(24) % 2, 31, 45)
    star = polygon(zip(reach * np.cos(turns), reach * np.sin(turns), strict=True))
    return shadowed(path(star, OXBLOOD, INK, 5)) + path(star, OXBLOOD, tint(GOLD), 2)


def sprites() -> Sprites:
    for draw in (column, broken_column, tree, boulder, masonry, fire, net, crash):
        picture = render(draw(), (260, 260), (-52, -52, 104, 104))
        yield f"hunt/{draw.__name__}.webp", weathered(picture, 0.02)
