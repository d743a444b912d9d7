"""Stands, wall and sand, in stage units from the middle of the viewport's top edge."""

from itertools import pairwise

import numpy as np
from PIL import Image

from build_scripts.art import materials
from build_scripts.art.arena import PETALS
from build_scripts.art.frames import meander
from build_scripts.art.furniture import drape
from build_scripts.art.icons import LEAF, icon
from build_scripts.art.raster import Field, coordinates
from build_scripts.art.stands import spectator
from build_scripts.art.svg import (
    GILT,
    blurred,
    clipped,
    ellipse,
    line,
    path,
    place,
    polygon,
    rect,
    render,
)
from game.ui.drawing.palette import GOLD, HOUSES, INK, OXBLOOD, SEPIA, shade
from game.ui.tables.duel.layout import SCENERY

ZOOM = 1.6
SIZE = (round(SCENERY.width * ZOOM), round(SCENERY.height * ZOOM))
HALF = SCENERY.width / 2
FOOT = 516
"""How far down the picture the wall meets the sand."""
WALL = 172
MARBLE, STONE = "#e6d8bb", "#85694b"


def _layer(drawing: str) -> Image.Image:
    return render(drawing, SIZE, (-HALF, 0, *SCENERY.size))


def _level(height: float, x: float) -> float:
    """The y of something this high up the wall. The ring curves towards the eye at its sides."""
    return FOOT - height + (x / HALF) ** 2 * (34 - height * 0.16)


def _band(low: float, high: float, left: float = -HALF - 9, right: float = HALF + 9) -> str:
    xs = np.linspace(left, right, 25)
    return polygon([(x, _level(low, x)) for x in xs] + [(x, _level(high, x)) for x in xs[::-1]])


def _crowd(*, roused: bool) -> str:
    rng, mood = np.random.default_rng(4), np.random.default_rng(5)
    drawing = rect((-HALF, 0, 2 * HALF, FOOT), shade(STONE))
    for tier in reversed(range(13)):
        height, size = WALL + 4 + tier * 33 - tier**2 * 0.45, 1.55 - tier * 0.04
        drawing += path(_band(height - 40, height + 6), STONE, "#3f2a1a", 3)
        for x in np.arange(-HALF, HALF + 20, 20 * size) + rng.uniform(-14, 14):
            leap = mood.uniform(3, 12) if roused and mood.random() < 0.75 else 0
            person = spectator(rng, cheering=leap > 0)
            at = (x + rng.normal(0, 2.5), _level(height, x) + rng.normal(0, 2) - leap)
            seated = place(person, *at, turn=rng.normal(0, 5), scale=size * rng.uniform(0.9, 1.05))
            drawing += seated if abs(abs(x) - 400 - tier * 6) > 20 else ""
    return drawing


def _editors_box() -> str:
    """Where the giver of the games sits, under a pediment."""
    top, rng = -150, np.random.default_rng(11)
    box = rect((-132, top, 264, -top), "#2c1216")
    for side in (-1, 1):
        curtain = f"M{side * 124} {top}H{side * 30}Q{side * 70} {top + 66} {side * 124} -40Z"
        box += path(curtain, HOUSES[3].colour, INK, 1.5) + line(curtain, GOLD, 1.2, opacity=0.6)
    for x, size in ((-66, 1.8), (66, 1.8), (0, 2.3)):
        box += place(spectator(rng, cheering=False), x, -10, scale=size)
    box += icon("laurel", 0, -56, 34, GOLD)
    for x in (-132, 132):
        flutes = "".join(f"M{x + dx} {top}V0" for dx in (-5, 0, 5))
        box += rect((x - 11, top, 22, -top), MARBLE, SEPIA) + line(flutes, "#a8946e")
        box += rect((x - 16, top, 32, 11), GILT, INK)
    return (
        box
        + path(f"M-162 {top - 18}L0 {top - 62}L162 {top - 18}Z", MARBLE, SEPIA, 1.5)
        + path(f"M-112 {top - 23}L0 {top - 53}L112 {top - 23}Z", OXBLOOD)
        + icon("eagle", 0, top - 36, 26, GOLD)
        + rect((-156, top - 18, 312, 18), MARBLE, SEPIA, 1.5)
        + meander(-150, top - 13, 10, 30, OXBLOOD)
    )


