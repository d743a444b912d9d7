"""One-colour symbols, each drawn as a stencil 100 units across and centred on the origin."""

from build_scripts.art.raster import Sprites, whitened
from build_scripts.art.svg import (
    NONE,
    circle,
    clipped,
    ellipse,
    line,
    mirrored,
    path,
    place,
    rect,
    render,
    spline,
)

SOLID, CUT = "#ffffff", "#000000"
LEAF = "M0 0Q-10 -13 0 -27Q10 -13 0 0Z"


def _solid(outline: str) -> str:
    return path(outline, SOLID)


def _blob(points: str, paint: str = SOLID) -> str:
    return path(spline(points), paint)


def _around(body: str, count: int, start: float = 0) -> str:
    return "".join(place(body, turn=start + 360 * step / count) for step in range(count))


def _laurel() -> str:
    branch = line("M-8 44Q44 34 35 -22", SOLID, 4)
    for x, y, turn, size in (
        (13, 37, 62, 0.85),
        (27, 24, 36, 0.9),
        (34, 7, 12, 0.85),
        (36, -11, -8, 0.8),
    ):
        branch += place(_solid(LEAF), x, y, turn=turn + 30, scale=size)
        branch += place(_solid(LEAF), x, y, turn=turn - 50, scale=size * 0.85)
    branch += place(_solid(LEAF), 35, -22, turn=-32, scale=0.95)
    return place(mirrored(branch), scale=0.97)


def _palmette() -> str:
    frond = _solid("M0 0Q-3 -30 -7 -48Q0 -66 7 -48Q3 -30 0 0Z")
    fan = "".join(
        place(frond, 0, 14, turn=turn, scale=1 - abs(turn) / 230) for turn in range(-88, 89, 22)
    )
    return fan + mirrored(line("M2 22C20 12 38 24 30 36C24 44 12 36 20 30", SOLID, 4.5))


def _eagle() -> str:
    wing = _blob(
        "6,-10! 20,-20 30,-36 48,-44! 47,-29 41,-23! 49,-24! 45,-12 37,-8! 45,-6! 38,3 29,3! "
        "35,9! 25,13 17,9! 8,14!"
    )
    leg = line("M7 16L20 28M20 28L30 26M20 28L27 35M20 28L19 37", SOLID, 4.5)
    body = _blob(
        "-7,-42 4,-45 13,-41 21,-37 21,-29! 14,-32 8,-29 9,-16 13,0 6,24! 14,43! 6,41! 0,49! "
        "-6,41! -14,43! -6,24! -13,0 -9,-18 -10,-32"
    )
    return mirrored(wing + leg) + body + circle(5, -38, 2.2, CUT)


def _net() -> str:
    cords = "".join(line(f"M{x} -50Q{x * 1.5} 0 {x} 50", SOLID, 4) for x in (-22, -7.5, 7.5, 22))
    mesh = clipped(_around(cords, 2, 45) + _around(cords, 2, 135), circle(0, 0, 39, SOLID))
    return mesh + circle(0, 0, 39, NONE, SOLID, 4.5) + _around(circle(0, 43, 6, SOLID), 8)


_HEART = _solid(
    "M0 44C-16 20 -42 4 -42 -18C-42 -46 -6 -48 0 -20C6 -48 42 -46 42 -18C42 4 16 20 0 44Z"
)
_STEM = _solid("M0 0Q2 36 18 46H-18Q-2 36 0 0Z")
_BLADE = "M0 -60L9 -43V20H-9V-43ZM-19 22h38v8h-14v14h-10v-14h-14z"
_SWORD = place(
    line(_BLADE, CUT, 4)
    + _solid(_BLADE)
    + ellipse(0, 49, 9, 7.5, SOLID)
    + line("M0 -40V14", CUT, 2),
    turn=45,
)
_PIPS = "".join(
    circle(x, y, 8, CUT) for x, y in ((0, 0), (-20, -20), (20, -20), (-20, 20), (20, 20))
)

