"""Lasting marks. Each lies over skin or armour alike, and a helmet has its own for a face's."""

from build_scripts.art.figure.pen import Pen
from build_scripts.art.svg import line, path, place, spline

WEAL, PALE, RAW = "#7c1e18", "#f4c0a8", "#b8443a"


def _stitched(length: float, stitches: int) -> str:
    """A healed cut that runs down through the origin."""
    half = length / 2
    cut = spline(f"0,{-half}! 2.6,0 0,{half}! -2.2,0")
    ticks = "".join(
        f"M-3.6 {length * ((n + 1) / (stitches + 1) - 0.5) + 0.8:.1f}l7.2 -1.6"
        for n in range(stitches)
    )
    return path(cut, WEAL, PALE, 1) + line(ticks, "#3a120c", 1.1)


def _burn(points: str, ridges: str) -> str:
    return path(spline(points), RAW, WEAL, 1.6, opacity=0.85) + line(ridges, PALE, 1.5)


def _ear_pad(pen: Pen) -> str:
    pad = pen.shape("-7,-7! 7,-8! 8,9! -6,10!", "linen", 1.2)
    return pad + path(spline("-3,-2 2,-4 4,2 0,6 -3,3"), RAW)


def _plate(pen: Pen) -> str:
    """Riveted over an eyehole that is no longer needed."""
    rivets = pen.rivets((-5, -4), (5, -4), (-5, 4), (5, 4))
    return pen.shape("-9,-8! 9,-8! 9,8! -9,8!", "void", 1.2) + rivets


def on_face(pen: Pen, *, frontal: bool) -> dict[str, str]:
    if frontal:
        return {
            "one_eye": pen.lines("void", "-19,2 -8,-3 14,-14") + pen.disc(-8, -2, 6, 5, "void"),
            "split_face": place(_stitched(36, 4), 9, 6, turn=-12),
            "lost_ear": place(_ear_pad(pen), -20, 2, scale=(0.7, 1)),
        }
    return {
        "one_eye": pen.lines("void", "-20,-2 12,-5 21,-12") + pen.disc(15, -2, 6, 5.4, "void"),
        "split_face": place(_stitched(34, 4), 9, 7, turn=-14),
        "lost_ear": pen.bars("linen", "-5,-26 -4,0 3,22", width=4) + place(_ear_pad(pen), -4, 3),
    }


def on_visor(pen: Pen, *, frontal: bool) -> dict[str, str]:
    eye, cheek, ear = (-10, 12, -24) if frontal else (18, 5, -12)
    return {
        "one_eye": place(_plate(pen), eye, 0),
        "split_face": place(_stitched(36, 3), cheek, 12, turn=-14, scale=(1.3, 1)),
        "lost_ear": place(_ear_pad(pen), ear, 8),
    }


def on_body(pen: Pen) -> dict[tuple[str, str], str]:
    """By bone and scar."""
    straps = "".join(
        pen.shape(f"{left},{y}! 14,{y + 2}! 14,{y + 10}! {left},{y + 8}!", "leather", 1.3)
        for left, y in ((-18, 8), (-22, 36), (-12, 66))
    )
    splint = pen.shape("-5,-8! 4,-8! 4,92! -4,92!", "ash", 1.5) + straps
    mitt = pen.shape("-9,-10! 8,-10! 13,0 11,12 -2,14 -12,9", "linen", 1.6)
    mitt += pen.lines("linen", "-10,-3 12,-5", "-11,4 12,1", width=1.2)
    gore = place(_stitched(46, 4), turn=52, scale=1.25) + place(_stitched(30, 2), turn=-30)
    return {
        ("shin", "bad_leg"): splint + pen.rivets((0, 13), (0, 41), (0, 71)),
        ("fist", "maimed_hand"): mitt + path(spline("0,6 8,4 9,11 1,12"), RAW),
        ("upper_arm", "burnt_arm"): _burn(
            "-12,10 0,16 11,6 14,28 12,50 6,72 -7,70 -10,50 -14,32",
            "M-6 24q6 5 12 0M-7 40q5 6 13 2M-4 58q4 3 8 -1",
        ),
        ("forearm", "burnt_arm"): _burn(
            "-8,0 7,-2 11,16 6,38 0,30 -6,40 -10,18", "M-4 10q4 4 9 0M-4 22q4 3 8 0"
        ),
        **{(bone, "gored_side"): place(gore, -8, -58) for bone in ("torso", "torso_front")},
    }
