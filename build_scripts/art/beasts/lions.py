"""The lion, and the lion of Nemea."""

from build_scripts.art import svg
from build_scripts.art.beasts.anatomy import Anatomy, eyes, fang, maw, tassel, teeth
from build_scripts.art.beasts.brush import (
    dark,
    haze,
    light,
    locks,
    mass,
    strokes,
    wash,
)
from build_scripts.art.beasts.cats import body, legs
from game.ui.drawing.palette import INK, shade


def _lion_head(hide: str, pale: str, fangs: float, marks: str = "") -> tuple[str, str]:
    """The skull and the jaw."""
    lines = shade(hide, 0.66)
    skull = mass(
        "-6,-24 10,-38 34,-38 50,-29 59,-20 80,-11 90,-4! 91,9 88,21 77,27 58,25 40,20! "
        "28,33~ 4,36~ -10,16~ -12,-6",
        hide,
        haze("56,6 72,-2 96,4 94,32 50,32", pale, 2.5),
        wash("36,-12! 46,-7 58,-10! 48,-2", pale, 0.9),
        light("16,-30 36,-34 48,-26! 26,-24", "60,-17! 80,-8 76,-3! 62,-9"),
        dark("14,-6! 30,6 50,4! 40,20! 24,22 14,10", "30,-22! 46,-24 58,-14! 40,-12"),
        marks,
        strokes(lines, "12,-8 26,5 46,4", "57,-8 52,6 42,19", "62,-17 64,-10 61,-3"),
        strokes(lines, "69,-14 71,-8 68,-2", "30,-33 40,-29 48,-23"),
        "".join(svg.circle(x, y, 1, lines) for x in (64, 70, 76) for y in (11, 17)),
        depth=5,
    )
    nose = mass("77,-9! 91,-5! 92,3 87,10! 83,3 76,0!", "#4a2420", depth=2)
    ear = mass(
        "-8,-26 -14,-42 -4,-53 10,-48 15,-32!",
        hide,
        wash("-4,-28 -7,-41 2,-45 8,-33", lines),
        depth=3.5,
        open_at="-6,-30 14,-33 14,-18 -6,-18",
    )
    lip = strokes(INK, "36,24 42,19 58,25 78,27 89,19", width=3.4)
    head = teeth(50, 70, 22, 9) + fang(77, 24, fangs, 5 + fangs / 6) + skull + ear + nose + lip
    chin = mass(
        "12,14 44,24 80,26! 82,36~ 72,47~ 52,45 30,43 12,34",
        hide,
        haze("44,20 90,20 90,56 40,56", pale, 4),
        strokes(INK, "34,22 56,26 81,27", width=4),
        depth=4,
        tuft=4,
    )
    return head, maw(22 + 20j, 58) + teeth(50, 66, 27, -7) + fang(71, 28, -15) + chin


def _mane(colours: tuple[str, str, str], size: float = 1, curl: float = 0.2) -> str:
    """Three tiers of locks about the poll, the darkest outermost."""
    outer, middle, inner = colours
    tiers = (
        mass("-60,-40 0,-56 34,-30 36,40 10,92 -40,70 -72,20", shade(outer, 0.2))
        + locks(
            "4,70 -26,56 -44,20 -42,-16 -18,-38 16,-42",
            "-4,128 -56,102 -92,52 -102,-12 -70,-62 -16,-76",
            13,
            outer,
            27,
            curl,
        )
        + locks(
            "26,40 0,44 -22,18 -22,-14 -2,-32 30,-36",
            "24,104 -22,92 -62,48 -74,-8 -44,-54 6,-68",
            12,
            middle,
            24,
            curl,
        )
        + locks(
            "30,26 10,24 0,8 2,-12 18,-26 44,-30",
            "34,72 -6,66 -38,34 -46,-8 -18,-46 22,-60",
            10,
            inner,
            21,
            curl,
        )
    )
    return svg.place(tiers, 122, -208, scale=size)


def _lion_tail(hide: str, tuft: str, size: float = 1) -> str:
    whip = mass(
        "-112,-160! -134,-152 -156,-158 -170,-180 -168,-208 -158,-228! -150,-224! -157,-206 "
        "-158,-184 -148,-170 -134,-167 -114,-178!",
        hide,
        depth=3.5,
    )
    return whip + tassel(-156, -222, 218, tuft, size)


def lion() -> Anatomy:
    hide, pale = "#d39a4c", "#f3dfb0"
    head, jaw = _lion_head(hide, pale, 17)
    fore, hind = legs(hide, pale)
    mane = _mane(("#4e2814", "#74391a", "#a05a24"))
    tail = _lion_tail(hide, "#4e2814")
    return Anatomy(body(hide, pale), mane, tail, fore, hind, head, eyes(46, -15, "#f6cf4a"), jaw)


def _spent_arrow(x: float, y: float, turn: float) -> str:
    shaft = svg.line("M0 0V-66", INK, 5) + svg.line("M0 0V-66", "#c89858", 2.6)
    flights = svg.mirrored(mass("0,-36! 7,-46! 7,-68! 0,-60!", "#c8352a", depth=2))
    return svg.place(flights + shaft, x, y, turn=turn)


def nemean_lion(*, enraged: bool = False) -> Anatomy:
    """A hide of gold in which arrows only stick. Enraged, it glows, and the mane is fire."""
    hide, pale = ("#c8641e", "#f6b850") if enraged else ("#f0bc38", "#fdf0b8")
    scar = "#fff0a0" if enraged else "#9a3c1c"

    def marks(gleam: str, *scars: str) -> str:
        glow = svg.blurred(strokes("#ff3010", *scars, width=11), 2) if enraged else ""
        return wash(gleam, "#fffbe8", 0.6) + glow + strokes(scar, *scars, width=3.6)

    face = marks("18,-33! 34,-35 44,-29! 32,-31", "30,-36 42,-10 44,12", "22,-28 30,-8 32,8")
    head, jaw = _lion_head(hide, pale, 32, face)
    fore, hind = legs(
        hide,
        pale,
        marks("46,-100! 54,-88 58,-50! 50,-72", "82,-100 68,-86 52,-80", "80,-84 68,-72 56,-68"),
        marks(
            "-112,-156! -92,-170 -68,-160! -92,-162",
            "-60,-152 -76,-132 -100,-120",
            "-54,-138 -70,-118 -92,-108",
            "-54,-122 -64,-106 -82,-96",
        ),
    )
    flank = marks("-50,-176! -10,-174 30,-184! -8,-168", "14,-164 -6,-144 -30,-134")
    tiers = ("#a8180e", "#ee5a16", "#ffc23a") if enraged else ("#1f1418", "#38202a", "#5c2a2c")
    fringe = locks("-30,-116 0,-104 40,-98", "-50,-96 -22,-76 20,-66", 6, tiers[1], 17)
    ridge = locks("-60,-184 -20,-180 30,-190", "-84,-202 -52,-214 -4,-238", 6, tiers[1], 20)
    arrows = _spent_arrow(-70, -184, -24) + _spent_arrow(-36, -174, -32)
    return Anatomy(
        fringe + (ridge if enraged else arrows) + body(hide, pale, flank),
        _mane(tiers, 1.24 if enraged else 1.14, 0.1 if enraged else 0.2),
        _lion_tail(hide, tiers[1], 1.4 if enraged else 1.1),
        fore,
        hind,
        head,
        eyes(46, -15, "#fffbd0" if enraged else "#e8301e", 1.1, burning=enraged),
        jaw,
    )
