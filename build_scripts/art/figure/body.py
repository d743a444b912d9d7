"""Bare limbs, the torso and the loincloth."""

from build_scripts.art.figure.pen import Pen
from build_scripts.art.svg import path, spline

THIGH = "-20,-6 0,-18 18,-6 28,26 25,62 17,88 14,105 0,113 -13,104 -18,75 -26,38"
UPPER_ARM = (
    "-17,-8 0,-19 17,-8 20,12 16,25 19,42 13,63 9,77 -2,81 -11,74 -13,58 -19,36 -18,20 -20,8"
)
FOOT = "-8,-8 8,-8 15,1 32,8 43,13 41,18 14,17 -10,18 -14,10"
FRONTAL, TURNED = 0, 7
"""How far the breastbone lies from the middle of the torso, in each view."""


def thigh(pen: Pen) -> str:
    return (
        pen.shape(THIGH, "skin")
        + pen.glaze("2,14! 13,30 11,58 4,76! -2,48", light=True)
        + pen.glaze("-9,24! -9,54 -2,84! -14,68 -18,44", light=False)
        + pen.lines("skin", "-8,22 -8,52 0,82", "18,52 14,76 7,86")
    )


def shin(pen: Pen) -> str:
    return (
        pen.limb("-12,-5 1,-12 14,-3 13,18 12,45 8,80 9,100 -8,100 -9,78 -20,48 -23,28 -16,10", 2)
        + pen.glaze("-12,16! -10,34 -14,48! -19,32", light=True)
        + pen.lines("skin", "-6,16 -5,40 -11,58", "2,-3 8,5 3,12", "4,30 2,74")
        + pen.shape("-10,79! 10,79! 10,95! -10,95!", "linen", 1.8)
        + pen.lines("linen", "-9,84 9,88", width=1.2)
    )


def foot(pen: Pen) -> str:
    return (
        pen.shape(FOOT, "skin")
        + pen.bars("leather", "-9,0 2,6 4,16", "14,2 8,16", "25,7 21,16", width=3.2)
        + pen.shape("-12,15! 43,15! 42,19! -11,19!", "leather", 1.4)
    )


def upper_arm(pen: Pen) -> str:
    return (
        pen.shape(UPPER_ARM, "skin")
        + pen.glaze("-11,-4 -1,-12 5,-4 -2,12 -10,12", light=True)
        + pen.glaze("-16,19! -2,30 14,24! 2,37 -12,32", light=False)
        + pen.lines("skin", "-16,18 -2,30 14,23", "0,36 0,52 6,63")
    )


def forearm(pen: Pen) -> str:
    return (
        pen.limb("-11,-3 0,-9 11,-2 15,16 10,42 7,64 -7,64 -10,40 -14,16", 3)
        + pen.glaze("-6,6! -2,18 -5,36! -10,18", light=True)
        + pen.lines("skin", "4,8 4,22 0,36")
    )


def wristband(pen: Pen) -> str:
    return pen.shape("-10,46! 10,46! 9,60! -9,60!", "team", 1.6)


def fist(pen: Pen) -> str:
    return pen.shape("-8,-9 7,-9 13,0 11,12 -2,14 -12,9", "skin") + pen.lines(
        "skin", "-6,5 -6,12", "-1,5 -1,13", "4,6 4,12", "11,4 5,2 2,-3", width=1.2
    )


def muscles(pen: Pen, material: str, middle: int) -> str:
    """The chest and belly, on skin or beaten into a cuirass."""
    drawing = pen.lines(material, f"{middle},-118 {middle},-80 {middle - 1},-42")
    for side in (-1, 1):
        breast = f"{39 * side},-101! {28 * side},-87 {middle + 8 * side},-88 {middle},-97!"
        drawing += pen.glaze(f"{breast} {middle + 7 * side},-82 {27 * side},-80", light=False)
        drawing += pen.glaze(
            f"{middle + 7 * side},-112 {22 * side},-116 {30 * side},-107 {20 * side},-102",
            light=True,
        )
        drawing += pen.lines(
            material,
            breast,
            f"{33 * side},-122 {middle + 14 * side},-123 {middle + 4 * side},-119",
            f"{middle + 17 * side},-44 {middle + 17 * side},-68 {middle},-81",
            f"{middle + 12 * side},-64 {middle},-66",
            f"{middle + 12 * side},-51 {middle},-53",
        )
    return drawing


