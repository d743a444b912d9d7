"""What stands and lies on the sand, drawn in the pixels of a 1080p screen."""

import numpy as np
from PIL import Image

from build_scripts.art.arena import PETALS
from build_scripts.art.figure.arms import cords
from build_scripts.art.figure.pen import DEFINITIONS, Pen
from build_scripts.art.icons import icon
from build_scripts.art.raster import Sprites, weathered
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    Box,
    blurred,
    circle,
    clipped,
    ellipse,
    gradient,
    line,
    mirrored,
    path,
    place,
    rect,
    render,
    shadowed,
    spline,
)
from game.ui.drawing.palette import GOLD, HOUSES, INK, IVORY, SEPIA, Team, mix, shade, tint

SPACE: Box = (-48, -42, 96, 84)
_MARBLE = gradient("marble", {0: "#d9c8a6", 0.3: "#fbf2dc", 0.6: "#e3d3b2", 1: "#9c8460"})
_ROUND_MARBLE = "url(#marble)"


def space(variant: int) -> str:
    """A groove scratched round a card's place. Odd variants are the chequer's dark squares."""
    rng = np.random.default_rng(variant)
    box = (-45, -39, 90, 78)
    scuffs = "".join(
        line(f"M{x:.0f} {y:.0f}q4 {bend:.1f} 9 {bend / 2:.1f}", "#7a4a20", 0.8, opacity=0.16)
        for x, y, bend in rng.uniform((-38, -32, -4), (30, 32, 4), (5, 3))
    )
    groove = (
        place(rect(box, NONE, "#fff0c8", 1.5, radius=7, opacity=0.55), 0.9, 1.3)
        + rect(box, "#8a5424", radius=7, opacity=0.13 * (variant % 2))
        + rect(box, NONE, "#7a4a20", 1.5, radius=7, opacity=0.52)
    )
    return place(groove, turn=rng.uniform(-0.4, 0.4)) + scuffs


def paving() -> str:
    rng = np.random.default_rng(3)
    slabs = rect((-45, -39, 90, 78), "#6f583c", radius=4, opacity=0.8)
    for row, widths in enumerate(((36, 52), (24, 38, 26), (50, 38))):
        left = -44
        for width in widths:
            box = (left + 0.7, -37.3 + row * 25.3, width - 1.4, 23.9)
            stone = mix("#e3d5b8", "#bfa57c", rng.random())
            slabs += rect(box, stone, tint(stone), 0.7, radius=2.5) + rect(box, GLOSS, radius=2.5)
            left += width
    return slabs + line("M-30 -37l4 8l-3 6M24 14l-5 9l4 6l-2 8", SEPIA, 0.7, opacity=0.6)


def pillar() -> str:
    flutes = "".join(
        line(f"M{x} -9L{x * 0.86} -84", "#8c7654", 1.1, opacity=0.7)
        for x in (-14, -8.5, -3, 3, 8.5, 14)
    )
    return (
        _MARBLE
        + blurred(path("M-26 24L32 26L43 8V-26L10 -8Z", INK, opacity=0.42), 2)
        + rect((-29, 10, 58, 14), "#b09a74", INK, 1.3, radius=1.5)
        + rect((-29, -18, 58, 31), "#e6d8bb", INK, 1.3, radius=1.5)
        + ellipse(0, 0, 25, 11, _ROUND_MARBLE, INK, 1.2)
        + ellipse(0, -4, 22, 9.5, _ROUND_MARBLE, INK, 1)
        + path("M-18 -7L-15.5 -88H15.5L18 -7A18 8 0 0 1 -18 -7Z", _ROUND_MARBLE, INK, 1.3)
        + path(
            "M-18 -7L-17.2 -32A17.2 7 0 0 0 17.2 -32L18 -7A18 8 0 0 1 -18 -7Z",
            "#8c2119",
            opacity=0.85,
        )
        + flutes
        + path("M-23 -92Q-22 -80 0 -79Q22 -80 23 -92Z", _ROUND_MARBLE, INK, 1.2)
        + rect((-26, -96, 52, 9), "#c4ae88", INK, 1.3, radius=1)
        + rect((-26, -115, 52, 21), "#f0e4ca", INK, 1.3, radius=1)
        + icon("palmette", 0, -104, 19, "#c4ae88")
    )


def gate(team: Team | None) -> str:
    """A portcullis in a marble arch, or barred doors if no team uses it. The sill is at y 0."""
    colour = team.colour if team else "#a8946e"
    arch = "M-30 2V-33A30 25 0 0 1 30 -33V2Z"
    if team:
        bars = (
            "".join(f"M{x} -60V-7" for x in range(-24, 25, 12))
            + "M-30 -44H30M-30 -31H30M-30 -18H30"
        )
        torchlight = blurred(ellipse(0, 0, 24, 20, colour, opacity=0.75), 8)
        way_in = (
            path(arch, "#140a06") + torchlight + line(bars, INK, 4.2) + line(bars, "#b8914e", 2.3)
        )
    else:
        planks = "".join(f"M{x} -60V2" for x in range(-20, 21, 10))
        way_in = path(arch, "#5c3b22") + line(planks, INK, 1)
        way_in += "".join(rect((-30, y, 60, 5), "#565a5e", INK) for y in (-40, -16))
    column = (
        rect((35, -66, 12, 66), _ROUND_MARBLE, SEPIA, 1)
        + line("M39 -58V-7M43 -58V-7", "#a8946e", 0.8)
        + rect((32, -5, 18, 8), "#e2d2b2", INK, 1, radius=1)
        + rect((32, -64, 18, 6), "#f0e4ca", SEPIA, 1, radius=1)
    )
    facade = (
        rect((-48, -68, 96, 70), "#d4c3a1", INK, 1.5, radius=2)
        + clipped(way_in, path(arch, INK))
        + line(arch, "#8c7654", 3)
        + mirrored(column)
        + path("M-57 -63H57V-71L0 -100L-57 -71Z", "#efe2c6", INK, 1.5)
        + path("M-44 -72H44L0 -94.5Z", colour, shade(colour, 0.5))
        + rect((-53, -69, 106, 5), colour, INK, 0.8)
    )
    if team:
        facade += circle(0, -80, 15, colour, INK, 4) + circle(0, -80, 15, NONE, GILT, 2.2)
        facade += icon(team.emblem, 0, -80, 23, IVORY)
    return _MARBLE + shadowed(facade)


