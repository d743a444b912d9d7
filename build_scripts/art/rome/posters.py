"""The ground of a contract's poster in each game. The fighters are put on it at run time."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from build_scripts.art.frames import meander
from build_scripts.art.furniture import drape
from build_scripts.art.icons import icon
from build_scripts.art.raster import Sprites, relit, vignette, weathered
from build_scripts.art.rome.yard.materials import MARBLE, PAINTS, arch, column, masonry, voussoirs
from build_scripts.art.roses import props
from build_scripts.art.roses.staging import petal
from build_scripts.art.squeezing import squeezed
from build_scripts.art.stands import spectator
from build_scripts.art.svg import blurred, clipped, ellipse, line, path, place, rect, render
from game.ui.drawing.palette import GOLD, HOUSES, INK, SAND, SEPIA, shade, tint

WIDTH, HEIGHT, ZOOM = 540, 216, 2
MIDDLE, FOOT = WIDTH / 2, 150
"""Where the wall meets the floor."""


def _whole(colour: str, opacity: float = 1) -> str:
    return rect((0, 0, WIDTH, HEIGHT), colour, opacity=opacity)


def _floor(colour: str = SAND, top: float = FOOT) -> str:
    edge = f"M0 {top + 10}Q{MIDDLE} {top - 10} {WIDTH} {top + 10}"
    grit = np.random.default_rng(1).uniform((0, top + 12, 0.5), (WIDTH, HEIGHT, 1.6), (110, 3))
    return (
        path(f"{edge}V{HEIGHT}H0Z", colour)
        + blurred(place(line(edge, shade(colour, 0.6), 9, opacity=0.5), 0, 3), 3)
        + line(edge, INK, 1.4)
        + "".join(ellipse(x, y, r * 1.6, r * 0.7, shade(colour, 0.25)) for x, y, r in grit)
    )


def _crowd(foot: float) -> str:
    rng, tiers = np.random.default_rng(4), _whole("#6c543c")
    for y in np.arange(foot % 15, foot + 8, 15):
        tiers += rect((0, y, WIDTH, 15), "#85694b", "#3f2a1a")
        for x in np.arange(rng.uniform(-14, 0), WIDTH + 14, 14):
            tiers += place(spectator(rng, cheering=rng.random() < 0.2), x, y + 4, scale=0.72)
    return tiers


def _wall(top: float, colour: str) -> str:
    return (
        rect((0, top, WIDTH, HEIGHT), colour)
        + rect((0, top, WIDTH, 34), "url(#eaves)", opacity=0.6)
        + rect((-2, top - 4, WIDTH + 4, 9), MARBLE, SEPIA)
    )


def _gate(x: float, size: float) -> str:
    way = arch(0, 0, 190, 300)
    bars = "".join(f"M{bar} 0V-300" for bar in range(-76, 90, 30)) + "M-95 -80H95M-95 -190H95"
    gate = path(way, "#1c0c08") + clipped(line(bars, "#6a5038", 9), path(way, INK))
    jambs = "".join(rect((edge, -205, 38, 205), MARBLE, SEPIA, 3) for edge in (-133, 95))
    return place(gate + jambs + voussoirs(0, -205, 95, MARBLE), x, FOOT + 6, scale=size)


def _torch(x: float, y: float) -> str:
    glow = blurred(ellipse(x, y - 14, 62, 56, "#ff9a3a", opacity=0.42), 18)
    return glow + props.put(props.torch(), x, y, 0.26)


def pits() -> str:
    cards = "".join(
        place(
            place(rect((-13, -18, 26, 36), "#8c2119", GOLD, 2, radius=3), turn=turn),
            x,
            y,
            scale=(1, 0.45),
        )
        for x, y, turn in ((40, 192, 20), (250, 172, -30), (286, 200, 50), (500, 186, -16))
    )
    return (
        masonry((-4, -4, WIDTH + 8, 170), "#6c5440", (44, 21))
        + "".join(_gate(x, 0.36) for x in (60, MIDDLE, WIDTH - 60))
        + _floor("#b89464")
        + cards
        + _whole("#200a08", 0.25)
        + "".join(_torch(x, 62) for x in (165, WIDTH - 165))
    )


def sands() -> str:
    drapes = "".join(
        place(drape(house), x, 72, scale=0.56)
        for house, x in zip(HOUSES, (40, 150, 390, 500), strict=False)
    )
    key = meander(0, 132, 12, WIDTH // 12, "#dcb274")
    return _crowd(66) + _wall(72, "#a5482c") + key + drapes + _gate(MIDDLE, 0.22) + _floor()


def duel() -> str:
    panels = "".join(
        rect((x - 40, 66, 80, 66), "#4a1c1a", "#b4823a")
        + icon("swords_laurel", x, 99, 44, "#8a4a2c")
        for x in (60, 160, WIDTH - 160, WIDTH - 60)
    )
    light = blurred(ellipse(MIDDLE, 192, 200, 26, "#fff0c0", opacity=0.6), 14)
    stands = _crowd(42) + _wall(48, "#6e2a20") + panels + _gate(MIDDLE, 0.29)
    return stands + _floor() + _whole("#2a1020", 0.42) + light


def hunt() -> str:
    bush = "".join(
        place(props.daub("0,0! -9,-22 0,-50! 9,-22", props.GREEN), turn=turn)
        for turn in (-64, 64, -32, 32, 0)
    )
    frieze = "".join(icon("palmette", x, 96, 24, "#3a1a10") for x in range(18, WIDTH, 42))
    return (
        _crowd(54)
        + _wall(60, "#c8743e")
        + frieze
        + _floor(tint(SAND, 0.1), 124)
        + "".join(place(bush, x, 140, scale=0.7) for x in (84, 226, 452))
        + place(column(), MIDDLE, 150, scale=0.36)
        + "".join(place(column(), x, 190, scale=0.5) for x in (28, WIDTH - 28))
    )


def roses() -> str:
    purple = HOUSES[3].colour
    arches = "".join(
        path(arch(x, FOOT + 20, 76, 140), shade(purple, 0.4), tint(purple, 0.3), 4)
        for x in range(54, WIDTH, 108)
    )
    garland = "".join(
        props.put(props.rose(), x, 6 + 18 * abs(np.sin(x * np.pi / 108)), 0.24, x * 7)
        for x in range(0, WIDTH + 9, 15)
    )
    falling = np.random.default_rng(3).uniform((0, 40, 0), (WIDTH, HEIGHT, 360), (26, 3))
    petals = "".join(place(petal(), x, y, turn=turn, scale=0.26) for x, y, turn in falling)
    return _whole(purple) + arches + _floor() + garland + petals


def plain() -> str:
    """For a game that has no poster of its own."""
    return _crowd(66) + _wall(72, "#c8a874") + _floor()


def _painted(draw: Callable[[], str]) -> Image.Image:
    size = (WIDTH * ZOOM, HEIGHT * ZOOM)
    picture = render(PAINTS + draw(), size, (0, 0, WIDTH, HEIGHT))
    return squeezed(relit(weathered(picture, 0.016, grit=0), vignette(size, 0.24)), 82)


def sprites() -> Sprites:
    for draw in (pits, sands, duel, hunt, roses, plain):
        yield f"posters/{draw.__name__}.webp", _painted(draw)
