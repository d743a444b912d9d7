"""The bull, and the white bull of Crete."""

from typing import NamedTuple

from build_scripts.art import svg
from build_scripts.art.beasts.anatomy import HORN, Anatomy, Leg, eyes, hoof, maw, tassel
from build_scripts.art.beasts.brush import dark, erased, haze, light, locks, mass, strokes, wash
from game.ui.drawing.palette import GOLD, INK, IVORY, OXBLOOD, shade, tint

_HEAD_SIZE = 1.15
_HORN = "-2,-10 16,-14 30,-26 32,-46 22,-72! 42,-50 45,-24 28,-1 2,8"
_FORE = (
    "32,-198 66,-216 98,-192 102,-150 88,-112 79,-78 78,-52 75,-36 77,-22 81,-12! 54,-10! "
    "50,-22 53,-36 50,-52 45,-76 32,-102 28,-130 26,-164"
)
_HIND = (
    "-130,-194 -98,-212 -60,-194 -46,-154 -54,-116 -76,-90 -98,-70 -103,-50 -102,-24 -97,-12! "
    "-123,-10! -127,-22 -125,-44 -133,-68 -124,-84 -120,-106 -134,-134 -139,-166"
)


class Coat(NamedTuple):
    hide: str
    points: str
    """The darker colour of muzzle, shanks and tuft."""
    horn: str
    tip: str
    hooves: str = HORN

    @property
    def lines(self) -> str:
        return shade(self.hide, 0.62)


def _legs(coat: Coat, shoulder: str = "", haunch: str = "") -> tuple[Leg, Leg]:
    fore = mass(
        _FORE,
        coat.hide,
        haze("20,-60 100,-66 100,10 20,10", coat.points, 10, 0.8),
        light("42,-182 62,-194 74,-170 58,-136! 40,-152", "50,-100! 60,-92 61,-64! 53,-80"),
        dark("30,-136! 50,-118 76,-122 96,-146! 86,-112 58,-104 34,-114"),
        strokes(coat.lines, "34,-140 50,-119 74,-122", "78,-178 83,-150 72,-128"),
        strokes(coat.lines, "66,-104 69,-82 65,-62", "56,-54 64,-48 73,-53"),
        shoulder,
        depth=7,
        open_at="0,-240 130,-240 130,-156 66,-166 0,-146",
    )
    hind = mass(
        _HIND,
        coat.hide,
        haze("-150,-66 -70,-72 -70,10 -150,10", coat.points, 10, 0.8),
        light("-114,-184 -92,-196 -72,-178 -74,-138! -98,-154"),
        dark("-120,-166! -108,-134 -92,-112! -116,-102 -130,-132"),
        strokes(coat.lines, "-118,-168 -108,-136 -90,-114", "-62,-166 -62,-136 -72,-114"),
        strokes(coat.lines, "-106,-100 -115,-82 -122,-68"),
        haunch,
        depth=7,
        open_at="-170,-240 -30,-240 -40,-182 -96,-178 -160,-156",
    )
    fore = erased(fore, "-10,-260 140,-260 140,-192 -10,-188", 7)
    hind = erased(hind, "-180,-260 -10,-260 -10,-194 -180,-184", 7)
    return (
        Leg(_FORE, fore + hoof(52, 88, 17, coat.hooves)),
        Leg(_HIND, hind + hoof(-125, -90, 17, coat.hooves)),
    )


def _head(coat: Coat, reach: float, marks: str = "", bands: str = "") -> str:
    """`reach` is the size of the horns, and `bands` what adorns them."""
    skull = mass(
        "-16,-18 0,-32 26,-32 56,-23 84,-17 98,-10 103,6 98,21 84,26 66,25 52,25! 36,40 10,42 "
        "-12,26 -20,4",
        coat.hide,
        haze("80,-26 116,-20 116,34 72,34 74,2", coat.points, 3),
        light("30,-27! 56,-19 78,-14! 54,-11"),
        dark("12,6! 30,16 56,10! 50,26 32,38 12,30"),
        strokes(coat.lines, "10,4 26,16 50,12", "52,-4 62,2 72,2", "78,-14 74,4 78,22"),
        marks,
        depth=6,
    )
    nostril = wash("84,-6! 93,-6 96,3 90,5 89,-1", INK)
    ring = svg.circle(101, 9, 9, svg.NONE, INK, 5.4) + svg.circle(101, 9, 9, svg.NONE, GOLD, 2.8)
    hollow = wash("-6,4! -18,0 -32,8! -18,10", "#a8645a")
    ear = mass("2,-2! -18,-8 -40,8! -20,17 2,10!", coat.hide, hollow, depth=3)
    horn = mass(
        _HORN, coat.horn, haze("-10,-96 60,-96 60,-52 -10,-56", coat.tip, 3), bands, depth=3.5
    )
    far = svg.place(horn, 6, -24, turn=-16, scale=reach)
    near = svg.place(horn, 8, -14, turn=-10, scale=(-reach, reach))
    forelock = locks("8,-16 8,-24 14,-29", "24,-12 32,-20 38,-30", 4, coat.points, 12)
    lip = strokes(INK, "50,26 66,25 84,26 97,21", width=3)
    return far + skull + ear + near + forelock + nostril + lip + ring


