"""Borders and ornaments that the screens stretch around their panels."""

from build_scripts.art.raster import Sprites, whitened
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    circle,
    inset,
    line,
    path,
    place,
    polygon,
    rect,
    render,
)
from game.ui.drawing.palette import INK

_KEY = (
    (0, 1),
    (0, 0),
    (0.75, 0),
    (0.75, 2 / 3),
    (0.5, 2 / 3),
    (0.5, 1 / 3),
    (0.25, 1 / 3),
    (0.25, 1),
    (1, 1),
)
_ANSA = "M72 34L8 6V98L72 70"


def meander(x: float, y: float, unit: float, count: int, colour: str) -> str:
    """A Greek key of `count` units, whose line is as wide as the gaps in it."""
    corners = [
        (x + (step + across) * unit, y + down * unit * 0.75)
        for step in range(count)
        for across, down in _KEY
    ]
    return line(polygon(corners, closed=False), colour, unit / 8).replace("round", "miter", 1)


def _border() -> str:
    """The gilt is the same all along each side, so that a side can be stretched or repeated."""
    box = (12, 12, 168, 168)
    return (
        rect(box, NONE, INK, 14, radius=5)
        + rect(box, NONE, "#8d5f24", 7.5, radius=5)
        + place(rect(box, NONE, "#d9a646", 5, radius=5), -1, -1)
        + place(rect(box, NONE, "#fbe7a6", 1.8, radius=5), -1.8, -1.8)
        + rect(inset(box, 8.5), NONE, INK, 3, opacity=0.22)
    )


def _studs() -> str:
    stud = (
        path("M-8 -8H44L32 8Q10 10 8 32L-8 44Z", GILT, INK, 2.6)
        + line("M14 -2H32M-2 14V32", "#6b4416", 1.4, opacity=0.7)
        + circle(4, 4, 4.8, "#fff0bb", INK, 1.6)
    )
    return "".join(
        place(stud, 96 - 84 * across, 96 - 84 * down, scale=(across, down))
        for across in (1, -1)
        for down in (1, -1)
    )


def _ring() -> str:
    beads = "".join(
        place(circle(0, 87, 1.5, "#fff0bb", "#6b4416", 0.7), turn=turn) for turn in range(0, 360, 9)
    )
    return place(circle(0, 0, 87, NONE, INK, 17) + circle(0, 0, 87, NONE, GILT, 10) + beads, 96, 96)


def sprites() -> Sprites:
    yield "frames/gilt.png", render(_border() + _studs(), (192, 192))
    yield "frames/plain.png", render(_border(), (192, 192))
    yield "frames/ring.png", render(_ring(), (192, 192))
    yield "frames/ansa.png", render(path(_ANSA, "#e6e6e6") + path(_ANSA, GLOSS), (72, 104))
    rim = line(_ANSA, INK, 10) + line(_ANSA, GILT, 5.5) + circle(28, 52, 5.5, GILT, INK, 1.8)
    yield "frames/ansa_rim.png", render(rim, (72, 104))
    yield "frames/meander.png", whitened(render(meander(-30, 4, 32, 3, "#ffffff"), (32, 32)))
