"""The sponsors: a bust in profile, and the sign of a trade or an office."""

from typing import NamedTuple

from build_scripts.art.figure.faces import Face, profile_face
from build_scripts.art.figure.pen import Pen
from build_scripts.art.icons import LEAF
from build_scripts.art.raster import Sprites
from build_scripts.art.roses import props
from build_scripts.art.roses.props import daub, put
from build_scripts.art.roses.staging import arcade, finished
from build_scripts.art.svg import line, path, place, spline
from game.ui.drawing.palette import GOLD, INK, IVORY, shade

WIDTH = 330
_PURPLE, _GREY, _DARK, _AUBURN = "#6f3c7c", "#c9c0b2", "#2c1a12", "#7a3a1c"
_FAIR, _OLIVE, _BROWN = "#e2ac80", "#cf8f5f", "#8f5a36"


class Sitter(NamedTuple):
    skin: str
    face: Face
    robe: str
    trim: str
    sign: str = ""
    headwear: str = ""
    woman: bool = False


def laurels() -> str:
    leaves = (
        place(path(LEAF, GOLD, INK, 1.6), x, -15 - x * 0.2, turn=turn, scale=0.5)
        for x in range(12, -26, -7)
        for turn in (48, 108)
    )
    return "".join(leaves)


def _veil(colour: str) -> str:
    return daub("16,-26! 0,-37 -22,-30 -32,-4 -36,30 -46,58! -12,54! -4,24 0,-6", colour)


def bust(sitter: Sitter) -> str:
    pen = Pen(team=sitter.trim, skin=sitter.skin, hair=sitter.face.hair)
    drape = spline("-40,46 -14,68 20,76 44,68", closed=False)
    return (
        pen.lit(pen.shape("-14,8! 10,16! 12,46! -18,46!", "skin"))
        + daub("-18,34! -2,44 13,37! 40,52 52,100! -60,100! -50,50", sitter.robe)
        + line(drape, sitter.trim, 7)
        + line("M-46 62Q-20 88 30 90M-22 42Q0 60 32 54", shade(sitter.robe, 0.45), 1.2)
        + profile_face(pen, sitter.face, woman=sitter.woman)
        + sitter.headwear
    )


def _patricians() -> dict[str, Sitter]:
    return {
        "senator": Sitter(_FAIR, Face(_GREY, "bald"), IVORY, _PURPLE, props.scroll()),
        "vestal": Sitter(
            _FAIR, Face(_DARK, "long"), IVORY, "#b02e22", props.lamp(), _veil(IVORY), woman=True
        ),
        "consul": Sitter(_OLIVE, Face(_DARK, "short"), _PURPLE, GOLD, props.wreath(), laurels()),
        "general": Sitter(
            _OLIVE, Face(_GREY, "cropped", "beard"), "#b02e22", GOLD, props.standard()
        ),
        "matron": Sitter(
            _FAIR,
            Face(_AUBURN, "knotted", "earring"),
            "#25628f",
            GOLD,
            place(props.rose(), scale=1.6),
            woman=True,
        ),
        "augur": Sitter(
            _OLIVE,
            Face(_GREY, "long", "beard"),
            "#d9a85a",
            _PURPLE,
            props.bowl("#3a2018") + place(props.flame(), 0, -50, scale=1.2),
            _veil("#d9a85a"),
        ),
    }


def _merchants() -> dict[str, Sitter]:
    return {
        "armourer": Sitter(
            _BROWN, Face(_DARK, "bald", "beard"), "#6b452c", "#8f9ca6", props.helmet("iron")
        ),
        "physician": Sitter(_OLIVE, Face(_GREY, "curly", "beard"), IVORY, "#47773f", props.staff()),
        "vintner": Sitter(
            _FAIR,
            Face(_AUBURN, "curly"),
            "#8a3a52",
            "#72893e",
            props.amphora() + place(props.grapes(), 44, 46, scale=0.8),
        ),
        "bookmaker": Sitter(
            _OLIVE, Face(_DARK, "cropped", "moustache"), "#47773f", GOLD, props.dice()
        ),
        "poet": Sitter(_BROWN, Face(_DARK, "curly"), "#8cb2d0", IVORY, props.lyre(), laurels()),
        "smuggler": Sitter(
            _OLIVE,
            Face(_DARK, "short", "beard"),
            "#3f4a52",
            "#6b452c",
            props.chest(),
            _veil("#3f4a52"),
        ),
    }


def sprites() -> Sprites:
    for colour, sitters in (("#5c3a6c", _patricians()), ("#8a6a34", _merchants())):
        for name, sitter in sitters.items():
            scene = put(sitter.sign, 535, 270, 1.45) + put(bust(sitter), 220, 180, 3.7)
            yield f"sponsors/{name}", finished(arcade(colour) + scene, WIDTH)