def _bull(coat: Coat, head: str, iris: str, *, burning: bool = False) -> Anatomy:
    body = mass(
        "-138,-170 -128,-206 -92,-216 -36,-208 10,-222 50,-246 88,-236 114,-196 118,-144 "
        "98,-102 54,-86 0,-88 -50,-104 -96,-116 -128,-132",
        coat.hide,
        light("-40,-196! 10,-208 46,-234 70,-230! 30,-204 -6,-190"),
        dark("-50,-186! -32,-150 -36,-104! -58,-108"),
        strokes(coat.lines, "14,-176 6,-150 10,-122", "-4,-172 -11,-148 -7,-124"),
        depth=12,
    )
    neck = mass(
        "60,-214 68,-232 90,-238 124,-228 152,-216 166,-186 156,-150 "
        "140,-126 124,-102 100,-90 60,-104 "
        "50,-180",
        coat.hide,
        light("84,-230! 104,-228 134,-216! 100,-216"),
        strokes(coat.lines, "122,-204 120,-168 106,-134", "136,-166 128,-136 112,-110"),
        strokes(coat.lines, "104,-214 104,-188 98,-164"),
        open_at="30,-260 90,-260 84,-190 30,-150",
    )
    whip = "-122,-198! -140,-192 -148,-166 -148,-122! -156,-122! -158,-168 -148,-202 -124,-212!"
    tail = mass(whip, coat.hide, depth=3.5)
    tail += tassel(-152, -128, 2, coat.points)
    chin = mass(
        "30,20 60,25 93,24! 92,33 80,38 58,37 32,40",
        coat.hide,
        haze("72,10 110,10 110,50 72,50", coat.points, 3),
        depth=4,
    )
    return Anatomy(
        body,
        erased(neck, "20,-270 58,-270 62,-200 56,-80 20,-80", 4),
        tail,
        *_legs(coat),
        svg.place(head, scale=_HEAD_SIZE),
        eyes(41, -7, iris, 1.1, burning=burning),
        svg.place(maw(40 + 24j, 50) + chin, scale=_HEAD_SIZE),
    )


def bull() -> Anatomy:
    coat = Coat("#80402c", "#3c2622", IVORY, HORN)
    blaze = wash("22,-36! 84,-20! 76,-13 48,-18 26,-24", IVORY, 0.9)
    return _bull(coat, _head(coat, 0.86, blaze), "#f0a040")


def _saddle_cloth(colour: str) -> str:
    """Bordered with the running waves of the sea that it came from."""
    wave = svg.line("M0 0C8 0 6 -13 14 -13C20 -13 20 -5 15 -6C14 -2 17 0 20 0", IVORY, 2.6)
    waves = "".join(svg.place(wave, x, -136) for x in range(-52, 30, 19))
    hems = svg.line("M-60 -126H40M-60 -158H40", GOLD, 4)
    star = mass(
        "-10,-204! -5,-189! 10,-184! -5,-179! -10,-164! -15,-179! -30,-184! -15,-189!",
        GOLD,
        depth=2,
    )
    tassels = locks("-42,-122 -10,-120 22,-122", "-44,-104 -11,-102 22,-104", 7, GOLD, 8, 0)
    cloth = "-46,-211! -20,-213 20,-230! 26,-176 26,-120! -10,-118 -46,-120! -48,-166"
    return tassels + mass(cloth, colour, waves, hems, star, depth=5)


def _garland(petals: str) -> str:
    places = ((108, -232), (106, -210), (108, -188), (111, -166), (117, -146), (126, -126))
    leaves = mass("0,0! -12,-12 -8,-22! 2,-12", "#4c6b34", depth=2)
    flower = leaves + svg.place(leaves, turn=70) + svg.circle(0, 0, 8, petals, INK, 1.5)
    return "".join(svg.place(flower + svg.circle(0, 0, 3, GOLD), *at) for at in places)


def cretan_bull(*, enraged: bool = False) -> Anatomy:
    """White, gilded and garlanded. Enraged, it turns storm-dark and breathes fire."""
    rings = "M12 -16L22 6M22 -24L42 -8M26 -38L50 -38"
    bands = svg.line(rings, INK, 7) + svg.line(rings, GOLD, 4.4)
    if not enraged:
        coat = Coat("#f0e8d8", "#8f98a4", "#3c3038", GOLD, "#d9a646")
        calm = _bull(coat, _head(coat, 1.1, bands=bands), "#58a8e0")
        return calm._replace(
            body=calm.body + _saddle_cloth("#25628f"), neck=calm.neck + _garland("#c8352a")
        )

    def embers(*cracks: str) -> str:
        glow = svg.blurred(strokes("#ff3010", *cracks, width=11), 2)
        return glow + strokes("#ffe070", *cracks, width=3.6)

    coat = Coat("#565a74", "#22202e", IVORY, "#f03810", "#d9a646")
    breath = "".join(
        svg.place(
            locks("0,0 0,1 0,2", "40,-26 50,-4 34,18", 3, colour, 15), 96, 0, turn=-30, scale=size
        )
        for colour, size in (("#ee5a16", 1), (tint(GOLD, 0.1), 0.6))
    )
    head = _head(coat, 1.1, embers("22,2 32,12! 26,20! 38,34"), bands)
    raging = _bull(coat, head, "#fffbd0", burning=True)
    fore, hind = _legs(
        coat,
        embers("70,-186 52,-160! 70,-150! 50,-116", "70,-150 80,-138! 76,-122"),
        embers("-84,-192 -104,-164! -82,-154! -100,-116", "-82,-154 -68,-142! -72,-124"),
    )
    flames = locks("56,-236 96,-234 138,-216", "30,-272 74,-286 122,-256", 6, "#ee5a16", 20, -0.25)
    return raging._replace(
        body=raging.body + _saddle_cloth(OXBLOOD),
        neck=flames + raging.neck + _garland("#ee5a16"),
        eyes=(raging.eyes[0] + svg.place(breath, scale=_HEAD_SIZE), raging.eyes[1]),
        fore=fore,
        hind=hind,
    )
