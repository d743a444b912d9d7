"""Square mosaics: one for each game and for the Festival, and one for each team's victor."""

import cmath
import math

from PIL import Image

from build_scripts.art import cast
from build_scripts.art.cast import GUARD, WIND_UP, beast, fighter
from build_scripts.art.icons import icon
from build_scripts.art.mosaic import mosaic
from build_scripts.art.ornaments import (
    BASALT,
    EARTH,
    GREENS,
    LIMESTONE,
    OCHRE,
    key_band,
    sprig,
    wreath,
)
from build_scripts.art.raster import Sprites, relit, vignette, weathered
from build_scripts.art.squeezing import squeezed
from build_scripts.art.svg import circle, ellipse, inset, line, path, place, rect, render
from game.ui.drawing.palette import GOLD, HOUSES, INK, OXBLOOD, WOUND, shade

EMBLEM = (900, 900)
EMBLEM_STONE = 5


def _emblem(drawing: str, colour: str) -> Image.Image:
    side, depth = EMBLEM[0], 12 * EMBLEM_STONE
    band = place(key_band(side, EMBLEM_STONE, colour), -side / 2, -side / 2)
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
        HOUSES[1].colour,
    )


def _die(colour: str, ink: str, *pips: tuple[int, int]) -> str:
    marks = "".join(circle(x * 28, y * 28, 12, ink) for x, y in pips)
    return rect((-56, -56, 112, 112), colour, INK, 7, radius=20) + marks


def duel_emblem() -> Image.Image:
    corners = ((-1, -1), (1, -1), (-1, 1), (1, 1))
    return _emblem(
        ellipse(450, 792, 360, 20, EARTH)
        + place(_die("#fdf6e4", INK, *corners, (0, 0)), 372, 168, turn=-16)
        + place(_die("#24598f", "#fdf6e4", *corners, (-1, 0), (1, 0)), 516, 154, turn=10)
        + fighter(cast.AXEMAN, WIND_UP, 596, 790, -1.2, stride=14)
        + fighter(cast.SWORDSWOMAN, GUARD, 232, 790, 1.26, stride=14),
        HOUSES[4].colour,
    )


def hunt_emblem() -> Image.Image:
    return _emblem(
        ellipse(450, 798, 370, 22, EARTH)
        + ellipse(450, 284, 340, 10, EARTH)
        + beast("wolf", ("strike", 0.5), 240, 282, 0.72)
        + beast("boar", ("step", 0.5), 652, 282, -0.8)
        + beast("lion", ("strike", 0.35), 612, 796, -1.24)
        + fighter(cast.VENATOR, GUARD, 200, 796, 1.1, stride=8),
        HOUSES[2].colour,
    )


def _rose(colour: str) -> str:
    def petals(reach: float, fill: str, turn: float) -> str:
        centres = (cmath.rect(reach, math.radians(turn + 72 * n)) for n in range(5))
        return "".join(circle(at.real, at.imag, reach * 0.8, fill, INK, 4.5) for at in centres)

    leaves = "".join(place(place(sprig(2.3), 0, -34), turn=turn) for turn in (0, 180))
    heart = circle(0, 0, 11, GOLD, INK, 3)
    return leaves + petals(36, colour, -90) + petals(19, shade(colour, 0.2), -54) + heart


def roses_emblem() -> Image.Image:
    roses = "".join(
        place(place(_rose(("#d42a22", "#ee8a86")[number % 2]), 300, 0), 450, 450, turn=turn)
        for number, turn in enumerate(range(130, 411, 35))
    )
    return _emblem(
        ellipse(450, 800, 170, 16, EARTH)
        + roses
        + fighter(cast.FAVOURITE, ("triumph", 1), 450, 798, 1.13),
        HOUSES[3].colour,
    )


def festival_emblem() -> Image.Image:
    ribbons = line("M450 292Q400 330 330 300M450 292Q500 330 570 300", OXBLOOD, 13)
    return _emblem(
        ellipse(450, 802, 350, 18, EARTH)
        + ribbons
        + icon("laurel", 450, 198, 270, GREENS[0])
        + icon("star", 450, 190, 96, shade(GOLD, 0.15))
        + fighter(cast.champion(0), ("triumph", 1), 262, 800, 1.1)
        + fighter(cast.champion(1), ("triumph", 1), 638, 800, -1.1),
        GOLD,
    )


def rome_emblem() -> Image.Image:
    """A road that winds up to the great amphitheatre."""
    road = "M150 840Q560 620 560 520T600 390H660Q640 450 680 540T640 840Z"
    storey = "".join(f"M{x} 0v-30a13 13 0 0 1 26 0V0Z" for x in range(452, 780, 42))
    amphitheatre = rect((432, 176, 366, 214), OCHRE, BASALT, 8) + "".join(
        place(path(storey, BASALT), 0, foot) for foot in (256, 320, 384)
    )
    return _emblem(
        path(road, EARTH)
        + amphitheatre
        + icon("eagle", 615, 122, 104, OXBLOOD)
        + fighter(cast.MURMILLO, ("step", 0.25), 270, 800, 1.3),
        OXBLOOD,
    )


def victor(team: int) -> Image.Image:
    colour = HOUSES[team].colour
    return _emblem(
        place(wreath(318, colour), 450, 468)
        + fighter(cast.champion(team), ("triumph", 1), 450, 756, 1.17),
        colour,
    )


def sprites() -> Sprites:
    yield "scenes/game_pits.webp", pits_emblem()
    yield "scenes/game_sands.webp", sands_emblem()
    yield "scenes/game_duel.webp", duel_emblem()
    yield "scenes/game_hunt.webp", hunt_emblem()
    yield "scenes/game_roses.webp", roses_emblem()
    yield "scenes/game_festival.webp", festival_emblem()
    yield "scenes/game_rome.webp", rome_emblem()
    for index, team in enumerate(HOUSES):
        yield f"scenes/victory_{team.name}.webp", victor(index)
