"""Armour, each piece drawn over the bare bone that wears it."""

from build_scripts.art.figure import body
from build_scripts.art.figure.pen import Pen
from build_scripts.art.svg import mirrored, place


def _bands(pen: Pen, material: str, *bands: tuple[int, int]) -> str:
    """Overlapping hoops, each given as its place on the bone and its half width."""
    return "".join(
        pen.shape(
            f"{-half},{y - 8}! 0,{y - 9} {half},{y - 8}! {half},{y + 6}! 0,{y + 11} "
            f"{-half},{y + 6}!",
            material,
            1.7,
        )
        + ("" if material == "linen" else pen.rivets((half - 5, y + 3)))
        for y, half in bands
    )


def pauldron(pen: Pen, material: str) -> str:
    return (
        _bands(pen, material, (62, 15), (49, 18), (36, 20), (23, 22))
        + pen.shape("-24,13! -22,-8 0,-23 22,-8 24,13! 0,21", material)
        + pen.lines(material, "-22,6 0,14 22,6", width=1.1)
        + ("" if material == "linen" else pen.disc(0, -3, 5, 5, material, 1.2))
    )


def galerus(pen: Pen, material: str) -> str:
    """The retiarius' shoulder guard, which stands up beside his face."""
    return (
        pen.shape("-21,26! -21,-8! -14,-40 -2,-52 22,-53 35,-42! 24,-10! 23,26! 0,33", material)
        + pen.lines(
            material,
            "-21,-8 2,-15 24,-10",
            "-13,-17 -8,-38 2,-46 27,-42",
            "-20,19 0,26 22,19",
            width=1.2,
        )
        + pen.disc(7, -30, 7, 7, material, 1.2)
        + pen.rivets((-11, 4), (1, 6), (13, 4))
    )


def manica(pen: Pen, material: str) -> str:
    return _bands(pen, material, (52, 11), (40, 13), (28, 15), (16, 16)) + pen.shape(
        "-15,8! -13,-6 0,-12 13,-6 15,8! 0,13", material, 1.7
    )


def cuisse(pen: Pen, material: str) -> str:
    hoops = ((24, 27), (41, 25), (57, 22), (73, 18), (88, 14))
    return pen.shape(body.THIGH, material) + pen.lines(
        material, *(f"{-half},{y} 2,{y + 7} {half + 2},{y}" for y, half in hoops)
    )


def greave(pen: Pen, material: str) -> str:
    return (
        pen.shape("-15,8! -22,26 -22,46 -12,76 -11,95! 11,95! 8,8!", "linen")
        + pen.bars("leather", "-21,28 0,30", "-20,49 0,51", "-13,70 0,71", width=3)
        + pen.shape(
            "-12,-10 3,-24 19,-12 18,16 16,46 12,78 15,97! -7,95! -8,72 -15,42 -13,14", material
        )
        + pen.disc(4, -4, 8, 9, material, 1.3)
        + pen.rivets((4, -4))
        + pen.lines(material, "-6,16 -8,40 -1,66", "8,18 6,86", "-6,88 13,90", width=1.2)
    )


def boot(pen: Pen, material: str) -> str:
    return (
        pen.shape("-10,-8 0,-13 11,-9 15,-2 32,6 45,12 43,18! -12,18! -15,8", material)
        + pen.lines(material, "13,-3 6,5 5,15", "22,2 16,8 15,15", "31,6 26,10 25,15", width=1.3)
        + pen.shape("-13,15! 45,15! 44,19! -12,19!", "leather", 1.4)
        + pen.rivets((-5, 6))
    )


def boot_cuff(pen: Pen, material: str) -> str:
    """The top of a boot, which turns with the shin."""
    return (
        pen.shape("-12,80! 12,80! 12,96! 0,99 -12,96!", material, 1.8)
        + pen.shape("-15,72! 0,74 15,72! 14,83! 0,85 -14,83!", material, 1.6)
        + pen.rivets((0, 79))
    )


def cuirass(pen: Pen, material: str, middle: int) -> str:
    outline = (
        "-34,-22! -33,-48 -43,-80 -42,-104 -42,-127! -20,-137! 0,-126 20,-137! 42,-127! "
        "42,-104 43,-80 33,-48 34,-22! 0,-16"
    )
    strap = pen.shape("23,-136! 35,-131! 33,-110! 22,-111!", "leather", 1.4) + pen.rivets(
        (28, -116)
    )
    return (
        pen.shape(outline, material)
        + body.muscles(pen, material, middle)
        + pen.lines(material, "-33,-31 0,-25 33,-31")
        + mirrored(strap)
    )


def breastplate(pen: Pen, material: str, middle: int) -> str:
    """The provocator's small plate, strapped over the heart."""
    straps = mirrored(pen.bars("leather", "20,-116 28,-130", "22,-88 38,-78", width=6))
    plate = (
        pen.shape("-28,-122! 0,-114 28,-122! 29,-92 18,-75 0,-70 -18,-75 -29,-92", material)
        + pen.disc(0, -94, 11, 11, material, 1.3)
        + pen.disc(0, -94, 4.5, 4.5, material, 1.1)
        + mirrored(pen.rivets((21, -112), (20, -88)))
    )
    return straps + place(plate, middle * 0.6)


def gorget(pen: Pen, material: str, middle: int) -> str:
    """Its bib is deep enough to show below any helmet."""
    collar = (
        pen.shape("-18,-141! 18,-141! 38,-127! 27,-109 0,-99 -27,-109 -38,-127!", material)
        + pen.shape("-17,-143! 17,-143! 29,-132! 19,-119 0,-113 -19,-119 -29,-132!", material, 1.6)
        + pen.shape("-16,-152! 0,-147 16,-152! 18,-135! 0,-127 -18,-135!", material, 1.6)
        + mirrored(pen.rivets((15, -110), (28, -121)))
        + pen.rivets((0, -106))
    )
    return place(collar, middle * 0.4)
