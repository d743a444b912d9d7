"""The leopard: a lean cat in rosettes."""

from build_scripts.art import svg
from build_scripts.art.beasts.anatomy import Anatomy, eyes, fang, maw, teeth
from build_scripts.art.beasts.brush import (
    erased,
    haze,
    mass,
    rosettes,
    spots,
    strokes,
    wash,
)
from build_scripts.art.beasts.cats import SLIM_FORE, body, legs
from game.ui.drawing.palette import INK, shade, tint


def leopard() -> Anatomy:
    hide, pale, heart = "#e8b04a", "#f8ecd0", "#b8722a"
    lines = shade(hide, 0.66)
    lean = (
        "-124,-156 -108,-183 -70,-191 -20,-180 30,-186 66,-196 96,-178 106,-142 92,-110 58,-96 "
        "10,-104 -40,-122 -80,-120 -114,-126"
    )
    fore, hind = legs(
        hide,
        pale,
        rosettes((40, -186, 56, 76), heart) + spots((40, -100, 50, 84), 12, 3.2),
        rosettes((-124, -180, 80, 88), heart) + spots((-126, -84, 66, 68), 12, 3.2),
        SLIM_FORE,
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
        body(hide, pale, coat, lean),
        erased(neck, "30,-220 70,-220 70,-160 76,-110 30,-110", 5),
        tail,
        fore,
        hind,
        teeth(40, 53, 18, 7) + fang(58, 19, 15, 6) + skull + ear + nose + lip,
        eyes(35, -11, "#c4dc6a", 0.95),
        maw(18 + 16j, 44) + teeth(39, 50, 22, -6) + fang(53, 23, -12, 6) + chin,
    )
