"""One-colour symbols for moves, foes and rewards, drawn as the shared icons are."""

from PIL import Image

from build_scripts.art.icons import CUT, SOLID
from build_scripts.art.raster import Sprites
from build_scripts.art.svg import (
    NONE,
    circle,
    ellipse,
    line,
    mirrored,
    path,
    place,
    rect,
    render,
    spline,
)

FLAME = spline(
    "-2,-48! 12,-30 13,-8! 27,-22! 35,6 29,30 10,43 -12,43 -30,30 -35,6 -25,-18! -15,-2! -11,-24"
)
_SPARK = path("M0 -20L6 -6L20 0L6 6L0 20L-6 6L-20 0L-6 -6Z", SOLID, CUT, 3)

STENCILS = {
    "reach": circle(0, 0, 32, NONE, SOLID, 8)
    + circle(0, 0, 10, SOLID)
    + line("M0 -46V-24M0 46V24M-46 0H-24M46 0H24", SOLID, 8),
    "poise": rect((-21, -30, 42, 62), SOLID)
    + line("M-10 -20V26M0 -20V26M10 -20V26", CUT, 3.5)
    + rect((-33, 35, 66, 11), SOLID, radius=2)
    + rect((-30, -46, 60, 14), SOLID)
    + mirrored(circle(30, -34, 12, SOLID) + circle(30, -34, 4, CUT)),
    "cuirass": path(
        spline(
            "-14,-44! 0,-34 14,-44! 40,-34! 30,-12 27,14 34,38! "
            "0,46 -34,38! -27,14 -30,-12 -40,-34!"
        ),
        SOLID,
    )
    + mirrored(line("M24 -8Q12 2 0 -8V30M0 14H14", CUT, 3.5)),
    "luck": circle(0, 0, 38, NONE, SOLID, 9)
    + "".join(place(line("M0 -46V46", SOLID, 6), turn=turn) for turn in (0, 45, 90, 135))
    + circle(0, 0, 11, SOLID),
    "stagger": place(ellipse(0, 0, 42, 20, NONE, SOLID, 6), turn=-14)
    + place(_SPARK, -22, 20, scale=1.35)
    + place(_SPARK, 24, -22, scale=1.2),
    "stamina": path(FLAME, SOLID) + place(path(FLAME, CUT), 0, 22, scale=0.36),
}


def symbol(stencil: str) -> Image.Image:
    drawn = render(rect((-52, -52, 104, 104), CUT) + stencil, (128, 128), (-52, -52, 104, 104))
    white = Image.new("RGBA", drawn.size, "white")
    white.putalpha(drawn.convert("L"))
    return white


def sprites() -> Sprites:
    for name, stencil in STENCILS.items():
        yield f"hunt/{name}.png", symbol(stencil)
