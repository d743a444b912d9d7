"""The bear: humped and shaggy, on flat feet."""

from build_scripts.art.beasts.anatomy import HORN, Anatomy, Leg, eyes, fang, maw, paw, teeth
from build_scripts.art.beasts.brush import dark, erased, fur, haze, light, mass, strokes, wash
from game.ui.drawing.palette import INK, shade, tint

BROWN, GRIZZLE, MUZZLE = "#7a4a28", "#b0804a", "#cfa46c"
LINES, STOCKING = shade(BROWN, 0.66), shade(BROWN, 0.42)

_FORE = (
    "16,-192 52,-210 88,-188 96,-146 86,-104 83,-66 82,-38 88,-26 102,-20 107,-9 104,0! 44,0! "
    "36,-12 34,-34~ 24,-66~ 15,-98~ 12,-128 10,-160"
)
_HIND = (
    "-124,-176 -88,-196 -46,-178 -30,-136 -36,-94 -54,-62 -64,-38 -58,-26 -42,-20 -36,-9 "
    "-39,0! -110,0! -117,-14 -115,-36~ -114,-64~ -118,-94~ -132,-122 -134,-150"
)


def _legs() -> tuple[Leg, Leg]:
    fore = mass(
        _FORE,
        BROWN,
        haze("0,-70 110,-80 130,20 0,20", STOCKING, 12),
        light("28,-176 52,-188 66,-166~ 50,-128~ 26,-146~"),
        fur((30, -170, 50, 120), LINES, 23, 100),
        tuft=6,
        open_at="-10,-235 120,-235 120,-156 50,-160 -10,-146",
    )
    hind = mass(
        _HIND,
        BROWN,
        haze("-140,-66 -20,-72 -20,20 -140,20", STOCKING, 12),
        light("-110,-166 -84,-180 -58,-162~ -64,-120~ -98,-134~"),
        fur((-112, -166, 66, 110), LINES, 23, 105),
        tuft=6,
        open_at="-160,-220 -20,-220 -30,-160 -90,-158 -155,-136",
    )
    return (
        Leg(
            _FORE, erased(fore, "-20,-250 140,-250 140,-182 -20,-178", 7) + paw(105, INK, length=15)
        ),
        Leg(_HIND, erased(hind, "-170,-240 0,-240 0,-174 -170,-164", 7) + paw(-38, INK, length=11)),
    )


def _head() -> str:
    skull = mass(
        "-22,-20 -2,-37 24,-38 43,-28 53,-15 76,-9 86,-5! 87,9 82,21 70,26 54,25 40,21! 28,38~ "
        "2,44~ -22,30~ -30,2~",
        BROWN,
        haze("-10,-40 36,-40 44,-26 6,-18", GRIZZLE, 5, 0.8),
        haze("52,-18 96,-12 96,32 40,32 44,4", MUZZLE, 3),
        dark("26,-20 42,-22 52,-10 38,-4"),
        strokes(LINES, "52,-4 48,10 40,20", "59,-12 62,-6 59,1", "66,-10 69,-4 66,2"),
        fur((-6, -8, 32, 30), LINES, 17, 140),
        depth=6,
        tuft=6,
    )
    far_ear = mass("12,-32 10,-47 21,-54 32,-46 32,-32", STOCKING, depth=3)
    hollow = wash("-10,-28 -13,-40 -4,-45 3,-34", LINES)
    ear = mass(
        "-17,-24 -22,-41 -10,-54 6,-49 11,-32",
        BROWN,
        hollow,
        depth=3.5,
        open_at="-16,-27 12,-34 12,-14 -16,-14",
    )
    nose = mass("74,-11! 88,-8 91,1 86,9 76,3", HORN, depth=2)
    lip = strokes(INK, "34,25 41,20 56,25 72,26 84,18", width=3.4)
    return far_ear + teeth(50, 68, 23, 8) + fang(72, 23, 16) + skull + ear + nose + lip


def bear() -> Anatomy:
    body = mass(
        "-134,-146 -122,-186 -84,-208 -36,-208~ 4,-218~ 40,-238 76,-226 104,-190 110,-140 "
        "92,-96~ 50,-76~ 0,-74~ -50,-84 -100,-96 -126,-114",
        BROWN,
        wash("-140,-230! 100,-260! 96,-206~ 44,-196~ -6,-184~ -60,-186~ -126,-178", GRIZZLE, 0.7),
        haze("-70,-108 100,-112 100,-50 -70,-50", STOCKING, 8),
        fur((-40, -180, 60, 80), LINES, 22, 115),
        fur((-100, -214, 180, 22), tint(GRIZZLE, 0.2), 22, 160),
        depth=11,
    )
    neck = mass(
        "44,-196 52,-214 72,-222~ 94,-220~ 120,-210 146,-186 148,-150 "
        "130,-126~ 104,-108~ 78,-118 56,-160",
        BROWN,
        haze("50,-240 130,-224 120,-200 56,-202", GRIZZLE, 5, 0.7),
        fur((84, -192, 24, 60), LINES, 19, 115),
        tuft=8,
        open_at="30,-240 76,-240 76,-170 30,-170",
    )
    tail = mass("-120,-172 -122,-146~ -142,-140~ -146,-160 -136,-172", BROWN, depth=4, tuft=4)
    chin = mass(
        "14,16 44,24 77,26! 78,35 68,42 50,44~ 30,46 12,36",
        BROWN,
        haze("44,16 90,16 90,52 44,52", MUZZLE, 4),
        strokes(INK, "34,22 56,26 78,27", width=4),
        depth=4,
        tuft=4,
    )
    return Anatomy(
        body,
        erased(neck, "10,-250 46,-250 52,-190 66,-160 66,-96 10,-96", 4),
        tail,
        *_legs(),
        _head(),
        eyes(39, -14, "#e8a83c", 0.8),
        maw(24 + 22j, 52) + teeth(48, 62, 27, -7) + fang(66, 28, -14) + chin,
    )
