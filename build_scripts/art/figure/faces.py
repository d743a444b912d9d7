"""Bare heads, in profile and from the front."""

from typing import NamedTuple

from build_scripts.art.figure.pen import Pen
from build_scripts.art.svg import mirrored


class Face(NamedTuple):
    hair: str
    cut: str
    """Short, curly, cropped, long, bald, knotted or plaited."""
    feature: str = ""
    """A beard, a moustache, an eyepatch, an earring or none."""


SKIN_COLOURS = {
    "tan": "#cf8f5f",
    "olive": "#bd7e4f",
    "brown": "#8f5a36",
    "fair": "#e2ac80",
    "ruddy": "#c4895c",
}
FEATURES = {
    "marcus": Face("#2c1a12", "short"),
    "brutus": Face("#3d2214", "curly", "beard"),
    "afer": Face("#1e120d", "cropped"),
    "gallus": Face("#c58a34", "long", "moustache"),
    "senex": Face("#a39a8c", "bald", "beard"),
    "scarred": Face("#8a3a1a", "cropped", "eyepatch"),
    "punic": Face("#17100e", "long", "beard"),
    "achillia": Face("#33190f", "knotted", "earring"),
    "amazon": Face("#a8481c", "plaited"),
    "nubia": Face("#1a100c", "curly", "earring"),
    "germanus": Face("#dcb45c", "knotted", "beard"),
    "syrus": Face("#17100e", "curly", "moustache"),
    "maurus": Face("#1e120d", "bald", "beard"),
    "graecus": Face("#8a5a2a", "curly", "earring"),
    "dacus": Face("#a8481c", "short", "beard"),
    "hispanus": Face("#8c8478", "plaited", "moustache"),
    "britta": Face("#e0bc68", "long"),
    "syra": Face("#17100e", "plaited", "earring"),
    "libya": Face("#b8b0a0", "cropped", "earring"),
}

_PROFILE_HAIR = {
    "short": "21,-19! 9,-14 4,-8 3,3! -1,-3 -7,-2 -8,7 -15,16! -24,6 -26,-12 -16,-29 4,-33 18,-28",
    "cropped": "16,-21! 6,-15 2,-2! -6,-3 -9,6 -16,11! -22,-2 -21,-17 -11,-28 6,-29",
    "long": (
        "21,-19! 8,-14 2,-4! -7,-3 -7,12 -5,30! -13,26! -19,35! -23,27! -32,30! "
        "-28,8 -27,-14 -15,-30 5,-33 18,-28"
    ),
    "bald": "-2,-10! 1,0! -7,-2 -8,7 -15,14! -23,4 -23,-8!",
}
_FRONT_HAIR = {
    "short": "-19,2! -23,-10 -20,-26 -7,-33 8,-33 20,-26 23,-10 19,2! 16,-13 0,-17 -16,-13",
    "cropped": "-19,-2! -20,-16 -13,-27 0,-30 13,-27 20,-16 19,-2! 15,-15 0,-19 -15,-15",
    "long": "-19,4! -24,-10 -20,-26 -8,-33 0,-31! 8,-33 20,-26 24,-10 19,4! 15,-13 0,-19! -15,-13",
    "bald": "-19,2! -22,-4 -20,-12! -17,-9! 17,-9! 20,-12! 22,-4 19,2! 17,-9! -17,-9!",
}
_PROFILE_CURLS = (
    (-15, 10),
    (-21, 2),
    (-23, -8),
    (-21, -19),
    (-13, -27),
    (-3, -30),
    (7, -29),
    (16, -25),
)
_FRONT_CURLS = ((20, -6), (20, -16), (14, -25), (5, -29))


def _curls(pen: Pen, centres: tuple[tuple[int, int], ...]) -> str:
    return "".join(
        pen.disc(x, y, 6.5, 6.5, "hair", 1.4)
        + pen.lines("hair", f"{x - 3},{y + 1} {x - 1},{y - 3} {x + 3},{y - 1}", width=1)
        for x, y in centres
    )


def ribbons(pen: Pen, *, frontal: bool) -> str:
    """The ends of the headband, which hang behind the head."""
    if frontal:
        return pen.shape("20,-14! 33,-6 38,10! 26,2", "team", 1.4)
    upper = pen.shape("-22,-9! -38,-4 -48,10! -34,6", "team", 1.4)
    return upper + pen.shape("-22,-7! -31,6 -36,22! -26,12", "team", 1.4)


def headband(pen: Pen, *, frontal: bool) -> str:
    if frontal:
        return pen.shape("-21,-16! 0,-20 21,-16! 21,-9! 0,-13 -21,-9!", "team", 1.2)
    return pen.shape("-25,-12! -4,-19 19,-21! 21,-14! -3,-12 -25,-5!", "team", 1.2)


def _tresses(pen: Pen, face: Face) -> str:
    """What hangs behind the skull, in profile."""
    if face.cut == "knotted":
        return pen.disc(-27, -24, 12, 11, "hair") + pen.lines("hair", "-35,-24 -29,-31 -21,-29")
    if face.cut == "plaited":
        plait = ((-31, 29), (-30, 20), (-27, 11), (-24, 2))
        return "".join(pen.disc(x, y, 5.5, 7, "hair", 1.3) for x, y in plait)
    return ""


