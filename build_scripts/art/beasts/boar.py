"""The boar: a wedge on short legs, with bristles and tusks."""

from build_scripts.art import svg
from build_scripts.art.beasts.anatomy import Anatomy, Leg, eyes, hoof, maw, tassel, teeth
from build_scripts.art.beasts.brush import erased, fur, haze, light, locks, mass, strokes, wash
from game.ui.drawing.palette import INK, shade

HIDE, BRISTLE, GRIZZLE, SNOUT = "#6e584a", "#34241f", "#a89078", "#c08878"
LINES = shade(HIDE, 0.7)

_FORE = (
    "14,-148 44,-164 74,-146 78,-112 64,-78 58,-52 58,-34 58,-20 62,-10! 40,-8! 36,-18 37,-34 "
    "31,-52~ 20,-74~ 12,-98 10,-122"
)
_HIND = (
    "-116,-142 -86,-160 -52,-146 -42,-114 -52,-82 -72,-60 -85,-42 -84,-22 -79,-10! -101,-8! "
    "-105,-18 -104,-32 -109,-48 -103,-62~ -106,-80~ -120,-100 -123,-122"
)


def _legs() -> tuple[Leg, Leg]:
    fore = mass(
        _FORE,
        HIDE,
        haze("0,-56 90,-62 90,10 0,10", BRISTLE, 9, 0.8),
        light("24,-134 44,-146 56,-128~ 42,-96~ 22,-110~"),
        fur((28, -134, 38, 56), LINES, 19, 105),
        depth=6,
        tuft=5,
        open_at="-10,-190 100,-190 100,-116 40,-120 -10,-110",
    )
    hind = mass(
        _HIND,
        HIDE,
        haze("-130,-54 -50,-60 -50,10 -130,10", BRISTLE, 9, 0.8),
        light("-104,-134 -84,-146 -62,-132~ -68,-100~ -96,-110~"),
        fur((-102, -136, 48, 56), LINES, 19, 110),
        depth=6,
        tuft=5,
        open_at="-150,-190 -30,-190 -36,-130 -90,-128 -145,-112",
    )
    return (
        Leg(_FORE, erased(fore, "-20,-210 120,-210 120,-138 -20,-134", 7) + hoof(39, 68, 14)),
        Leg(_HIND, erased(hind, "-160,-210 0,-210 0,-142 -160,-134", 7) + hoof(-102, -73, 14)),
    )


def _head() -> str:
    skull = mass(
        "-22,-34 4,-44 34,-33 62,-15 90,-5 110,-4! 112,22! 92,27 66,29 46,27! 30,46~ 2,54~ "
        "-22,36~ -30,0~",
        HIDE,
        haze("-20,-52 40,-42 104,-10 100,2 50,-14 -10,-26", BRISTLE, 4, 0.8),
        wash("-26,20~ 6,10~ 34,6 48,16 40,44! -20,64!", GRIZZLE, 0.8),
        haze("92,-8 120,-8 120,30 90,30", SNOUT, 5, 0.6),
        strokes(LINES, "88,-4 91,3 89,10", "96,-3 99,4 97,12", "30,0 40,3 50,0"),
        fur((0, 16, 28, 20), LINES, 15, 140),
        depth=6,
    )
    disc = mass("107,-7 115,-8 120,8 117,24 109,24 107,8", SNOUT, depth=3)
    nostril = svg.ellipse(115, 8, 2, 5, INK)
    hollow = wash("0,-30! -12,-46 -16,-62! 2,-52 10,-34!", "#8a5448")
    ear = mass("-4,-24! -19,-44 -23,-72! 4,-60 19,-34!", BRISTLE, hollow, depth=3)
    far_tusk = mass("88,2! 98,-10 98,-28! 108,-10 100,6!", "#d8c8a4", depth=2)
    tusk = mass("66,31! 76,18 76,-2 66,-26! 86,-8 91,16 82,33!", "#fdf6e4", depth=3)
    lip = strokes(INK, "40,31 47,26 66,29 92,27 109,23", width=3.2)
    return far_tusk + skull + ear + disc + nostril + lip + tusk


def boar() -> Anatomy:
    crest = locks(
        "-96,-156 -40,-168 10,-182 56,-182",
        "-118,-172 -66,-202 -14,-230 38,-232",
        15,
        BRISTLE,
        17,
        0.08,
    )
    body = mass(
        "-124,-118 -112,-152 -76,-168 -30,-176 14,-190 54,-188 88,-160 94,-112 74,-74~ 30,-60~ "
        "-20,-62~ -64,-72 -108,-86",
        HIDE,
        wash("-130,-200! 90,-220! 80,-166~ 30,-160~ -20,-150~ -70,-148~ -122,-140", BRISTLE, 0.7),
        haze("-40,-134 10,-140 10,-104 -40,-100", GRIZZLE, 10, 0.6),
        fur((-44, -142, 60, 62), LINES, 19, 120),
        depth=10,
        tuft=6,
    )
    neck = mass(
        "40,-186 70,-188 100,-176 116,-140 106,-96~ 80,-76~ 56,-90 40,-130",
        HIDE,
        haze("30,-200 110,-196 104,-164 36,-164", BRISTLE, 5, 0.7),
    )
    forelock = locks("52,-178 74,-178 98,-170", "40,-226 62,-222 86,-206", 5, BRISTLE, 16, 0.08)
    tail = mass(
        "-114,-140! -132,-142 -146,-128 -150,-106! -144,-105! -140,-124 -130,-134 -114,-150!",
        HIDE,
        depth=2,
    )
    tail += tassel(-147, -110, 4, BRISTLE, 0.62)
    chin = mass("16,24 50,28 100,26! 98,35 76,42 50,50~ 28,54 12,42", HIDE, depth=4, tuft=5)
    return Anatomy(
        crest + body,
        forelock + erased(neck, "10,-220 42,-220 46,-130 50,-60 10,-60", 4),
        tail,
        *_legs(),
        _head(),
        eyes(39, -11, "#f08a3a", 0.85),
        maw(26 + 30j, 66) + teeth(56, 96, 29, -7) + chin,
    )
