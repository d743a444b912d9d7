"""Weapons, gripped at the origin and pointing along +x, and shields, centred on the hand."""

import math

from build_scripts.art.figure.pen import Pen
from build_scripts.art.svg import line, place, spline

_HALF_HEIGHT = {"scutum": 92, "parma": 55}


def weapon(pen: Pen, kind: str, metal: str) -> str:
    if kind in ("spear", "trident"):
        return _pole_arm(pen, kind, metal)
    if kind == "sica":
        blade = pen.shape("16,-7! 58,-8! 82,-18 104,-44! 92,-10 62,7! 16,7!", metal)
        blade += pen.lines(metal, "20,0 60,-1 86,-14", width=1)
    else:
        blade = pen.shape("16,-9! 50,-7.5 88,-9! 116,0! 88,9! 50,7.5 16,9!", metal)
        blade += pen.glaze("16,0! 116,0! 88,9! 50,7.5 16,9!", light=False)
        blade += pen.lines(metal, "20,0 106,0", width=1)
    return (
        blade
        + pen.shape("-14,-4.5! 14,-4.5! 14,4.5! -14,4.5!", "wood")
        + pen.lines("wood", "-6,-4 -6,4", "0,-4 0,4", "6,-4 6,4", width=1)
        + pen.disc(-18, 0, 7, 8, "bronze")
        + pen.disc(16, 0, 5, 14, "bronze")
    )


def _pole_arm(pen: Pen, kind: str, metal: str) -> str:
    shaft = pen.shape("-100,-3! 130,-3! 130,3! -100,3!", "wood", 1.6)
    shaft += pen.shape("-112,0! -96,-4! -96,4!", metal, 1.4) + pen.shape(
        "112,-4! 130,-4! 130,4! 112,4!", metal, 1.4
    )
    if kind == "spear":
        return (
            shaft
            + pen.shape("126,0! 146,-10 190,0! 146,10", metal)
            + pen.lines(metal, "130,0 180,0", width=1)
        )
    tines = (
        "124,-4! 134,-21 168,-25! 166,-30! 188,-22! 146,-16 138,-3! 174,-3! 172,-8! 198,0! "
        "172,8! 174,3! 138,3! 146,16 188,22! 166,30! 168,25! 134,21 124,4!"
    )
    return shaft + pen.shape(tines, metal, 1.5)


def _oblong(half_height: int, margin: int) -> str:
    top, left, right = half_height - margin, margin - 42, 44 - margin
    return (
        f"{left},{-top}! 4,{-top - 8} {right},{2 - top}! {right},{top - 2}! "
        f"4,{top + 8} {left},{top}!"
    )


def _oval(across: float, down: float) -> str:
    angles = (math.radians(degrees) for degrees in range(0, 360, 30))
    return " ".join(
        f"{across * math.cos(angle):.1f},{down * math.sin(angle):.1f}" for angle in angles
    )


def shield_face(pen: Pen, kind: str) -> str:
    """The painted boards, in the team's colour."""
    if kind == "round":
        rays = (
            place(pen.shape("15,-3! 31,0! 15,3!", "trim", 0), 1, turn=turn)
            for turn in range(0, 360, 30)
        )
        return pen.disc(0, 0, 41, 46, "team") + "".join(rays)
    if kind == "oval":
        scroll = pen.bars("trim", "6,-22 22,-34 24,-54 12,-62 9,-50 16,-47", width=2.8)
        scrolls = (place(scroll, scale=(x, y)) for x in (1, -1) for y in (1, -1))
        rib = pen.shape("0,-90! 6,-30 6,30 0,90! -6,30 -6,-30", "trim", 1.2)
        return pen.disc(0, 0, 43, 96, "team") + place("".join(scrolls) + rib, 2)
    if kind == "scutum":
        quarter = pen.shape(
            "5,-17! 10,-42 28,-68! 26,-54! 30,-52! 24,-42! 28,-39! 20,-31! 23,-27!", "trim", 1
        )
        quarter += pen.bars("trim", "16,-5 22,-11! 24,-4! 31,-10", "20,-79 30,-77! 30,-72")
    else:
        quarter = pen.bars("trim", "10,-14 14,-31 24,-39 28,-31 22,-27", "17,0 30,0", width=2.6)
    device = "".join(
        place(quarter, scale=(across, down)) for across in (1, -1.12) for down in (1, -1)
    )
    reach = _HALF_HEIGHT[kind] - 12
    device += pen.bars("trim", f"0,{-reach} 0,{reach}", width=3)
    return pen.shape(_oblong(_HALF_HEIGHT[kind], 1), "team") + place(device, 4)


def shield_fittings(pen: Pen, kind: str, metal: str) -> str:
    """The rim and the boss."""
    if kind == "round":
        return pen.frame(_oval(44, 49), _oval(35, 39), metal) + pen.disc(2, 0, 12, 13, metal)
    if kind == "oval":
        return pen.frame(_oval(45, 99), _oval(38, 91), metal) + pen.disc(2, 0, 13, 17, metal)
    half_height = _HALF_HEIGHT[kind]
    corners = [(x, y * (half_height - 4)) for x in (-37.5, 39.5) for y in (-1, 0, 1)]
    return (
        pen.frame(_oblong(half_height, -1), _oblong(half_height, 8), metal)
        + pen.rivets(*corners, material=metal)
        + pen.disc(5, 0, 16, 18, metal)
        + pen.disc(6, 0, 9, 10, metal, 1.2)
    )


def cords(pen: Pen, curves: list[str]) -> str:
    """Rope, with an outline of its own: the figure's heavy one would clog a mesh."""
    backing = "".join(line(spline(curve, closed=False), pen.fill("void"), 4.4) for curve in curves)
    return backing + pen.bars("rope", *curves, width=1.7)


def net(pen: Pen, metal: str, *, spread: bool) -> str:
    """Gathered in the hand and hanging down +y, or flung wide."""
    fan, length = (0.2, 165) if spread else (0.085, 135)

    def knot(rib: int, row: int) -> tuple[float, float]:
        angle = rib * fan * (0.6 + 0.4 * row / 7) - 0.02 * row
        reach = length * row / 7 - 5 * (rib % 2) * (row > 0)
        return -reach * math.sin(angle), reach * math.cos(angle)

    def cord(knots: list[tuple[float, float]]) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in knots)

    ribs = range(-3, 4)
    mesh = [cord([knot(rib, row) for row in range(8)]) for rib in ribs]
    mesh += [cord([knot(rib, row) for rib in ribs]) for row in range(2, 8)]
    return cords(pen, mesh) + "".join(pen.disc(*knot(rib, 7), 4, 5, metal) for rib in ribs)
