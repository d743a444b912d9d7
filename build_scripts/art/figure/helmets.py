"""The five helmets, in profile and from the front. A crest takes the team's colour."""

import math

from build_scripts.art.figure.pen import Pen
from build_scripts.art.svg import Point, mirrored, place


def _plume(pen: Pen, centre: Point, radii: Point, degrees: tuple[int, int], tufts: int) -> str:
    def at(radius: float, angle: float) -> str:
        return (
            f"{centre[0] + radius * math.cos(angle):.1f},{centre[1] - radius * math.sin(angle):.1f}"
        )

    root, tip = radii
    first, last = map(math.radians, degrees)
    angles = [first + (last - first) * tuft / (tufts - 1) for tuft in range(tufts)]
    edge = [at(tip - 3 * (tuft % 2), angle) + "!" for tuft, angle in enumerate(angles)]
    edge += [at(root, angle) for angle in angles[::-2]]
    hairs = (f"{at(root, angle)} {at(tip - 9, angle + 0.05)}" for angle in angles[1:-1])
    return pen.shape(" ".join(edge), "team") + pen.lines("team", *hairs, width=0.9)


def _feather(pen: Pen, x: float, y: float, turn: float, material: str, size: float = 1) -> str:
    vane = pen.shape("0,0! -8,-22 -7,-48 4,-66! 9,-44 7,-20", material, 1.7)
    return place(
        vane + pen.lines(material, "0,0 0,-30 3,-56", width=1), x, y, turn=turn, scale=size
    )


def _eyepiece(pen: Pen, x: float, y: float, metal: str) -> str:
    spokes = pen.bars(metal, "-8,0 8,0", "0,-8 0,8", "-6,-6 6,6", "6,-6 -6,6", width=1.1)
    return place(
        pen.disc(0, 0, 10, 10, metal, 1.2) + pen.disc(0, 0, 7.5, 7.5, "void") + spokes, x, y
    )


def profile_crest(pen: Pen, kind: str) -> str:
    match kind:
        case "murmillo":
            tail = pen.shape("-38,-44! -62,-22 -66,8 -78,34! -54,16 -44,-10", "team")
            return tail + _plume(pen, (-2, -16), (30, 68), (52, 172), 19)
        case "thraex":
            return _plume(pen, (-6, -18), (20, 62), (84, 180), 15)
        case "secutor":
            return pen.shape("22,-22! 12,-48 -18,-51 -39,-26 -37,10! -10,-10", "team")
        case "provocator":
            return (
                _feather(pen, 8, -20, 6, "team", 0.95)
                + _feather(pen, -8, -18, -20, "team")
                + _feather(pen, -16, -10, -48, "team", 0.85)
            )
        case _:
            brush = _plume(pen, (0, -26), (8, 56), (58, 128), 11)
            return (
                _feather(pen, -18, -16, -42, "linen")
                + _feather(pen, 14, -20, 44, "linen", 0.8)
                + brush
            )


def profile_helmet(pen: Pen, kind: str, metal: str) -> str:
    if kind == "secutor":
        return (
            pen.shape("-27,-6 -17,-30 8,-34 26,-17 30,8 26,26 34,38! 0,36 -35,36! -27,20", metal)
            + pen.lines(metal, "-27,23 0,27 26,26", "-26,-12 0,-14 27,-14", "-3,-13 -4,26")
            + pen.disc(17, -2, 7, 7.5, metal, 1.1)
            + pen.disc(17, -2, 4, 4.5, "void")
            + pen.rivets((-9, -4), (-10, 16), material=metal)
        )
    if kind == "provocator":
        return (
            pen.shape("-24,-8! -27,12 -48,28! -38,35! -4,32 14,38 33,35! 28,18 29,-8!", metal)
            + _eyepiece(pen, 16, 4, metal)
            + pen.lines(metal, "-2,-6 -3,30", "-26,15 -4,20 28,22", width=1.3)
            + pen.shape("-28,-6! -22,-27 1,-36 22,-27 29,-9!", metal)
            + pen.shape("-29,-10! 2,-14 34,-16! 35,-8! 2,-7 -29,-2!", metal, 1.7)
            + pen.lines(metal, "2,-20 12,-26 22,-21", width=1.2)
            + pen.disc(-12, 6, 5, 6, metal, 1.2)
        )
    return (
        _profile_ridge(pen, kind, metal)
        + pen.shape("-22,-6! -22,16 -34,32! -4,32 14,38 34,35! 27,20 29,-8!", metal)
        + pen.shape("4,-5! 28,-8! 28,15! 14,17 5,13!", "void", 1)
        + pen.bars(
            metal, "11,-6 11,16", "17,-6 17,16", "23,-7 23,15", "5,1 28,1", "5,8 28,8", width=1.7
        )
        + pen.lines(metal, "-2,0 -2,30")
        + pen.shape("-27,-4! -22,-26 0,-35 21,-27 28,-10!", metal)
        + pen.shape(
            "-46,-2! -30,-9 0,-13 30,-14 48,-11! 32,-5 0,-3 -30,0"
            if kind == "hoplomachus"
            else "-48,12! -32,-4 -8,-6 16,-16 34,-18 48,-10! 32,-10 16,-7 -6,3 -30,5",
            metal,
        )
        + (_feather(pen, -10, -14, -24, "linen", 0.9) if kind == "thraex" else "")
        + pen.disc(-10, -17, 4, 4, metal, 1.2)
    )


