"""The coin, and one-colour symbols for traits, scars, orders and buildings."""

from PIL import Image

from build_scripts.art.hunt.symbols import symbol
from build_scripts.art.icons import CUT, SOLID, STENCILS, icon
from build_scripts.art.raster import Sprites
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    circle,
    ellipse,
    line,
    mirrored,
    path,
    place,
    rect,
    render,
    shadowed,
    spline,
)


def _blob(points: str, paint: str = SOLID) -> str:
    return path(spline(points), paint)


SYMBOLS = {
    "anvil": _blob(
        "-48,-26! 44,-26! 44,-8! 20,0 18,18 34,28! 34,36! -26,36! -26,28! -10,18 -14,0 -34,-8"
    ),
    "maul": place(
        rect((-6, -20, 12, 70), SOLID) + rect((-30, -46, 60, 32), SOLID, radius=5), turn=40
    ),
    "paw": _blob("0,-2 18,8 30,30 18,42 0,37 -18,42 -30,30 -18,8")
    + mirrored(ellipse(14, -28, 11, 16, SOLID) + ellipse(37, -6, 10, 14, SOLID)),
    "mask": _blob("-36,-42! 0,-36 36,-42! 38,0 24,34 0,47 -24,34 -38,0")
    + mirrored(_blob("7,-8! 18,-21 29,-8! 18,-11", CUT))
    + _blob("-22,10! 0,16 22,10! 12,30 -12,30", CUT),
    "fox": _blob(
        "0,-20 14,-22! 40,-46! 40,-8! 48,8! 18,26 0,46! -18,26 -48,8! -40,-8! -40,-46! -14,-22!"
    )
    + mirrored(_blob("8,10! 16,0 28,-2! 20,8", CUT)),
    "feather": _blob("42,-46! 36,-6 12,22 -24,28! -24,-4 4,-34")
    + line("M-20 24L24 -26M0 2H30M-10 -24V12", CUT, 3)
    + line("M-40 46L-20 24", SOLID, 6),
    "snail": line("M-42 34H22Q36 34 36 14V0M36 0L28 -18M36 0L46 -16", SOLID, 8)
    + circle(-8, 0, 31, SOLID, CUT, 3)
    + line("M-8 0a6 6 0 1 1 -8 8a14 14 0 1 1 26 -6q0 18 -16 26", CUT, 4),
    "broken_die": STENCILS["die"] + line("M12 -48L-6 -14L12 4L-10 48", CUT, 8),
    "stitches": place(
        _blob("0,-54! 8,0 0,54! -8,0") + line("M-17 -24H17M-19 0H19M-17 24H17", SOLID, 6), turn=35
    ),
    "ear": line("M-24 -10C-26 -50 32 -52 28 -10C26 10 10 14 6 30C2 46 -20 44 -20 28", SOLID, 10)
    + line("M-6 -8C-6 -26 14 -24 10 -8Q6 4 -8 10", SOLID, 7),
    "crutch": place(
        line("M-22 -42Q0 -32 22 -42M-15 -36L0 14L15 -36M-9 -12H9M0 14V48", SOLID, 8), turn=18
    ),
    "horn": _blob("-44,14! -6,6 22,-14 32,-48! 44,-8 22,28 -32,44!")
    + line("M-28 8L-16 42", CUT, 4),
    "bowl": _blob("-46,0! 46,0! 34,26 16,36! 20,44! -20,44! -16,36! -34,26")
    + line("M-20 -12q-9 -9 0 -16t0 -16M0 -12q-9 -9 0 -16t0 -16M20 -12q-9 -9 0 -16t0 -16", SOLID, 5),
    "temple": path("M-46 -20L0 -46L46 -20ZM-44 34H44V44H-44Z", SOLID)
    + "".join(rect((x - 6, -15, 12, 45), SOLID) for x in (-31, -10, 10, 31)),
    "serpent": line("M0 -46V46", SOLID, 6)
    + line("M8 -32C-34 -36 -30 -12 0 -10S28 12 0 14S-22 32 6 36", SOLID, 8)
    + ellipse(16, -33, 12, 8, SOLID),
    "post": line("M-34 -26H34M-28 44H28", SOLID, 8)
    + rect((-9, -47, 18, 90), SOLID)
    + circle(0, 6, 22, SOLID, CUT, 3)
    + circle(0, 6, 10, NONE, CUT, 5),
    "purse": _blob("-12,-22! -24,-44! 0,-38 24,-44! 12,-22! 36,4 36,34 0,45 -36,34 -36,4")
    + line("M-16 -21H16", CUT, 5),
    "cup": _blob("-32,-42! 32,-42! 26,-6 6,8! 6,30! 24,44! -24,44! -6,30! -6,8! -26,-6"),
}


def _coin() -> Image.Image:
    drawing = (
        shadowed(circle(0, 0, 20, GILT, "#5c3a12", 1.2))
        + circle(0, 0, 16, "#eebf58", "#8d5f24", 1)
        + circle(0, 0, 19, GLOSS)
        + icon("eagle", 0.5, 0.6, 24, "#fbe7a6")
        + icon("eagle", 0, 0, 24, "#8d5f24")
    )
    return render(drawing, (128, 128), (-23.5, -23, 48, 48))


def sprites() -> Sprites:
    yield "coin.png", _coin()
    for name, stencil in SYMBOLS.items():
        yield f"symbols/{name}.png", symbol(stencil)
