"""What the illustrations share: a frame 720 by 480, grounds, actors and marks of motion."""

import numpy as np
from PIL import Image

from build_scripts.art.figure.layers import posed
from build_scripts.art.figure.pen import DEFINITIONS, Pen, Style
from build_scripts.art.frames import meander
from build_scripts.art.raster import relit, vignette, weathered
from build_scripts.art.svg import (
    Box,
    blurred,
    circle,
    ellipse,
    line,
    path,
    place,
    polygon,
    rect,
    render,
    spline,
)
from game.ui.drawing.palette import INK, IVORY, SAND, shade, tint
from game.ui.figures import CLIPS, Look, rig
from game.ui.figures.pose import Pose

FRAME: Box = (0, 0, 720, 480)
PEN = Pen()
ROSE = "#d42a48"


def finished(drawing: str, width: int) -> Image.Image:
    size = (width, width * 2 // 3)
    picture = weathered(render(DEFINITIONS + drawing, size, FRAME), 0.016, grit=0)
    return relit(picture, vignette(size, 0.26))


def moment(look: Look, clip: str, progress: float) -> Pose:
    return CLIPS[clip].pose(look, CLIPS[clip].frame_at(progress))


def actor(
    look: Look, pose: Pose, x: float, y: float = 505, scale: float = 1.12, style: Style = "painted"
) -> str:
    """A figure with its feet at a point. A negative `scale` faces left."""
    return place(posed(rig.in_profile(look, pose), style), x, y, scale=(scale, abs(scale)))


def halo(colour: str, x: float = 340, y: float = 220) -> str:
    return rect(FRAME, colour) + blurred(ellipse(x, y, 250, 190, tint(colour, 0.5)), 60)


def rays(colour: str, x: float = 340, y: float = 240) -> str:
    ray = path("M0 0L-70 -700H70Z", tint(colour, 0.6), opacity=0.2)
    return halo(colour, x, y) + "".join(place(ray, x, y, turn=n * 22.5) for n in range(16))


def arcade(colour: str) -> str:
    arch = path("M-52 400V170A52 52 0 0 1 52 170V400Z", shade(colour, 0.5), opacity=0.42)
    arch += line("M-62 400V170A62 62 0 0 1 62 170V400", tint(colour, 0.6), 5, opacity=0.4)
    cornice = meander(0, 26, 40, 18, tint(colour, 0.28))
    return halo(colour) + cornice + "".join(place(arch, 60 + 150 * n) for n in range(5))


def crowd(colour: str) -> str:
    rng, rows = np.random.default_rng(2), ""
    for row in range(4):
        dark = shade(colour, 0.12 + 0.1 * row)
        for x in range(-20 + 24 * (row % 2), 760, 50):
            person = circle(0, -34, 13, dark) + path("M-25 40Q-27 -22 0 -22Q27 -22 25 40Z", dark)
            if rng.random() < 0.4:
                person += line("M-16 -12L-28 -36L-24 -62M16 -12L28 -36L24 -62", dark, 8)
            rows += place(person, x, 215 + 56 * row + rng.uniform(-6, 6))
    return halo(colour, y=150) + rows


def floor(top: float = 400) -> str:
    edge = f"M0 {top + 14}Q360 {top - 16} 720 {top + 14}V480H0Z"
    return path(edge, SAND, shade(SAND, 0.55), 4) + blurred(
        ellipse(360, 478, 300, 22, shade(SAND, 0.4)), 12
    )


def sweep(points: str) -> str:
    """The trail of a blade or a body."""
    return path(spline(points), IVORY, opacity=0.72)


def streaks(x: float, y: float, turn: float = 0) -> str:
    """Lines of speed that end at a point."""
    lines = (
        path(f"M{-length} {down}L{end} {down - 4}V{down + 4}Z", IVORY, opacity=0.75)
        for length, end, down in ((150, -20, -44), (210, 0, -14), (170, -30, 16), (130, -8, 46))
    )
    return place("".join(lines), x, y, turn=turn)


def spark(x: float, y: float, size: float = 1) -> str:
    angles = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    reach = np.resize([62, 17, 40, 15, 50, 18], 18)
    flash = polygon(zip(reach * np.cos(angles), reach * np.sin(angles), strict=True))
    star = path(flash, "#ffd45a", INK, 2.5) + place(path(flash, "#fffbe8"), scale=0.55)
    return place(star, x, y, scale=size)


def cloud(x: float, y: float, size: float, colour: str) -> str:
    puffs = ((-62, 10, 30), (-28, -18, 40), (22, -24, 44), (62, 6, 34), (20, 20, 34), (-24, 22, 30))
    edge = "".join(circle(*puff, colour, shade(colour, 0.6), 6) for puff in puffs)
    body = "".join(circle(*puff, shade(colour, 0.14)) for puff in puffs)
    lit = "".join(circle(a - 4, b - 6, radius * 0.78, colour) for a, b, radius in puffs)
    return place(edge + body + lit, x, y, scale=size)


def petal(colour: str = ROSE) -> str:
    """About 40 units across."""
    outline = spline("3,22! -9,16 -18,2 -16,-12 -6,-19 4,-20 14,-15 19,-4 13,9")
    return (
        path(outline, colour, shade(colour, 0.62), 1.8)
        + path(spline("3,21! 4,6 9,-6 17,-8! 17,0 12,9"), shade(colour, 0.3), opacity=0.7)
        + line("M3 20Q-3 6 -2 -9M2 18Q-8 8 -9 -1", shade(colour, 0.35), 1.2)
        + line(spline("-15,-3 -12,-12 -6,-14", closed=False), tint(colour, 0.6), 2.4)
    )


def shower(count: int, seed: int = 1) -> str:
    """Petals in the air."""
    falling = np.random.default_rng(seed).uniform((20, 10, 0, 0.5), (700, 420, 360, 1), (count, 4))
    return "".join(place(petal(), x, y, turn=turn, scale=size) for x, y, turn, size in falling)
