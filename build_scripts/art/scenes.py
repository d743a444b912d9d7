"""Key art: the title, the menus' wall, the games' emblems, the victors and the icon."""

import math

from PIL import Image, ImageDraw

from build_scripts.art import cast, materials
from build_scripts.art.cast import fighter
from build_scripts.art.figure import helmets
from build_scripts.art.figure.pen import DEFINITIONS, Pen, Style
from build_scripts.art.frames import meander
from build_scripts.art.icons import LEAF, icon
from build_scripts.art.lettering import cinzel_bold
from build_scripts.art.mosaic import mosaic
from build_scripts.art.raster import Sprites, pixels, relit, rgb, to_picture, vignette, weathered
from build_scripts.art.squeezing import squeezed
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    circle,
    ellipse,
    inset,
    line,
    mirrored,
    path,
    place,
    rect,
    render,
    shadowed,
)
from game.ui.palette import CLAY, GLAZE, GOLD, INK, OXBLOOD, TEAMS, WOUND, shade

SCREEN = (2880, 1620)
EMBLEM = (900, 900)
EMBLEM_STONE = 5

LIMESTONE, BASALT, OCHRE, EARTH = "#ead8ae", "#2e1d17", "#d9a85a", "#a88a5a"
GREENS = ("#4c6b34", "#72893e")

GUARD, WIND_UP, THRUST, BLOCK = ("idle", 0.0), ("strike", 0.3), ("lunge", 0.5), ("block", 0.3)
DUELS = (
    ((cast.RETIARIUS, THRUST), (cast.SECUTOR, BLOCK)),
    ((cast.MURMILLO, GUARD), (cast.THRAEX, WIND_UP)),
    ((cast.PROVOCATOR, WIND_UP), (cast.HOPLOMACHUS, GUARD)),
    ((cast.THRAEX, THRUST), (cast.MURMILLO, BLOCK)),
    ((cast.SECUTOR, GUARD), (cast.RETIARIUS, ("cast", 0.5))),
    ((cast.MURMILLO, ("triumph", 1.0)), (cast.HOPLOMACHUS, ("kneel", 1.0))),
)


def _key_band(length: int, stone: int, colour: str) -> str:
    """A Greek key between plain rows, twelve stones deep and drawn on the stones' grid."""
    return (
        rect((0, 0, length, 12 * stone), BASALT)
        + meander(stone / 2, 2.5 * stone, 8 * stone, length // (8 * stone) + 1, OCHRE)
        + rect((0, 11 * stone, length, stone), colour)
    )


def _sprig(size: float) -> str:
    """Two leaves, which point up."""
    return "".join(
        place(path(LEAF, green, shade(green, 0.6), 1.2), turn=turn, scale=size)
        for green, turn in zip(GREENS, (-32, 32), strict=True)
    )


def _wreath(radius: float, ribbon: str) -> str:
    angles = [math.radians(degrees) for degrees in range(80, -56, -9)]
    branch = "".join(
        place(
            _sprig(radius / 125),
            radius * math.cos(angle),
            radius * math.sin(angle),
            turn=math.degrees(angle) - 4,
        )
        for angle in reversed(angles)
    )
    bow = path("M0 0Q40 -34 62 -8Q44 22 0 0L58 34L30 36Z", ribbon, INK, 4)
    return mirrored(branch + place(bow, 0, radius)) + circle(0, radius, 14, ribbon, INK, 4)


def title() -> Image.Image:
    stone, middle, ground = 8, SCREEN[0] / 2, 1424
    garland = "".join(
        place(_sprig(3.1 - step * 0.2), 60 + step * 56, 0, turn=90) for step in reversed(range(6))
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
    band = _key_band(SCREEN[0], stone, OXBLOOD)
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


def _emblem(drawing: str, colour: str) -> Image.Image:
    side, depth = EMBLEM[0], 12 * EMBLEM_STONE
    band = place(_key_band(side, EMBLEM_STONE, colour), -side / 2, -side / 2)
    corner = place(
        rect((0, 0, depth, depth), BASALT)
        + rect(inset((0, 0, depth, depth), 10), colour)
        + rect(inset((0, 0, depth, depth), 20), OCHRE),
        -side / 2,
        -side / 2,
    )
    frame = "".join(
        place(piece, side / 2, side / 2, turn=turn)
        for piece in (band, corner)
        for turn in range(0, 360, 90)
    )
    laid = mosaic(render(drawing, EMBLEM), LIMESTONE, EMBLEM_STONE, render(frame, EMBLEM))
    return squeezed(relit(weathered(laid, 0.015, grit=0), vignette(EMBLEM, 0.22)), 72)


def pits_emblem() -> Image.Image:
    cards = (
        ("clubs", INK, 175, 570, 6),
        ("hearts", WOUND, 185, 230, -9),
        ("spades", INK, 715, 230, 9),
        ("diamonds", WOUND, 738, 570, -6),
    )
    hand = "".join(
        place(
            rect((-76, -108, 152, 216), "#fdf6e4", INK, 7, radius=14)
            + icon(suit, 0, 0, 112, colour),
            x,
            y,
            turn=turn,
        )
        for suit, colour, x, y, turn in cards
    )
    return _emblem(
        hand
        + ellipse(450, 792, 250, 18, EARTH)
        + fighter(cast.champion(0), GUARD, 405, 790, 1.45, stride=20),
        OXBLOOD,
    )


def sands_emblem() -> Image.Image:
    return _emblem(
        ellipse(450, 778, 360, 22, EARTH)
        + icon("laurel", 450, 165, 150, GREENS[0])
        + fighter(cast.THRAEX, WIND_UP, 592, 775, -1.2, stride=14)
        + fighter(cast.MURMILLO, GUARD, 222, 775, 1.22, stride=14),
        TEAMS[1].colour,
    )


def victor(team: int) -> Image.Image:
    colour = TEAMS[team].colour
    return _emblem(
        place(_wreath(318, colour), 450, 468)
        + fighter(cast.champion(team), ("triumph", 1), 450, 756, 1.17),
        colour,
    )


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
    yield "scenes/game_pits.webp", pits_emblem()
    yield "scenes/game_sands.webp", sands_emblem()
    for index, team in enumerate(TEAMS):
        yield f"scenes/victory_{team.name}.webp", victor(index)
    yield "scenes/frieze.webp", frieze()
    yield "icon.png", application_icon()