def torso(pen: Pen, middle: int) -> str:
    outline = (
        "-29,0 -31,-25 -30,-45 -40,-78 -48,-104 -46,-121 -28,-131 -15,-140 -12,-162! "
        "13,-162! 15,-140 28,-131 46,-121 48,-102 41,-78 31,-45 31,-25 29,0"
    )
    return (
        pen.shape(outline, "skin")
        + pen.glaze("-13,-160! 14,-160! 15,-140! 2,-135 -14,-144!", light=False)
        + pen.lines("skin", f"-9,-146 {middle - 3},-126", f"12,-144 {middle + 3},-126", width=1.1)
        + muscles(pen, "skin", middle)
    )


def womans_torso(pen: Pen, middle: int) -> str:
    outline = (
        "-31,0 -29,-25 -25,-48 -33,-78 -42,-104 -43,-119 -26,-129 -12,-139 -10,-162! "
        "11,-162! 12,-139 26,-129 43,-119 43,-102 35,-78 26,-48 29,-25 31,0"
    )
    collar_bones = (f"{30 * side},-121 {middle + 5 * side},-119" for side in (-1, 1))
    return (
        pen.shape(outline, "skin")
        + pen.glaze("-11,-160! 12,-160! 12,-140! 2,-135 -12,-144!", light=False)
        + pen.lines("skin", *collar_bones, f"{middle},-74 {middle - 1},-48", width=1.2)
    )


def breastband(pen: Pen, middle: int) -> str:
    front = 44 + middle * 0.7
    band = (
        f"-41,-108! -18,-110 {middle},-106 28,-111 42,-108! "
        f"{front},-93 37,-76! {middle},-77 -34,-75! -42,-92"
    )
    return (
        pen.shape(f"-26,-130! -17,-135! {middle + 6},-106! {middle - 6},-104!", "leather", 1.4)
        + pen.shape(band, "linen")
        + pen.lines("linen", f"-38,-100 {middle},-96 42,-101", f"-36,-88 {middle},-92 42,-88")
        + pen.shape(f"-36,-82! {middle},-84 40,-83! 36,-73! {middle},-75 -33,-72!", "team", 1.4)
    )


def loincloth(pen: Pen) -> str:
    studs = ((-26, 4), (-14, 4), (2, 9), (17, 4), (28, 4))
    return (
        pen.shape("-34,-22! 34,-22! 46,0 51,22! 24,20 2,34 -24,22 -51,24! -46,0", "linen")
        + pen.shape(
            "-50,15! -24,14 0,26 24,12 50,14! 51,23! 24,21 2,35 -24,23 -51,25!", "team", 1.4
        )
        + pen.lines("linen", "-34,-8 -24,4 -10,10", "34,-8 26,4 14,9")
        + pen.shape("-15,-16! 19,-16! 19,20 17,48! 2,58! -13,48! -15,20", "team")
        + pen.bars("trim", "-8,42! 2,49! 12,42!", "-8,35! 2,42! 12,35!", width=2.2)
        + pen.shape("-34,-37! 0,-35 34,-37! 35,-14! 0,-10 -35,-14!", "leather")
        + "".join(pen.disc(x, -24, radius, radius, "bronze", 1.2) for x, radius in studs)
    )


def gash() -> str:
    """A cut across the origin, and the blood that runs from it."""
    blood = "-18,6! 2,-6 19,-13! 15,6 14,30 10,30 8,12 3,14 3,46 -2,48 -4,18 -9,16 -10,34 -14,33"
    return path(spline(blood), "#b31c14") + path(
        spline("-21,7! -2,-9 22,-15! 3,1"), "#560a08", "#e8503a", 1.5
    )
