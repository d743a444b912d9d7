"""What every beast is made of, and the features that several share."""

from typing import NamedTuple

from build_scripts.art import svg
from build_scripts.art.beasts.brush import haze, mass, strokes, wash
from game.ui.drawing.palette import INK, IVORY, tint

MOUTH, TONGUE, HORN = "#5a1210", "#cf5a52", "#2e211c"


class Leg(NamedTuple):
    """Drawn whole, and cut at its joints when it is baked."""

    outline: str
    drawing: str


class Anatomy(NamedTuple):
    """Head, eyes and jaw are drawn level about the poll; the rest where they stand."""

    body: str
    neck: str
    tail: str
    fore: Leg
    hind: Leg
    head: str
    eyes: tuple[str, str]
    """Open and shut."""
    jaw: str


def eyes(
    x: float, y: float, iris: str, size: float = 1, *, burning: bool = False
) -> tuple[str, str]:
    """An eye under a scowling brow."""
    almond = "-9,-4! 0,-4 9,2! 1,5 -5,3"
    pupil = "" if burning else svg.circle(2, -0.5, 2.6, INK) + svg.circle(0.8, -1.2, 0.9, IVORY)
    glow = haze("-24,-12 0,-9 14,2 0,10", "#ff3c14", 3, 0.9) if burning else ""
    brow = strokes(INK, "-14,-8 -2,-5.5 13,3", width=4)
    staring = glow + svg.path(svg.spline(almond), iris, INK, 1.8) + pupil + brow
    shut = strokes(INK, "-11,-3 -2,3 10,2", width=3.4) + strokes(INK, "-11,-8 0,-6 10,-2")
    return svg.place(staring, x, y, scale=size), svg.place(shut, x, y, scale=size)


def fang(x: float, y: float, length: float, width: float = 7) -> str:
    """Points down, or up if its length is negative."""
    half = width / 2
    curve = f"{-half},0! {half},0! {half * 0.7},{length * 0.55} {-half * 0.4},{length}!"
    return svg.place(svg.path(svg.spline(curve), "#fdf6e4", INK, 1.2), x, y)


def teeth(start: float, end: float, y: float, length: float) -> str:
    return "".join(fang(x, y, length, 6) for x in range(round(start), round(end), 7))


def maw(hinge: complex, reach: float) -> str:
    """The inside of the mouth, which the head hides until the jaw drops."""
    gullet = wash("-8,-8! 38,-46! 44,-20 70,2! 96,6! 96,12! -4,14!", MOUTH)
    tongue = mass("16,2 44,-9 70,-4 86,4 70,12 20,12", TONGUE, depth=2)
    return svg.place(gullet + tongue, hinge.real, hinge.imag, scale=reach / 100)


def paw(toe: float, colour: str, claw: str = IVORY, length: float = 8) -> str:
    """The toes and claws of a paw whose front is at x `toe`."""
    gaps = strokes(colour, "-12,-16 -7,-9 -8,0", "-24,-14 -19,-8 -20,0", width=2.4)
    nail = f"-3,-10! {length * 0.6},-7 {length},1! -3,-3!"
    claws = "".join(
        svg.place(svg.path(svg.spline(nail), claw, INK, 1.1), x) for x in (-1, -12, -24)
    )
    return svg.place(gaps + claws, toe)


def tassel(x: float, y: float, turn: float, colour: str, size: float = 1) -> str:
    """The tuft that ends a tail. Unturned, it hangs down."""
    strands = strokes(tint(colour, 0.25), "-3,6 -5,18 -2,30", "3,8 4,16 3,24", width=1.8)
    shape = "0,-5 9,4 13,18 10,32! 6,26! 2,36 -5,46! -6,33! -12,36! -12,18 -9,4"
    return svg.place(mass(shape, colour, strands, depth=3), x, y, turn=turn, scale=size)


def hoof(heel: float, toe: float, height: float, colour: str = HORN) -> str:
    cleft = strokes(INK, f"{toe - 13},{-height + 2} {toe - 10},{-height / 2} {toe - 9},1")
    shape = f"{heel + 1},{-height + 3}! {toe - 8},{-height}! {toe},0! {heel},0!"
    return mass(shape, colour, cleft, depth=3)