STENCILS = {
    "clubs": circle(0, -24, 21, SOLID)
    + mirrored(circle(23, 10, 21, SOLID))
    + circle(0, 0, 11, SOLID)
    + _STEM,
    "spades": place(_HEART, 0, -9, turn=180, scale=(0.95, 0.88)) + _STEM,
    "hearts": place(_HEART, scale=1.05),
    "diamonds": _solid("M0 -48Q16 -20 37 0Q16 20 0 48Q-16 20 -37 0Q-16 -20 0 -48Z"),
    "laurel": _laurel(),
    "sword": _SWORD,
    "swords": mirrored(_SWORD),
    "swords_laurel": _laurel() + place(mirrored(_SWORD), 0, -7, scale=0.56),
    "foot": place(
        _blob("-32,-42! -2,-42! -2,-14 14,6 38,17 46,28! -36,28! -37,12 -30,-10")
        + rect((-39, 32, 87, 8), SOLID, radius=3)
        + line(
            "M-32 -30L-2 -22M-32 -14L-2 -30M-32 -10L2 -6L-18 28"
            "M14 6L4 28M30 13L24 28M-32 -8L-18 10",
            CUT,
            3,
        ),
        -4,
    ),
    "skull": _blob(
        "0,-43 29,-33 37,-6 31,10 33,20 20,26! 18,43! -18,43! -20,26! -33,20 -31,10 -37,-6 -29,-33"
    )
    + mirrored(_blob("6,-2 18,-9 27,-2 23,10 11,10", CUT))
    + _blob("0,11! 6,24! -6,24!", CUT)
    + line("M-9 32V44M0 32V44M9 32V44", CUT, 2.6),
    "drop": _solid("M0 -46C10 -20 31 -4 31 15A31 30 0 0 1 -31 15C-31 -4 -10 -20 0 -46Z")
    + line("M-20 14Q-20 30 -6 34", CUT, 4),
    "hourglass": _solid(
        "M-31 -45h62v9h-62zM-31 36h62v9h-62zM-24 -32C-24 -10 -5 -6 -5 0S-24 10 -24 32H24"
        "C24 10 5 6 5 0S24 -10 24 -32Z"
    )
    + path("M-18 -27H18L15 -19H-15ZM0 8L14 20L0 15L-14 20Z", CUT),
    "shield": _blob("-31,-41! 0,-47 31,-41! 31,41! 0,47 -31,41!")
    + line("M0 -36V36M-22 0H22", CUT, 4)
    + circle(0, 0, 11, SOLID, CUT, 4),
    "eye": _solid("M-48 0Q0 -56 48 0Q0 56 -48 0Z") + circle(0, 0, 16, SOLID, CUT, 7),
    "palmette": _palmette(),
    "eagle": _eagle(),
    "trident": mirrored(line("M0 14Q27 14 27 -10V-26", SOLID, 8) + _solid("M27 -45L38 -21H16Z"))
    + line("M0 -28V45M-9 24H9", SOLID, 8)
    + _solid("M0 -50L11 -26H-11Z"),
    "bolt": _solid("M-4 -48H26L8 -13H32L-18 49L-5 6H-29Z"),
    "sun": circle(0, 0, 21, SOLID)
    + _around(_solid("M-8 -26L0 -49L8 -26Z"), 8)
    + _around(_solid("M-3 -28L0 -39L3 -28Z"), 8, 22.5),
    "gate": _solid("M-46 -26L0 -47L46 -26V-21H-46ZM-40 -17H40V44H26V10A26 22 0 0 0 -26 10V44H-40Z")
    + line("M-13 -10V38M0 -12V38M13 -10V38M-26 8H26M-26 24H26", SOLID, 4),
    "hand": line("M-12 4L-17 -33M2 2L1 -41M15 4L19 -35M26 12L35 -19M-14 30L-36 4", SOLID, 11.5)
    + _blob("-18,0! 8,-2 31,8! 27,30 18,46! -10,46! -20,26"),
    "die": place(rect((-38, -38, 76, 76), SOLID, radius=14) + _PIPS, turn=12),
    "cross": line("M-30 -30L30 30M30 -30L-30 30", SOLID, 17),
    "check": line("M-35 3L-11 28L36 -28", SOLID, 17),
    "arrow": path("M-41 -9H4V-32L42 0L4 32V9H-41Z", SOLID, SOLID, 5),
    "chevron": line("M-15 -35L19 0L-15 35", SOLID, 17),
    "pause": mirrored(rect((8, -37, 22, 74), SOLID, radius=4)),
    "book": mirrored(
        _solid("M3 -26Q20 -40 46 -33V31Q20 25 3 38Z")
        + line("M12 -15Q23 -22 37 -20M12 0Q23 -7 37 -5M12 15Q23 8 37 10", CUT, 3.5)
    ),
    "fast": path("M-42 -30L-2 0L-42 30ZM3 -30L43 0L3 30Z", SOLID, SOLID, 5),
    "star": place(
        _around(path("M0 -48L13 -16L0 2L-13 -16Z", SOLID, SOLID, 3), 5) + circle(0, 0, 20, SOLID),
        0,
        4,
    ),
    "net": _net(),
    "person": ellipse(0, -24, 18, 22, SOLID)
    + _blob("-9,-6! 9,-6! 12,6 36,14 42,32! 12,36! 20,47! -20,47! -12,36! -42,32! -36,14 -12,6")
    + line("M24 9Q12 28 -20 35M-14 7Q0 18 14 7", CUT, 3),
}


def icon(name: str, x: float, y: float, size: float, colour: str) -> str:
    """The symbol in `colour`, centred on a point."""
    region = 'maskUnits="userSpaceOnUse" x="-55" y="-55" width="110" height="110"'
    stencil = f'<mask id="icon-{name}" {region}>{STENCILS[name]}</mask>'
    paint = f'<g mask="url(#icon-{name})">{rect((-55, -55, 110, 110), colour)}</g>'
    return place(stencil + paint, x, y, scale=size / 100)


def sprites() -> Sprites:
    for name in STENCILS:
        yield f"icons/{name}.png", whitened(render(icon(name, 64, 64, 124, SOLID), (128, 128)))
