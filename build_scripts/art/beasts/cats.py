"""The leopard, the lion and the lion of Nemea."""

from build_scripts.art import svg
from build_scripts.art.beasts.anatomy import Anatomy, Leg, eyes, fang, maw, paw, tassel, teeth
from build_scripts.art.beasts.brush import (
    dark,
    erased,
    haze,
    light,
    locks,
    mass,
    rosettes,
    spots,
    strokes,
    wash,
)
from game.ui.palette import INK, shade, tint

_BODY = (
    "-126,-156 -110,-184 -70,-191 -20,-184 30,-196 70,-202 104,-180 114,-140 98,-104 60,-88 "
    "10,-94 -40,-112 -80,-114 -116,-124"
)
_FORE = (
    "40,-184 70,-196 96,-176 101,-140 89,-108 85,-74 82,-44 86,-28 102,-22 110,-10 107,0! 64,0! "
    "56,-12 54,-28 50,-42 43,-70 33,-96 32,-122 32,-152"
)
_HIND = (
    "-120,-170 -92,-186 -58,-172 -42,-138 -46,-102 -62,-78 -86,-58 -94,-42 -92,-26 -76,-20 "
    "-68,-9 -71,0! -111,0! -118,-14 -119,-38 -127,-58 -118,-72 -108,-92 -119,-116 -128,-144"
)
_SLIM_FORE = (
    "44,-178 68,-190 90,-174 95,-140 84,-108 80,-74 79,-44 82,-26 96,-20 103,-9 100,0! 64,0! "
    "57,-12 56,-28 53,-42 47,-70 38,-96 37,-122 38,-152"
)
_SHOULDER = "20,-215 120,-215 120,-150 70,-158 20,-140"
_HAUNCH = "-150,-210 -30,-210 -40,-165 -90,-160 -145,-135"


def _legs(
    hide: str, pale: str, fore_marks: str = "", hind_marks: str = "", fore: str = _FORE
) -> tuple[Leg, Leg]:
    lines = shade(hide, 0.6)
    foreleg = mass(
        fore,
        hide,
        haze("40,-24 120,-30 120,10 40,10", pale, 7, 0.8),
        fore_marks,
        light("52,-172 70,-180 78,-160 62,-130! 48,-146", "54,-92! 64,-84 64,-52! 56,-68"),
        dark("34,-128! 52,-112 76,-116 94,-138! 86,-108 58,-100 36,-108"),
        strokes(
            lines, "38,-132 52,-113 74,-116", "78,-166 82,-142 72,-122", "68,-98 72,-74 67,-48"
        ),
        open_at=_SHOULDER,
    )
    hindleg = mass(
        _HIND,
        hide,
        haze("-130,-22 -60,-28 -60,10 -130,10", pale, 7, 0.8),
        hind_marks,
        light("-104,-164 -84,-174 -66,-158 -68,-122! -90,-138"),
        dark("-112,-146! -98,-116 -84,-96! -104,-88 -118,-116"),
        strokes(lines, "-108,-148 -98,-118 -82,-98", "-58,-146 -56,-118 -64,-98"),
        strokes(lines, "-96,-88 -106,-70 -114,-58", "-106,-46 -106,-34 -104,-22"),
        open_at=_HAUNCH,
    )
    toe = 108 if fore == _FORE else 101
    return (
        Leg(fore, erased(foreleg, "0,-240 140,-240 140,-182 0,-176", 6) + paw(toe, lines)),
        Leg(_HIND, erased(hindleg, "-160,-230 -20,-230 -20,-176 -160,-166", 6) + paw(-70, lines)),
    )


def _body(hide: str, pale: str, marks: str = "", shape: str = _BODY) -> str:
    return mass(
        shape,
        hide,
        haze("-130,-200 110,-215 100,-190 -20,-170 -120,-172", shade(hide, 0.22)),
        haze("-70,-122 -20,-118 30,-108 120,-130 110,-70 -70,-80", pale, 4),
        marks,
        dark("-44,-166! -28,-140 -32,-110! -50,-112"),
        strokes(shade(hide, 0.55), "18,-160 12,-140 16,-118", "2,-156 -4,-138 0,-120"),
        strokes(shade(hide, 0.55), "-13,-152 -18,-138 -15,-124"),
        depth=10,
    )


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
    fore, hind = _legs(hide, pale)
    mane = _mane(("#4e2814", "#74391a", "#a05a24"))
    tail = _lion_tail(hide, "#4e2814")
    return Anatomy(_body(hide, pale), mane, tail, fore, hind, head, eyes(46, -15, "#f6cf4a"), jaw)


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
    fore, hind = _legs(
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
        fringe + (ridge if enraged else arrows) + _body(hide, pale, flank),
        _mane(tiers, 1.24 if enraged else 1.14, 0.1 if enraged else 0.2),
        _lion_tail(hide, tiers[1], 1.4 if enraged else 1.1),
        fore,
        hind,
        head,
        eyes(46, -15, "#fffbd0" if enraged else "#e8301e", 1.1, burning=enraged),
        jaw,
    )


