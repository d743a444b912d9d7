"""Round counters."""

from PIL import Image

from build_scripts.art.icons import icon
from build_scripts.art.raster import Sprites, weathered
from build_scripts.art.svg import GLOSS, NONE, circle, render, shadowed
from game.ui.drawing.palette import GOLD, HOUSES, IVORY, WOUND, shade, tint

COUNTERS = {
    "action": ("laurel", "#e8b548", "#6b3f10"),
    "wound": ("drop", WOUND, IVORY),
    "shield": ("shield", "#25628f", IVORY),
    "fatigue": ("hourglass", "#4f5a66", IVORY),
    "favour": ("star", "#6f3c7c", GOLD),
    "impetus": ("fast", "#b8561f", IVORY),
    "hourglass": ("hourglass", IVORY, "#64452b"),
    "bleeding": ("drop", IVORY, WOUND),
}


def _token(symbol: str, colour: str, ink: str) -> Image.Image:
    drawing = (
        shadowed(circle(0, 1.2, 19.5, shade(colour, 0.55), shade(colour, 0.75), 1))
        + circle(0, -1, 19.5, colour, shade(colour, 0.6), 1)
        + circle(0, -1, 19, GLOSS)
        + circle(0.3, -0.5, 16.8, NONE, shade(colour, 0.3), 1)
        + circle(0, -1, 16.8, NONE, tint(colour, 0.45), 1)
        + icon(symbol, 0.4, -0.3, 26, shade(colour, 0.35))
        + icon(symbol, 0, -1, 26, ink)
    )
    return weathered(render(drawing, (96, 96), (-23.5, -23, 48, 48)), 0.015)


def sprites() -> Sprites:
    for name, design in COUNTERS.items():
        yield f"tokens/{name}.png", _token(*design)
    for team in HOUSES:
        yield f"tokens/team_{team.name}.png", _token(team.emblem, team.colour, IVORY)
