"""Key art: the title, the menus' wall, the frieze and the icon."""

import math

from PIL import Image, ImageDraw

from build_scripts.art import cast, emblems, materials
from build_scripts.art.cast import BLOCK, GUARD, THRUST, WIND_UP, fighter
from build_scripts.art.figure import helmets
from build_scripts.art.figure.pen import DEFINITIONS, Pen, Style
from build_scripts.art.frames import meander
from build_scripts.art.icons import icon
from build_scripts.art.lettering import cinzel_bold
from build_scripts.art.mosaic import mosaic
from build_scripts.art.ornaments import BASALT, EARTH, LIMESTONE, OCHRE, key_band, sprig
from build_scripts.art.raster import Sprites, pixels, relit, rgb, to_picture, vignette, weathered
from build_scripts.art.squeezing import squeezed
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    circle,
    ellipse,
    line,
    mirrored,
    place,
    rect,
    render,
    shadowed,
)
from game.ui.drawing.palette import CLAY, GLAZE, GOLD, OXBLOOD

SCREEN = (2880, 1620)
DUELS = (
    ((cast.RETIARIUS, THRUST), (cast.SECUTOR, BLOCK)),
    ((cast.MURMILLO, GUARD), (cast.THRAEX, WIND_UP)),
    ((cast.PROVOCATOR, WIND_UP), (cast.HOPLOMACHUS, GUARD)),
    ((cast.THRAEX, THRUST), (cast.MURMILLO, BLOCK)),
    ((cast.SECUTOR, GUARD), (cast.RETIARIUS, ("cast", 0.5))),
    ((cast.MURMILLO, ("triumph", 1.0)), (cast.HOPLOMACHUS, ("kneel", 1.0))),
)


def title() -> Image.Image:
    stone, middle, ground = 8, SCREEN[0] / 2, 1424
    garland = "".join(
        place(sprig(3.1 - step * 0.2), 60 + step * 56, 0, turn=90) for step in reversed(range(6))
    )
    subject = render(
        place(mirrored(ellipse(790, 0, 430, 30, EARTH)), middle, ground)
        + place(mirrored(garland) + icon("swords", 0, 0, 130, BASALT), middle, 498)
        + fighter(cast.MURMILLO, GUARD, 640, ground, 2.25, stride=44)
        + fighter(cast.THRAEX, WIND_UP, 2200, ground, -2.25, stride=38),
        SCREEN,
    )
    ImageDraw.Draw(subject).text(
        (middle, 290), "MUNERA", OXBLOOD, cinzel_bold(290), "mm", stroke_width=5
    )
    band = key_band(SCREEN[0], stone, OXBLOOD)
    bottom = math.ceil(SCREEN[1] / stone) * stone
    border = render(band + place(band, 0, bottom, scale=(1, -1)), SCREEN)
    return relit(
        weathered(mosaic(subject, LIMESTONE, stone, border), 0.018, grit=0), vignette(SCREEN, 0.42)
    )


def _duels(width: float, height: float, style: Style, colour: str, first: int = 0) -> str:
    """A row of pairs that stand on a Greek key, with palmettes between them."""
    unit = height / 8
    ground, scale = height - unit * 1.2, height / 630
    count = round(width / height / 1.75)
    row = meander(0, ground + unit * 0.3, unit, math.ceil(width / unit), colour)
    row += rect((0, ground, width, unit / 10), colour)
    for place_in_row in range(count):
        x = width * (place_in_row + 0.5) / count
        left, right = DUELS[(first + place_in_row) % len(DUELS)]
        row += fighter(*left, x - 215 * scale, ground, scale, style)
        row += fighter(*right, x + 215 * scale, ground, -scale, style)
        if place_in_row:
            row += icon(
                "palmette", width * place_in_row / count, ground - height / 2, height / 4.2, colour
            )
    return row


def wall() -> Image.Image:
    width, depth = SCREEN[0], 200
    stones = pixels(materials.tesserae(SCREEN, courses=108))[..., :3] / 255
    picture = to_picture(stones * rgb("#4a2219"))
    friezes = "".join(
        place(
            rect((0, -12, width, depth + 24), GLAZE, OCHRE, 4)
            + _duels(width, depth, "red-figure", CLAY, first),
            0,
            top,
        )
        + rect((0, top - 14, width, depth + 28), GLAZE, opacity=0.42)
        for first, top in ((0, 0), (3, SCREEN[1] - depth))
    )
    picture.alpha_composite(render(friezes, SCREEN))
    return relit(weathered(picture, 0.04, grit=0), vignette(SCREEN, 0.5))


def frieze() -> Image.Image:
    return render(_duels(2400, 240, "black-figure", GLAZE), (2400, 240))


def application_icon() -> Image.Image:
    pen = Pen(team="#c8352a")
    helmet = pen.lit(
        helmets.profile_crest(pen, "murmillo") + helmets.profile_helmet(pen, "murmillo", "gold")
    )
    medal = (
        shadowed(circle(0, 0, 95, GLAZE))
        + circle(0, 0, 90, "#3a1712")
        + circle(0, 0, 90, GLOSS)
        + circle(0, 0, 88, NONE, GILT, 9)
        + line("M0 -80A80 80 0 1 1 0 80A80 80 0 1 1 0 -80", GOLD, 1, opacity=0.5)
    )
    return render(
        DEFINITIONS + medal + place(pen.outlined(helmet), 15, 25, scale=1.1),
        (512, 512),
        (-100, -100, 202, 202),
    )


def sprites() -> Sprites:
    yield "scenes/title.webp", squeezed(title(), 74)
    yield "scenes/wall.webp", squeezed(wall(), 80)
    yield from emblems.sprites()
    yield "scenes/frieze.webp", frieze()
    yield "icon.png", application_icon()