def drape(team: Team) -> str:
    cloth = "M-25 0H25V72L0 88L-25 72Z"
    folds = path("M-25 0H-17V77L-25 72ZM9 0H17V77L9 82Z", "#200a08", opacity=0.17)
    return shadowed(
        path(cloth, team.colour, shade(team.colour, 0.7), 1.5)
        + folds
        + path(cloth, GLOSS)
        + line("M-20 4V69L0 82L20 69V4", GOLD, 1.6)
        + icon(team.emblem, 0, 38, 34, tint(GOLD))
        + rect((-29, -3, 58, 6), GILT, INK, radius=3)
    )


def blood(variant: int) -> str:
    rng = np.random.default_rng(20 + variant)
    stain = ""
    for x, y in rng.normal(0, 0.62, (60, 2)).clip(-1.5, 1.5):
        size = 10 / (1 + 5 * (x * x + y * y)) * rng.uniform(0.5, 1.1) + 0.3
        stain += ellipse(x * 29, y * 17, size, size * 0.65, "#7c140c", opacity=0.6)
    return blurred(ellipse(0, 0, 22, 12, "#84290e", opacity=0.25), 4) + stain


def base(team: Team) -> str:
    side = "M-33 0V8A33 13 0 0 0 33 8V0Z"
    return (
        blurred(ellipse(2, 11, 34, 13, INK, opacity=0.6), 1.4)
        + path(side, shade(team.colour, 0.4), INK, 1.3)
        + path(side, GLOSS)
        + ellipse(0, 0, 33, 13, team.colour, INK, 3.6)
        + ellipse(0, 0, 33, 13, GLOSS, GILT, 2.2)
        + ellipse(0, 0, 26, 9.4, shade(team.colour, 0.2))
        + circle(0, 17, 8.4, team.colour, INK, 2.6)
        + circle(0, 17, 8.4, NONE, GILT, 1.3)
        + icon(team.emblem, 0, 17, 13.5, IVORY)
    )


def petal(colour: str) -> str:
    outline = spline("0,7! -4.5,0 -4,-5.5 0,-6.5! 4,-5.5 4.5,0")
    return (
        path(outline, colour, shade(colour), 0.5)
        + path(outline, GLOSS)
        + line("M0 6V-1", shade(colour), 0.5)
    )


def fallen_net() -> str:
    rng = np.random.default_rng(5)
    across, down = np.meshgrid(*[np.linspace(-1, 1, 10)] * 2)
    x = 126 * across * np.sqrt(1 - down**2 / 2.6) + rng.normal(0, 2.6, across.shape)
    y = (
        126 * down * np.sqrt(1 - across**2 / 2.6)
        + rng.normal(0, 2.6, across.shape)
        + 7 * np.sin(across * 4)
    )
    knots = np.dstack([x, y])
    pen = Pen()
    mesh = cords(
        pen,
        [" ".join(f"{x:.1f},{y:.1f}" for x, y in cord) for cord in (*knots, *knots.swapaxes(0, 1))],
    )
    weights = (*knots[::9, ::3].reshape(-1, 2), *knots[3:9:3, ::9].reshape(-1, 2))
    mesh += "".join(pen.disc(x, y, 5, 5, "iron") for x, y in weights)
    return DEFINITIONS + shadowed(place(mesh, turn=38, scale=0.53))


def _doubled(drawing: str, box: Box) -> Image.Image:
    return weathered(render(drawing, (round(box[2] * 2), round(box[3] * 2)), box), 0.018)


def sprites() -> Sprites:
    gateway = (-64, -102, 128, 112)
    pieces: dict[str, tuple[str, Box]] = {
        "paving": (paving(), SPACE),
        "pillar": (pillar(), (-48, -118, 96, 160)),
        "gate_closed": (gate(None), gateway),
        "net": (fallen_net(), (-80, -80, 160, 160)),
    }
    for variant, colour in enumerate(PETALS):
        pieces[f"space_{variant}"] = space(variant), SPACE
        pieces[f"petal_{variant}"] = petal(colour), (-8, -8, 16, 16)
    for variant in range(3):
        pieces[f"blood_{variant}"] = blood(variant), (-48, -32, 96, 64)
    for team in HOUSES:
        pieces[f"gate_{team.name}"] = gate(team), gateway
        pieces[f"drape_{team.name}"] = drape(team), (-32, -5, 64, 100)
        pieces[f"base_{team.name}"] = base(team), (-40, -20, 80, 48)
    for name, piece in pieces.items():
        yield f"arena/{name}.png", _doubled(*piece)
