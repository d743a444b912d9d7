"""The oval arena seen from above, without anything that a map decides.

It is drawn in the pixels of a 1080p screen, with the origin at the centre of the sand.
"""

import numpy as np
from PIL import Image

from build_scripts.art import materials
from build_scripts.art.icons import LEAF
from build_scripts.art.raster import Field, Sprites, coordinates, relit, weathered
from build_scripts.art.stands import girth, spaced_angles, stands
from build_scripts.art.svg import (
    NONE,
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
FLOOR = (SAND[0] + 33, SAND[1] + 33)
PETALS = ("#b8352c", "#d9604e", "#66783c", "#f2e2c4")

_STONE = 4.4
_STONES = {"r": "#8f2f20", "w": "#e8d6ac", "k": "#33211b"}
_KEY_PATTERN = ("rrrrrr", "wwwwww", "kkkkkw", "kwwwkw", "kwkkkw", "kwkwww", "kwkkkk", "wwwwww")


def _layer(drawing: str) -> Image.Image:
    width, height = SIZE[0] / ZOOM, SIZE[1] / ZOOM
    return render(drawing, SIZE, (-width / 2, -height / 2, width, height))


def _podium() -> str:
    """The marble parapet, and the red wall under it that shows on the far side."""
    outer, inner = (SAND[0] + 54, SAND[1] + 64), (SAND[0] + 35, SAND[1] + 45)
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


def _mosaic_ring() -> str:
    """Laid stone by stone from a pattern, which keeps the key crisp."""
    rng = np.random.default_rng(0)
    repeat, depth = len(_KEY_PATTERN[0]), _STONE * len(_KEY_PATTERN)
    ring = ellipse(0, 0, SAND[0] + depth / 2, SAND[1] + depth / 2, NONE, "#6f583c", depth)
    box = (-_STONE * 0.45, -_STONE * 0.46, _STONE * 0.9, _STONE * 0.92)
    for column, angle in enumerate(
        spaced_angles(SAND, repeat * round(girth(SAND) / _STONE / repeat))
    ):
        turn = np.degrees(np.arctan2(SAND[0] * np.sin(angle), SAND[1] * np.cos(angle)))
        for row, pattern in enumerate(_KEY_PATTERN):
            stone = rect(box, shade(_STONES[pattern[column % repeat]], rng.uniform(0, 0.16)))
            across, down = (radius + (row + 0.5) * _STONE for radius in SAND)
            ring += place(
                stone, across * np.cos(angle), down * np.sin(angle), turn=turn + rng.normal(0, 4)
            )
    return ring


def _litter() -> str:
    """Pebbles, and the petals and leaves that the crowd has thrown."""
    rng = np.random.default_rng(8)
    litter = ""
    for angle, share, size in rng.uniform((0, 0, 0.7), (2 * np.pi, 1, 2.2), (150, 3)):
        pebble = ellipse(1, 1, size, size * 0.7, "#6b4420", opacity=0.4) + ellipse(
            0, 0, size, size * 0.7, "#f0dcae"
        )
        litter += place(
            pebble, SAND[0] * share**0.5 * np.cos(angle), SAND[1] * share**0.5 * np.sin(angle)
        )
    for angle in rng.uniform(0, 2 * np.pi, 130):
        share = 0.98 - abs(rng.normal(0, 0.11))
        petal = place(path(LEAF, "#5a341866"), 3, 3) + path(LEAF, str(rng.choice(PETALS)))
        x, y = SAND[0] * share * np.cos(angle), SAND[1] * share * np.sin(angle)
        litter += place(petal, x, y, turn=rng.uniform(0, 360), scale=(0.44, 0.26))
    return litter


def _awning_shadow(scallops: int = 44) -> str:
    angles = np.linspace(0, 2 * np.pi, scallops * 10)
    swell = 1.045 - 0.05 * abs(np.sin(angles * scallops / 2))
    x, y = (
        56 + (SAND[0] + 22) * swell * np.cos(angles),
        52 + (SAND[1] + 22) * swell * np.sin(angles),
    )
    shadow = path(
        "M-600 -520H600V520H-600Z" + polygon(zip(x, y, strict=True)), "#4a1c22", opacity=0.26
    )
    return clipped(blurred(shadow, 3), ellipse(0, 0, *FLOOR, INK))


def _daylight() -> Field:
    """Sun on the sand and dusk in the stands, so that the board is the subject."""
    x, y = coordinates(SIZE)
    x, y = (x - SIZE[0] / 2) / ZOOM, (y - SIZE[1] / 2) / ZOOM
    out = np.hypot(x / (SAND[0] + 48), (y + 8) / (SAND[1] + 56))
    light: Field = np.where(
        out < 1, 1.05 - 0.13 * out**3, 0.3 + 0.62 * np.exp(-(out - 1).clip(0) / 0.22)
    )
    from_edge = np.minimum(SIZE[0] / 2 / ZOOM - abs(x), SIZE[1] / 2 / ZOOM - abs(y))
    dusk: Field = 0.12 + 0.88 * np.sin((from_edge / 380).clip(0, 1) * np.pi / 2)
    return light * dusk


def oval() -> Image.Image:
    seating = stands((SAND[0] + 52, SAND[1] + 58), (1300, 890), 46)
    picture = _layer(place(seating, 0, -10) + _podium())
    floor = _layer(ellipse(0, 0, *FLOOR, INK)).getchannel("A")
    picture.paste(materials.sand(SIZE, ZOOM), mask=floor)
    picture.alpha_composite(_layer(_mosaic_ring() + _litter() + _awning_shadow()))
    return relit(weathered(picture, 0.014), _daylight())


def sprites() -> Sprites:
    yield "arena/oval.webp", oval()