def _profile_ridge(pen: Pen, kind: str, metal: str) -> str:
    """What stands on a brimmed helmet: a fin, a griffin's head or a socket."""
    if kind == "murmillo":
        fin = pen.shape("14,-24! 24,-54! 0,-57 -26,-44 -36,-14! -10,-16", metal)
        return fin + pen.lines(metal, "16,-48 -2,-49 -22,-38 -28,-22", width=1.1)
    if kind == "thraex":
        griffin = "-30,-14! -24,-40 -4,-52 4,-66 16,-76 29,-72 39,-61! 27,-63 20,-58 20,-42 14,-24!"
        ear = pen.shape("9,-70! 5,-84! 18,-76!", metal, 1.4)
        return pen.shape(griffin, metal) + ear + pen.disc(22, -69, 1.6, 1.6, "void", 0.5)
    return pen.shape("-8,-30! -6,-40 -12,-48! 0,-50 12,-48! 6,-40 8,-30!", metal, 1.7)


def front_crest(pen: Pen, kind: str) -> str:
    match kind:
        case "murmillo":
            return _plume(pen, (0, -22), (10, 48), (30, 150), 15)
        case "thraex":
            return mirrored(_feather(pen, 21, -14, 20, "linen", 0.85)) + _plume(
                pen, (0, -22), (10, 48), (56, 124), 9
            )
        case "secutor":
            return pen.shape("-9,-28! -7,-48 0,-56! 7,-48 9,-28!", "team")
        case "provocator":
            return mirrored(_feather(pen, 23, -10, 14, "team", 0.9))
        case _:
            return mirrored(_feather(pen, 20, -14, 36, "linen", 0.8)) + _plume(
                pen, (0, -28), (6, 42), (56, 124), 9
            )


def front_helmet(pen: Pen, kind: str, metal: str) -> str:
    if kind == "secutor":
        return (
            pen.shape("0,-36 20,-28 27,-4 25,20 33,35! 0,39 -33,35! -25,20 -27,-4 -20,-28", metal)
            + pen.lines(metal, "0,-14 0,38", "-26,-12 0,-15 26,-12", "-25,22 0,27 25,22")
            + pen.shape("-3,-38! 3,-38! 3,-15! -3,-15!", metal, 1.4)
            + mirrored(pen.disc(11, 0, 7, 7, metal, 1.1) + pen.disc(11, 0, 4, 4, "void"))
        )
    flare = 40 if kind == "provocator" else 32
    drawing = pen.shape(f"-24,-8! -25,16 {-flare},33! 0,38 {flare},33! 25,16 24,-8!", metal)
    if kind == "thraex":
        uprights = (f"{x},-6 {x},14" for x in (-14, -7, 7, 14))
        drawing += pen.shape("-20,-6! 20,-6! 19,13! 0,16 -19,13!", "void", 1)
        drawing += pen.bars(metal, *uprights, "-19,1 19,1", "-19,8 19,8", "0,-6 0,16", width=1.8)
    else:
        drawing += mirrored(_eyepiece(pen, 11.5, 5, metal))
    drawing += pen.lines(metal, "0,16 0,37", "-25,22 0,27 25,22")
    drawing += pen.shape("-26,-7! -20,-28 0,-37 20,-28 26,-7!", metal)
    ridges = {
        "murmillo": pen.shape("-4,-52! 4,-52! 5,-16! -5,-16!", metal, 1.6),
        "thraex": pen.shape(
            "-5,-16! -5,-42 -9,-52 -10,-65! -4,-59 4,-59 10,-65! 9,-52 5,-42 5,-16!", metal, 1.6
        )
        + pen.shape("-4,-50! 4,-50! 0,-40!", metal, 1.2)
        + mirrored(pen.disc(4.5, -53, 1.2, 1.2, "void", 0.5)),
        "provocator": mirrored(pen.lines(metal, "3,-19 10,-24 18,-19", width=1.2)),
        "hoplomachus": pen.shape("-7,-33! -5,-39 -10,-45! 10,-45! 5,-39 7,-33!", metal, 1.6),
    }
    brims = {
        "provocator": "-28,-12! 0,-15 28,-12! 28,-4! 0,-7 -28,-4!",
        "hoplomachus": "-46,-7! -26,-14 0,-16 26,-14 46,-7! 26,-5 0,-6 -26,-5",
    }
    brim = brims.get(kind, "-45,6! -32,-10 0,-20 32,-10 45,6! 26,-3 0,-10 -26,-3")
    return drawing + ridges[kind] + pen.shape(brim, metal)
