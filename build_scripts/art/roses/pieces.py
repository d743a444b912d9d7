"""What is handled at the table: card backs, wedges, the wheel, petals, chips and emblems."""

import cmath
import math

from PIL import Image

from build_scripts.art import cast
from build_scripts.art.figure.pen import DEFINITIONS
from build_scripts.art.frames import meander
from build_scripts.art.icons import icon
from build_scripts.art.raster import Sprites, weathered
from build_scripts.art.roses import props
from build_scripts.art.roses.props import put
from build_scripts.art.roses.staging import petal
from build_scripts.art.roses.tactics import WALLS
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    Box,
    circle,
    gradient,
    inset,
    line,
    path,
    place,
    polygon,
    rect,
    render,
    shadowed,
)
from game.ui.drawing.palette import CLAY, GLAZE, INK, IVORY, PAPYRUS, SEPIA, shade, tint
from game.ui.tables.roses.looks import CATEGORIES, METALS

_CARD: Box = (-100, -140, 200, 280)
_HUB, _RIM = 62, 176
"""The radii between which wedges lie, on a wheel of radius 200."""


def _picture(drawing: str, box: Box, zoom: float) -> Image.Image:
    size = (round(box[2] * zoom), round(box[3] * zoom))
    return weathered(render(DEFINITIONS + drawing, size, box), 0.014, grit=0)


def _back(device: str, edge: str) -> Image.Image:
    key = meander(-80, 0, 20, 8, GLAZE)
    drawing = (
        rect(inset(_CARD, 1), edge, INK, 2, radius=13)
        + rect(inset(_CARD, 10), CLAY, GLAZE, 3, radius=6)
        + place(key, 0, -120)
        + place(key, 0, 105)
        + line("M-88 -96H88M-88 96H88", GLAZE, 3)
        + device
        + rect(_CARD, GLOSS, radius=13)
    )
    return _picture(drawing, _CARD, 1.1)


def _backs() -> Sprites:
    for category, look, moment, x in (
        ("attack", cast.THRAEX, ("strike", 0.3), 8),
        ("defence", cast.MURMILLO, ("block", 0.3), -6),
        ("effect", cast.RETIARIUS, ("triumph", 1), 0),
    ):
        scale = 0.3 if category == "effect" else 0.4
        figure = cast.fighter(look, moment, x, 95, scale, "black-figure")
        yield f"backs/{category}", _back(figure, CATEGORIES[category].band)
    for name, symbol in (("hand", "palmette"), ("tactic", "swords"), ("sponsor", "laurel")):
        tondo = circle(0, 0, 76, GLAZE) + circle(0, 0, 68, NONE, CLAY, 2)
        yield f"backs/{name}", _back(tondo + icon(symbol, 0, 0, 104, CLAY), GLAZE)


def _sector(spaces: int, margin: float) -> str:
    """Pointing up from the wheel's centre."""

    def arc(radius: float) -> list[complex]:
        half = math.radians(15 * spaces) - margin / radius
        return [cmath.rect(radius, half * step / 8 - math.pi / 2) for step in range(-8, 9)]

    corners = arc(_RIM - margin) + arc(_HUB + margin)[::-1]
    return polygon((corner.real, corner.imag) for corner in corners)


def _wedge(metal: str, spaces: int, worth: int) -> Image.Image:
    """A pip for each point of glory, so that the metals differ by more than colour."""
    colour = METALS[metal]
    sheen = gradient("sheen", {0: tint(colour, 0.6), 0.45: colour, 1: shade(colour, 0.3)}, (0.8, 1))
    pips = "".join(
        place(
            icon("star", 0.8, 23 * pip - 149, 23, tint(colour, 0.7))
            + icon("star", 0, 23 * pip - 150, 23, shade(colour, 0.7)),
            turn=30 * space - 15 * (spaces - 1),
        )
        for space in range(spaces)
        for pip in range(worth)
    )
    drawing = (
        sheen
        + shadowed(path(_sector(spaces, 2), "url(#sheen)", shade(colour, 0.75), 2.4))
        + path(_sector(spaces, 8), NONE, shade(colour, 0.35), 1.4)
        + pips
    )
    return _picture(drawing, (-96, -186, 192, 140), 1.5)


def _wheel() -> Image.Image:
    sockets = "".join(
        place(
            path(_sector(1, 2), shade(PAPYRUS, 0.04 + 0.07 * (n % 2)), SEPIA, 1.6), turn=15 + 30 * n
        )
        for n in range(12)
    )
    studs = "".join(place(circle(0, 187, 3.6, GILT, INK, 1), turn=15 * n) for n in range(24))
    drawing = (
        circle(0, 0, 198, "#5a1a16", INK, 2)
        + circle(0, 0, 196, NONE, GILT, 4)
        + circle(0, 0, _RIM + 1, SEPIA, GILT, 4)
        + sockets
        + studs
        + circle(0, 0, _HUB - 2, GLAZE, GILT, 5)
        + circle(0, 0, 198, GLOSS, opacity=0.6)
    )
    return _picture(drawing, (-200, -200, 400, 400), 1.7)


def _medal(colour: str, device: str) -> Image.Image:
    drawing = circle(0, 0, 92, colour, INK, 14) + circle(0, 0, 92, GLOSS, GILT, 9) + device
    return _picture(drawing, (-100, -100, 200, 200), 0.8)


def _chip() -> Image.Image:
    notches = "".join(place(rect((-11, -94, 22, 22), IVORY), turn=30 * n) for n in range(12))
    drawing = (
        circle(0, 0, 96, "#7a1f2c", INK, 5)
        + notches
        + circle(0, 0, 70, GLAZE, GILT, 5)
        + place(props.rose(), 0, -4, scale=1.1)
        + circle(0, 0, 96, GLOSS)
    )
    return _picture(drawing, (-100, -100, 200, 200), 0.9)


def sprites() -> Sprites:
    yield from _backs()
    for worth, metal in enumerate(METALS, 1):
        for spaces in (1, 2):
            yield f"wedges/{metal}_{spaces}", _wedge(metal, spaces, worth)
    yield "wheel", _wheel()
    yield "chip", _chip()
    yield "petal", _picture(place(petal(), turn=18), (-24, -24, 48, 48), 2)
    emblems = {
        "capua": put(props.rose(), 0, -6, 1.35),
        "messana": "".join(put(props.barley(), n * 22, 10, 0.6, n * 24) for n in (-1, 1, 0)),
        "magnus": put(props.helmet(), 0, 0, 0.7),
        "ravenna": put(props.galley(), -4, 6, 0.6),
        "pompeii": put(props.flame(), 0, -26, 0.7) + put(props.volcano(), 0, 18, 0.34),
    }
    for school, device in emblems.items():
        yield f"schools/{school}", _medal(shade(WALLS[school], 0.3), device)