def leopard() -> Anatomy:
    hide, pale, heart = "#e8b04a", "#f8ecd0", "#b8722a"
    lines = shade(hide, 0.66)
    lean = (
        "-124,-156 -108,-183 -70,-191 -20,-180 30,-186 66,-196 96,-178 106,-142 92,-110 58,-96 "
        "10,-104 -40,-122 -80,-120 -114,-126"
    )
    fore, hind = _legs(
        hide,
        pale,
        rosettes((40, -186, 56, 76), heart) + spots((40, -100, 50, 84), 12, 3.2),
        rosettes((-124, -180, 80, 88), heart) + spots((-126, -84, 66, 68), 12, 3.2),
        _SLIM_FORE,
    )
    coat = rosettes((-120, -190, 220, 66), heart) + spots((-40, -116, 140, 20), 13, 3.2)
    neck = mass(
        "50,-190 84,-200 116,-210 140,-204 152,-178 140,-154 116,-144 98,-122 64,-140",
        hide,
        haze("150,-176 120,-160 92,-130 110,-110 160,-150", pale, 4),
        spots((66, -208, 80, 76), 13, 3.6),
    )
    tail = mass(
        "-110,-158! -134,-146 -160,-150 -178,-174 -180,-208 -170,-236 -150,-250 -134,-246 "
        "-136,-235 -152,-231 -163,-206 -162,-180 -150,-166 -134,-164 -114,-178!",
        hide,
        spots((-184, -232, 70, 90), 11, 3.8),
        strokes(INK, "-166,-250 -158,-238 -150,-224", "-142,-258 -140,-244 -140,-228", width=9),
        depth=3.5,
    )
    skull = mass(
        "-14,-16 2,-30 26,-31 42,-23 50,-14 63,-7 69,-2! 70,8 67,17 58,21 45,20 33,16! 22,28 "
        "2,29 -14,16 -19,0",
        hide,
        haze("44,4 56,-1 76,4 72,26 40,26 10,34 20,20", pale, 2),
        wash("26,-8! 36,-3 46,-7! 38,1", pale),
        spots((-14, -28, 36, 50), 8.5, 2.1) + spots((22, -30, 20, 9), 6, 1.4),
        strokes(INK, "44,-8 42,4 34,15", width=2.6) + strokes(lines, "51,-12 53,-6 50,-1"),
        "".join(svg.circle(x, y, 0.9, INK) for x in (50, 55, 60) for y in (9, 14)),
        depth=4,
        open_at="-30,-24 -8,-20 -4,10 0,36 -30,30",
    )
    ear = mass(
        "-10,-18! -17,-34 -9,-44 4,-39 11,-26!",
        INK,
        wash("-5,-20 -10,-33 -2,-37 6,-26", tint(hide)),
        depth=3,
    )
    nose = mass("60,-6! 70,-3! 70,3 66,7! 63,2 59,0!", "#a85848", depth=2)
    lip = strokes(INK, "29,19 34,15 46,20 59,21 68,15", width=3)
    chin = mass(
        "10,12 36,19 61,21! 62,30 54,36 38,35 22,33 8,26",
        pale,
        strokes(INK, "28,17 44,21 62,22", width=3.4),
        depth=3.5,
    )
    return Anatomy(
        _body(hide, pale, coat, lean),
        erased(neck, "30,-220 70,-220 70,-160 76,-110 30,-110", 5),
        tail,
        fore,
        hind,
        teeth(40, 53, 18, 7) + fang(58, 19, 15, 6) + skull + ear + nose + lip,
        eyes(35, -11, "#c4dc6a", 0.95),
        maw(18 + 16j, 44) + teeth(39, 50, 22, -6) + fang(53, 23, -12, 6) + chin,
    )
