"""What the yard is made of: masonry, timber, tiles, leaves, fire and smoke."""

import math
from random import Random

from build_scripts.art.figure.pen import DEFINITIONS
from build_scripts.art.rome.yard.perspective import EDGE, Spot, seen
from build_scripts.art.svg import (
    GLOSS,
    NONE,
    Box,
    Point,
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
    spline,
)
from game.ui.drawing.palette import INK, SEPIA, mix, shade, tint

PLASTER, MARBLE, STONE, RED = "#ecce92", "#f2e6ca", "#b39a74", "#a5301f"
TILE, WOOD, IRON, STRAW = "#c8613a", "#80532e", "#59565a", "#dcb257"
GLOOM, SHADOW = "#2b150f", "#5a2412"
LEAVES = ("#2f4526", "#4c6b34", "#72893e", "#9aa650")

PAINTS = DEFINITIONS + (
    gradient("sky", {0: "#3f78aa", 0.4: "#86b2cc", 0.7: "#f3dcac", 1: "#fbc674"}, (0, 1))
    + gradient("sand", {0: "#dcb274", 0.3: "#ecca8c", 1: "#dfb06c"}, (0, 1))
    + gradient("round", {0: "#200a0818", 0.25: "#fff4d650", 0.55: "#200a0800", 1: "#40140870"})
    + gradient("eaves", {0: "#2a0c06b0", 1: "#2a0c0600"}, (0, 1))
    + '<filter id="plan" color-interpolation-filters="sRGB"><feColorMatrix values="'
    '.26 .5 .1 0 .42  .3 .6 .1 0 .25  .32 .64 .12 0 .1  0 0 0 .74 0"/></filter>'
)
"""Any picture of these materials must hold these too. The filter `plan` makes a pale ghost."""


def block(box: Box, colour: str, radius: float = 0) -> str:
    return rect(box, colour, EDGE, 3, radius=radius) + rect(box, GLOSS, radius=radius)


def pole(box: Box, colour: str = WOOD) -> str:
    return rect(box, colour, EDGE, 3, radius=3) + rect(box, "url(#round)", radius=3)


def arch(x: float, foot: float, width: float, height: float) -> str:
    half = width / 2
    return f"M{x - half} {foot}v{half - height}a{half} {half} 0 0 1 {width} 0V{foot}Z"


def voussoirs(x: float, y: float, radius: float, colour: str) -> str:
    def on(reach: float, step: int) -> Point:
        return x + reach * math.cos(step * math.pi / 11), y - reach * math.sin(step * math.pi / 11)

    outer = radius + 38
    stones = ([on(radius, n), on(outer, n), on(outer, n + 1), on(radius, n + 1)] for n in range(11))
    return "".join(
        path(polygon(stone), shade(colour, n % 2 * 0.1), EDGE, 2.5)
        for n, stone in enumerate(stones)
    )


def masonry(box: Box, colour: str, brick: Point = (62, 30)) -> str:
    rng, (left, top, width, height) = Random(1), box
    bricks = "".join(
        rect(
            (left + (n - row % 2 / 2) * brick[0], top + row * brick[1], *brick),
            rng.choice((shade, tint))(colour, rng.uniform(0, 0.17)),
            shade(colour, 0.42),
            2,
            radius=3,
        )
        for row in range(int(height / brick[1]) + 1)
        for n in range(int(width / brick[0]) + 2)
    )
    return clipped(bricks, rect(box, INK)) + rect(box, NONE, EDGE, 3)


def flaked(x: float, y: float) -> str:
    """Brick, where the plaster has come away."""
    hole = spline("-34,-8! -14,-24! 8,-18! 30,-26! 38,2! 20,10! 14,26! -12,18! -30,22!")
    bricks = clipped(masonry((-44, -32, 90, 64), "#c27a4c", (30, 13)), path(hole, INK))
    return place(bricks + line(hole, SEPIA, 2), x, y)


def column() -> str:
    """Red below and fluted white above, as in the barracks at Pompeii."""
    shaft = polygon([(-25, -14), (-20, -334), (20, -334), (25, -14)])
    return (
        path(shaft, MARBLE)
        + line("M-11 -140V-330M0 -140V-330M11 -140V-330", "#b8a27c", 2.4)
        + path(polygon([(-25, -14), (-23, -136), (23, -136), (25, -14)]), RED)
        + path(shaft, "url(#round)", EDGE, 3)
        + block((-32, -16, 64, 16), MARBLE, 4)
        + path("M-20 -332L-31 -348H31L20 -332Z", MARBLE, EDGE, 3)
        + block((-35, -362, 70, 14), MARBLE)
    )