def profile_face(pen: Pen, face: Face, *, woman: bool) -> str:
    jaw = (
        "25,4 25,7! 21,9! 22,13 20,16! 20,21 15,25 4,21 -5,15"
        if woman
        else "27,5 27,8! 22,10! 23,14 21,17! 22,23 17,28 4,25 -6,18"
    )
    skull = f"-21,-8 -12,-25 8,-27 19,-17 22,-8 21,-4! {jaw} -16,10"
    brow = "9,-7! 14,-9.5 20,-8! 14,-8.4" if woman else "7,-8! 13,-9.5 21.5,-6.5! 20,-4.5! 13,-7"
    drawing = (
        _tresses(pen, face)
        + pen.shape(skull, "skin", 1.8)
        + pen.glaze("3,6! 12,7 9,15 12,25! 2,22 -4,14", light=False)
        + pen.shape("10,-2! 14,-4.4 18.5,-3! 17,0 13,0", "linen", 0.8)
        + pen.disc(16, -2.2, 1.7, 1.9, "void", 0.3)
        + pen.shape(brow, "hair", 0.6)
    )
    if woman:
        drawing += pen.shape("16,14.5! 21.5,11.5! 22,14 20,17!", "lips", 0.5)
        drawing += pen.lines("void", "7.5,-3.6 11,-3 14,-4.6 19,-3.4", width=1.2)
    else:
        drawing += pen.lines("skin", "22,15.5 18,15.5 15,17", "22,8 19.5,7 20,4.5", width=1.2)
    if face.feature == "eyepatch":
        drawing += pen.lines("skin", "8,-13 11,2 9,16", "7,7 13,8", "7,12 12,13", width=1.3)
        drawing += pen.lines("void", "-18,2 12,-5 21,-12") + pen.disc(15, -2, 5.5, 5, "void")
    if face.feature == "beard":
        drawing += pen.shape(
            "-1,0! 4,8 12,13 17,11 23,10! 23,14! 16,16! 22,18! 25,26 20,35! 6,30 -4,17", "hair", 1.4
        )
        drawing += pen.lines("hair", "3,15 6,23", "10,20 12,28", "17,23 18,30", width=1)
    if face.feature == "moustache":
        drawing += pen.shape("23,10! 24,14! 17,16 13,27! 12,16 17,11", "hair", 1.1)
    drawing += pen.shape(_PROFILE_HAIR.get(face.cut, _PROFILE_HAIR["short"]), "hair", 1.6)
    if face.cut == "curly":
        drawing += _curls(pen, _PROFILE_CURLS)
    elif face.cut in ("short", "long", "knotted", "plaited"):
        drawing += pen.lines(
            "hair",
            "12,-27 0,-27 -12,-21",
            "2,-30 -10,-27 -19,-17",
            "-14,-2 -15,9",
            "-20,-1 -20,7",
            width=1,
        )
    return (
        drawing
        + pen.disc(-3.5, 3, 4, 6, "skin", 1.2)
        + pen.lines("skin", "-2,0 -4.5,1 -3.5,6", width=1)
        + (pen.disc(-3, 12, 3.2, 3.8, "trim", 0.9) if face.feature == "earring" else "")
    )


def front_face(pen: Pen, face: Face, *, woman: bool) -> str:
    behind = pen.disc(0, -33, 11, 9, "hair") if face.cut == "knotted" else ""
    if face.cut in ("long", "plaited"):
        behind += mirrored(pen.shape("0,-20! 23,-14 27,8 30,30! 22,26! 17,32! 0,10!", "hair", 1.6))
    half = (
        pen.shape("3.5,-1! 8,-4 13.5,-2.5! 9,0.5", "linen", 0.8)
        + pen.disc(8, -1.9, 1.9, 2, "void", 0.3)
        + pen.shape("2.5,-5! 3,-7.5! 10,-9.5 16,-7.5! 10,-7", "hair", 0.6)
        + pen.glaze("17,4! 11,10 11,20! 16,15", light=False)
    )
    drawing = (
        behind
        + mirrored(pen.disc(19.5, 2, 3.6, 6.5, "skin", 1.4))
        + pen.shape(
            "0,-28 15,-23 19,-6 18,10 14,21 6,28 -6,28 -14,21 -18,10 -19,-6 -15,-23", "skin", 1.8
        )
        + mirrored(half)
    )
    if face.feature == "beard":
        beard = "-19,1! -14,12 -6,12 0,11 6,12 14,12 19,1! 19,18 11,32 0,37! -11,32 -19,18"
        drawing += pen.shape(beard, "hair", 1.4) + pen.shape(
            "-6,17! 0,15.5 6,17! 0,20.5", "skin", 0.8
        )
        drawing += mirrored(pen.lines("hair", "13,17 11,26", "5,24 4,31", width=1))
    drawing += pen.lines("skin", "2.5,-2 3,4 4.5,8 0,10 -4.5,8", "-6,17.5 0,16.5 6,17.5", width=1.2)
    if face.feature != "beard":
        drawing += pen.lines("skin", "-3,21 0,21.5 3,21", width=0.9)
    if face.feature == "moustache":
        drawing += mirrored(pen.shape("0,11! 8,12 12,18 11,28! 7,17 0,15!", "hair", 1.1))
    drawing += pen.shape(_FRONT_HAIR.get(face.cut, _FRONT_HAIR["short"]), "hair", 1.4)
    if face.cut == "curly":
        drawing += mirrored(_curls(pen, _FRONT_CURLS))
    if woman:
        drawing += pen.shape("-6,17! -2,14.5 2,14.5 6,17! 0,20", "lips", 0.5)
    if face.feature == "eyepatch":
        drawing += pen.lines("void", "-19,2 -8,-3 14,-14") + pen.disc(-8, -2, 6, 5, "void")
    if face.feature == "earring":
        drawing += mirrored(pen.disc(20, 11, 3, 3.8, "trim", 0.9))
    return drawing