def _gate() -> str:
    arch = "M-62 0V-78A62 58 0 0 1 62 -78V0Z"
    bars = "".join(f"M{x} 0V-140" for x in range(-48, 60, 16)) + "M-62 -34H62M-62 -78H62"
    joints = "".join(
        polygon([(r * np.cos(a), -78 - (r - 4) * np.sin(a)) for r in (62, 80)], closed=False)
        for a in np.linspace(0, np.pi, 10)
    )
    return (
        path("M-80 0V-78A80 76 0 0 1 80 -78V0Z", MARBLE, SEPIA, 1.5)
        + line(joints, SEPIA, 1.2)
        + path(arch, "#1c0c08")
        + clipped(line(bars, "#6a5038", 4.5), path(arch, INK))
    )


def _wall() -> str:
    wall = path(_band(-30, WALL), "#6e2a20")
    posts = (-640, -490, -330, -160, 160, 330, 490, 640)
    for left, right in pairwise(posts):
        middle = (left + right) / 2
        wall += path(_band(40, WALL - 34, left + 24, right - 24), "#4a1c1a", "#b4823a", 1.6)
        wall += icon("swords_laurel", middle, _level(88, middle), 62, "#8a4a2c")
    wall += path(_band(-30, 24), "#3a2a22", INK) + path(_band(22, 28), MARBLE, SEPIA)
    for x in posts:
        wall += path(_band(-4, WALL, x - 12, x + 12), "#cdbb98", SEPIA)
        wall += path(_band(-4, 16, x - 17, x + 17), MARBLE, SEPIA)
    wall += path(_band(WALL - 22, WALL - 12), "#200a08", opacity=0.4)
    wall += path(_band(WALL - 14, WALL + 4), MARBLE, SEPIA, 1.2)
    for x in (-490, -330, -160, 160, 330, 490):
        team = HOUSES[3 if abs(x) == 160 else int(x > 0)]
        wall += place(drape(team), x, _level(WALL - 4, x), scale=1.15)
    return wall + place(_gate(), 0, FOOT + 2)


def stands_and_wall(*, roused: bool) -> Image.Image:
    haze = rect((-HALF, 0, 2 * HALF, FOOT), "#3a2232", opacity=0.42)
    return _layer(_crowd(roused=roused) + haze + place(_editors_box(), 0, FOOT - WALL) + _wall())


def _litter() -> str:
    rng, litter = np.random.default_rng(8), ""
    for x, depth, size in rng.uniform((-HALF, 0, 0.6), (HALF, 1, 2), (150, 3)):
        pebble = ellipse(0.8, 0.5, size, size * 0.5, "#6b4420", opacity=0.45)
        pebble += ellipse(0, 0, size, size * 0.55, "#f0dcae")
        litter += place(pebble, x, _level(0, x) + depth * 230, scale=0.7 + depth * 1.4)
    for x, depth, turn in rng.uniform((-HALF, 0, 0), (HALF, 1, 360), (130, 3)):
        petal = place(path(LEAF, "#5a341866"), 3, 3) + path(LEAF, str(rng.choice(PETALS)))
        size = 0.5 + depth**3 * 0.7
        turned = place(petal, turn=turn, scale=(size, size * 0.6))
        litter += place(turned, x, _level(0, x) + 6 + depth**3 * 220, scale=(1, 0.5))
    return litter


def floor() -> Image.Image:
    sand = materials.sand((SIZE[0], SIZE[1] * 2), ZOOM * 1.1).resize(SIZE)
    xs = np.linspace(-HALF - 40, HALF + 40, 240)
    scallops = [(x, _level(0, x) + 40 - x * 0.03 - 9 * abs(np.sin(x / 34))) for x in xs]
    awning = path(polygon([(-HALF - 40, 0), *scallops, (HALF + 40, 0)]), "#4a1c22", opacity=0.3)
    sand.alpha_composite(_layer(_litter() + blurred(awning, 3)))
    sand.putalpha(_layer(path(_band(-400, 0), INK)).getchannel("A"))
    return sand


def daylight() -> Field:
    """Sun on the sand, and a crowd that fades into dusk."""
    x, y = (axis / ZOOM for axis in coordinates(SIZE))
    downwards = np.interp(y, (0, FOOT - WALL, FOOT, FOOT + 90), (0.3, 0.6, 0.8, 1.05))
    light: Field = downwards * (1 - 0.2 * (x / HALF - 1) ** 4)
    return light
