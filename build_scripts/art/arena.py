"""The oval arena seen from above, without anything that a map decides.

It is drawn in the pixels of a 1080p screen, with the origin at the centre of the sand.
"""

import numpy as np
from PIL import Image

from build_scripts.art import materials
from build_scripts.art.icons import LEAF
from build_scripts.art.raster import Field, Size, Sprites, coordinates, relit, weathered
from build_scripts.art.stands import girth, spaced_angles, stands
from build_scripts.art.svg import (
    NONE,
    Point,
    blurred,
    clipped,
    ellipse,
    line,
    path,
    place,
    polygon,
    rect,
    render,
)
from game.ui.drawing.palette import INK, shade

SIZE = (3840, 2560)
ZOOM = 1.5
SAND = (452, 384)
"""The semi-axes of the open sand, inside the mosaic ring."""
PETALS = ("#b8352c", "#d9604e", "#66783c", "#f2e2c4")

_STONE = 4.4
_STONES = {"r": "#8f2f20", "w": "#e8d6ac", "k": "#33211b"}
_KEY_PATTERN = ("rrrrrr", "wwwwww", "kkkkkw", "kwwwkw", "kwkkkw", "kwkwww", "kwkkkk", "wwwwww")


def _floor(sand: Point) -> Point:
    return sand[0] + 33, sand[1] + 33


def _layer(drawing: str, size: Size, zoom: float) -> Image.Image:
    width, height = size[0] / zoom, size[1] / zoom
    return render(drawing, size, (-width / 2, -height / 2, width, height))


def _podium(sand: Point) -> str:
    """The marble parapet, and the red wall under it that shows on the far side."""
    outer, inner = (sand[0] + 54, sand[1] + 64), (sand[0] + 35, sand[1] + 45)
    joints = "".join(
        polygon([(x * np.cos(angle), y * np.sin(angle)) for x, y in (inner, outer)], closed=False)
        for angle in spaced_angles(outer, 64)
    )
    wall = (
        ellipse(0, 0, *outer, "#e3d5b8", INK, 2)
        + ellipse(0, 0, outer[0] - 3, outer[1] - 3, NONE, "#fff4d6", 2, opacity=0.6)
        + line(joints, "#9a8460", 1.4, opacity=0.7)
        + ellipse(0, 0, *inner, "#7c2017", INK, 2)
        + ellipse(0, 3, *inner, NONE, "#200a08", 5, opacity=0.25)
    )
    return place(wall, 0, -12)


def _mosaic_ring(sand: Point) -> str:
    """Laid stone by stone from a pattern, which keeps the key crisp."""
    rng = np.random.default_rng(0)
    repeat, depth = len(_KEY_PATTERN[0]), _STONE * len(_KEY_PATTERN)
    ring = ellipse(0, 0, sand[0] + depth / 2, sand[1] + depth / 2, NONE, "#6f583c", depth)
    box = (-_STONE * 0.45, -_STONE * 0.46, _STONE * 0.9, _STONE * 0.92)
    for column, angle in enumerate(
        spaced_angles(sand, repeat * round(girth(sand) / _STONE / repeat))
    ):
        turn = np.degrees(np.arctan2(sand[0] * np.sin(angle), sand[1] * np.cos(angle)))
        for row, pattern in enumerate(_KEY_PATTERN):
            stone = rect(box, shade(_STONES[pattern[column % repeat]], rng.uniform(0, 0.16)))
            across, down = (radius + (row + 0.5) * _STONE for radius in sand)
            ring += place(
                stone, across * np.cos(angle), down * np.sin(angle), turn=turn + rng.normal(0, 4)
            )
    return ring


def _litter(sand: Point) -> str:
    """Pebbles, and the petals and leaves that the crowd has thrown."""
    rng = np.random.default_rng(8)
    litter = ""
    for angle, share, size in rng.uniform((0, 0, 0.7), (2 * np.pi, 1, 2.2), (150, 3)):
        pebble = ellipse(1, 1, size, size * 0.7, "#6b4420", opacity=0.4) + ellipse(
            0, 0, size, size * 0.7, "#f0dcae"
        )
        litter += place(
            pebble, sand[0] * share**0.5 * np.cos(angle), sand[1] * share**0.5 * np.sin(angle)
        )
    for angle in rng.uniform(0, 2 * np.pi, 130):
        share = 0.98 - abs(rng.normal(0, 0.11))
        petal = place(path(LEAF, "#5a341866"), 3, 3) + path(LEAF, str(rng.choice(PETALS)))
        x, y = sand[0] * share * np.cos(angle), sand[1] * share * np.sin(angle)
        litter += place(petal, x, y, turn=rng.uniform(0, 360), scale=(0.44, 0.26))
    return litter


def _awning_shadow(sand: Point, scallops: int = 44) -> str:
    angles = np.linspace(0, 2 * np.pi, scallops * 10)
    swell = 1.045 - 0.05 * abs(np.sin(angles * scallops / 2))
    x, y = (
        56 + (sand[0] + 22) * swell * np.cos(angles),
        52 + (sand[1] + 22) * swell * np.sin(angles),
    )
    shadow = path(
        "M-900 -520H900V520H-900Z" + polygon(zip(x, y, strict=True)), "#4a1c22", opacity=0.26
    )
    return clipped(blurred(shadow, 3), ellipse(0, 0, *_floor(sand), INK))


def _daylight(sand: Point, size: Size, zoom: float, fade: float) -> Field:
    """Sun on the sand and dusk in the stands, so that the board is the subject."""
    x, y = coordinates(size)
    x, y = (x - size[0] / 2) / zoom, (y - size[1] / 2) / zoom
    out = np.hypot(x / (sand[0] + 48), (y + 8) / (sand[1] + 56))
    light: Field = np.where(
        out < 1, 1.05 - 0.13 * out**3, 0.3 + 0.62 * np.exp(-(out - 1).clip(0) / 0.22)
    )
    from_edge = np.minimum(size[0] / 2 / zoom - abs(x), size[1] / 2 / zoom - abs(y))
    dusk: Field = 0.12 + 0.88 * np.sin((from_edge / fade).clip(0, 1) * np.pi / 2)
    return light * dusk


def oval(
    sand: Point = SAND, size: Size = SIZE, zoom: float = ZOOM, fade: float = 380
) -> Image.Image:
    """Its edges darken over the last `fade` pixels."""
    seating = stands((sand[0] + 52, sand[1] + 58), (1300, 890), 46)
    picture = _layer(place(seating, 0, -10) + _podium(sand), size, zoom)
    floor = _layer(ellipse(0, 0, *_floor(sand), INK), size, zoom).getchannel("A")
    picture.paste(materials.sand(size, zoom), mask=floor)
    strewn = _mosaic_ring(sand) + _litter(sand) + _awning_shadow(sand)
    picture.alpha_composite(_layer(strewn, size, zoom))
    return relit(weathered(picture, 0.014), _daylight(sand, size, zoom, fade))


def sprites() -> Sprites:
    yield "arena/oval.webp", oval()
