"""Light and shade over the sand: shadows, the spotlight, and what a number bursts from."""

import numpy as np

from build_scripts.art.icons import icon
from build_scripts.art.raster import Sprites
from build_scripts.art.svg import GLOSS, blurred, circle, ellipse, path, polygon, render
from game.ui.drawing.palette import GOLD, HOUSES, INK, OXBLOOD, WOUND, shade
from game.ui.tables.duel.layout import SCENERY


def _burst() -> str:
    angles = np.linspace(0, 2 * np.pi, 26, endpoint=False)
    radii = np.tile([94, 58], 13) - np.random.default_rng(3).uniform(0, 14, 26)

    def star(size: float) -> str:
        return polygon(
            zip(size * radii * np.cos(angles), size * radii * np.sin(angles), strict=True)
        )

    return path(star(1), GOLD, INK, 4) + path(star(0.86), WOUND) + path(star(0.7), OXBLOOD)


def _balm() -> str:
    green = HOUSES[2].colour
    disc = circle(0, 0, 58, shade(green, 0.2), INK, 4) + circle(0, 0, 56, GLOSS)
    return icon("laurel", 0, 4, 186, INK) + icon("laurel", 0, 4, 176, "#a5d08e") + disc


def _slash() -> str:
    """The trail of a cut that comes down from the upper left."""
    trail = "M-88 -84Q96 -70 52 92Q62 -44 -88 -84Z"
    return blurred(path(trail, GOLD, GOLD, 6, opacity=0.8), 3) + path(trail, "#fffaf0")


def _spotlight() -> str:
    width, height = SCENERY.size
    beam = f"M430 -90H790L1130 640Q{width / 2} 880 90 640Z"
    dusk = path(f"M-99 -99H{width + 99}V{height + 99}H-99Z{beam}", "#0c0406", opacity=0.86)
    return blurred(dusk + path(beam, "#ffe9b0", opacity=0.1), 22)


def sprites() -> Sprites:
    square = (-100, -100, 200, 200)
    yield "duel/burst.webp", render(_burst(), (440, 440), square)
    yield "duel/balm.webp", render(_balm(), (300, 300), square)
    yield "duel/slash.webp", render(_slash(), (400, 400), square)
    shadow = blurred(ellipse(0, 0, 130, 15, "#3a160a", opacity=0.55), 6)
    yield "duel/shadow.webp", render(shadow, (320, 64), (-160, -32, 320, 64))
    half = (round(SCENERY.width / 2), round(SCENERY.height / 2))
    yield "duel/spotlight.webp", render(_spotlight(), half, (0, 0, *SCENERY.size))