def roof(eave: tuple[Spot, Spot], ridge: tuple[Spot, Spot], colour: str = TILE) -> str:
    """Flat tiles, with a row of round ones over each joint."""
    rng = Random(str(eave))
    runs, rows = round(math.dist(*eave) / 46), max(3, round(math.dist(eave[0], ridge[0]) / 78))

    def on(run: float, row: float) -> Point:
        low, high = (
            [a + (b - a) * run / runs for a, b in zip(*edge, strict=True)] for edge in (eave, ridge)
        )
        return seen(*(a + (b - a) * row / rows for a, b in zip(low, high, strict=True)))

    flats = joints = ""
    for run in range(runs):
        for row in reversed(range(rows)):
            fired = mix(colour, rng.choice(("#eaa060", "#7c3220", "#a88a5a")), rng.uniform(0, 0.4))
            corners = [on(run, row), on(run + 1, row), on(run + 1, row + 1), on(run, row + 1)]
            flats += path(polygon(corners), fired, shade(colour, 0.5), 1)
            joint = polygon([on(run + 0.5, row), on(run + 0.5, row + 0.96)], closed=False)
            joints += place(line(joint, shade(colour, 0.55), 8), 1, 0.6)
            joints += line(joint, tint(fired, 0.12), 5.4)
            joints += place(line(joint, tint(fired, 0.5), 1.4), -1.1, -0.5)
        joints += circle(*on(run + 0.5, 0), 4, tint(colour, 0.4), EDGE, 1.1)
    top = polygon([on(0, rows), on(runs, rows)], closed=False)
    outline = line(polygon([on(0, 0), on(runs, 0), on(runs, rows), on(0, rows)]), EDGE, 2.2)
    return flats + outline + joints + line(top, EDGE, 9) + line(top, tint(colour, 0.22), 6)


def foliage(x: float, y: float, across: float, down: float, haze: float = 0) -> str:
    """Dabs from dark to light, each layer further towards the sun."""
    rng, dabs = Random(int(x * y)), ""
    for layer, green in enumerate(LEAVES):
        for _ in range(70 - 14 * layer):
            turn, reach = rng.uniform(0, math.tau), rng.random() ** 0.5 * (1 - layer * 0.15)
            dx = (math.cos(turn) * reach - layer * 0.08) * across
            dy = (math.sin(turn) * reach - layer * 0.17) * down
            size = down * rng.uniform(0.2, 0.42) * (1 - layer * 0.18)
            dabs += ellipse(x + dx, y + dy, size * 1.5, size, mix(green, "#c9c49a", haze))
    return dabs


def cypress(x: float, y: float, size: float) -> str:
    flame = spline("0,-150! 10,-112 18,-50 14,0! -14,0! -18,-50 -10,-112")
    rng = Random(int(x))
    dabs = "".join(
        ellipse(rng.gauss(-8, 5), rng.uniform(-145, 0), 2.4, 8, rng.choice(LEAVES[1:3]))
        for _ in range(60)
    )
    return place(path(flame, LEAVES[0]) + clipped(dabs, path(flame, INK)), x, y, scale=size)


def fire(x: float, y: float, size: float) -> str:
    tongue = spline("-30,0! -36,-28 -20,-58! -12,-36 2,-88! 16,-42 28,-62! 37,-26 30,0!")
    layers = (("#e8561e", 1), ("#f9a22e", 0.74), ("#fff0a8", 0.42))
    flames = "".join(place(path(tongue, colour), scale=share) for colour, share in layers)
    return place(
        blurred(circle(0, -34, 66, "#ff8a2a", opacity=0.75), 18) + flames, x, y, scale=size
    )


def smoke(x: float, y: float, size: float, colour: str) -> str:
    rng = Random(int(x))
    puffs = []
    for n in range(20):
        drift, rise = (
            n**1.75 * 1.3 + rng.uniform(-4, 4),
            n * 8 - n * n * 0.2 + rng.gauss(0, n * 0.6),
        )
        radius = 7 + n * rng.uniform(0.7, 1.6)
        puffs.append(circle(drift, -rise, radius, colour, opacity=0.6 - n * 0.027))
    return place(blurred("".join(puffs), 2.5), x, y, scale=size)


def shadow(width: float, length: float) -> str:
    """The shadow of something upright, slanted like a standee's."""
    half, far = width / 2, length * 0.38
    corners = [(-half, 4), (half, 6), (half + far, -length * 0.28), (far - half, -length * 0.28)]
    return blurred(path(polygon(corners), SHADOW, opacity=0.3), 4)
