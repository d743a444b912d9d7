"""The amphitheatre seen from the stands, behind a `HexBoard` and in the units of its picture."""

import numpy as np
from PIL import Image
from scipy.ndimage import map_coordinates

from build_scripts.art import cast, materials
from build_scripts.art.arena import PETALS
from build_scripts.art.figure.pen import DEFINITIONS
from build_scripts.art.frames import meander
from build_scripts.art.furniture import drape
from build_scripts.art.icons import LEAF
from build_scripts.art.raster import (
    Field,
    Sprites,
    coordinates,
    pixels,
    relit,
    to_picture,
    weathered,
)
from build_scripts.art.scenes import DUELS
from build_scripts.art.stands import stands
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
from game.ui.drawing.palette import GLAZE, HOUSES, INK, SEPIA
from game.ui.widgets.hex_board import MIDDLE, PERSPECTIVE, PICTURE, SAND_RADII, TILT

ZOOM = 2.75
SIZE = (round(PICTURE[0] * ZOOM), round(PICTURE[1] * ZOOM))
WALL = 58
BAY = 124
CROWD_SCALE = 0.66

# In perspective the sand is still an ellipse, but a little larger and nearer.
ACROSS = SAND_RADII.x / (1 - PERSPECTIVE**2) ** 0.5
DOWN = SAND_RADII.y * TILT / (1 - PERSPECTIVE**2)
CENTRE = (MIDDLE.x, MIDDLE.y + DOWN * PERSPECTIVE)


def _layer(drawing: str) -> Image.Image:
    """`drawing` has its origin at the centre of the sand."""
    return render(drawing, SIZE, (-CENTRE[0], -CENTRE[1], *PICTURE))


def _offsets() -> tuple[Field, Field]:
    x, y = coordinates(SIZE)
    return x / ZOOM - CENTRE[0], y / ZOOM - CENTRE[1]


def _flat_wall(length: int) -> str:
    """Black-figure duels between pilasters, which are hung with the teams' colours."""
    ground, scale, bays = WALL - 9, 0.082, length // BAY
    wall = (
        DEFINITIONS
        + rect((0, 0, length, WALL), "#c47542")
        + rect((0, ground, length, 9), GLAZE)
        + meander(0, ground + 2.4, 5.6, int(length / 5.6), "#c47542")
        + rect((0, 0, length, 6), "#eadcc0", SEPIA, 0.6)
        + rect((0, 6, length, 2), "#4a2412")
    )
    for bay in range(bays):
        left, right = DUELS[bay % len(DUELS)]
        middle = (bay + 0.5) * BAY
        wall += cast.fighter(*left, middle - 21, ground, scale, "black-figure")
        wall += cast.fighter(*right, middle + 21, ground, -scale, "black-figure")
    for post in range(1, bays):
        team = HOUSES[3 if post == bays // 2 else int(post > bays // 2)]
        pilaster = rect((-4.5, 6, 9, WALL - 6), "#dccdae", SEPIA, 0.5) + rect(
            (-7, WALL - 4, 14, 4), "#eee2c8", SEPIA, 0.5
        )
        wall += place(pilaster + place(drape(team), 0, 4, scale=0.47), post * BAY, 0)
    return wall


def _far_wall() -> Image.Image:
    """Drawn flat, then bent round the sand."""
    length = 12 * BAY
    size = (round(length * ZOOM), round(WALL * ZOOM))
    flat = pixels(render(_flat_wall(length), size, (0, 0, length, WALL)))
    x, y = _offsets()
    angle = np.arcsin(x / ACROSS)
    along, down = length / 2 + angle * ACROSS, y + DOWN * np.cos(angle) + WALL
    at = [down * ZOOM, along * ZOOM]
    channels = [map_coordinates(flat[..., n], at, order=1, mode="grid-constant") for n in range(4)]
    return to_picture(np.dstack(channels))


def _near_parapet() -> str:
    angles = np.linspace(0, np.pi, 49)
    inner = list(zip(ACROSS * np.cos(angles), DOWN * np.sin(angles), strict=True))
    outer = [(x * 1.02, y * 1.03 + 5) for x, y in inner]
    face = [(x, y + 12) for x, y in outer]
    joints = "".join(polygon(ends, closed=False) for ends in zip(inner, outer, strict=True))
    return (
        path(polygon(outer + face[::-1]), "#8f7652", INK, 0.8)
        + path(polygon(inner + outer[::-1]), "#eadcc0", INK, 0.8)
        + line(joints, "#9a8460", 0.7)
    )


def _litter() -> str:
    rng = np.random.default_rng(8)
    litter = ""
    for angle, share, size in rng.uniform((0, 0, 0.4), (2 * np.pi, 1, 1.3), (260, 3)):
        pebble = ellipse(0.6, 0.5, size, size * 0.6, "#6b4420", opacity=0.4)
        pebble += ellipse(0, 0, size, size * 0.6, "#f0dcae")
        litter += place(pebble, *(share**0.5 * np.array([ACROSS, DOWN]) * _unit(angle)))
    for angle in rng.uniform(0, 2 * np.pi, 380):
        share = 0.98 - abs(rng.normal(0, 0.15))
        petal = place(path(LEAF, "#5a341866"), 3, 3) + path(LEAF, str(rng.choice(PETALS)))
        turned = place(petal, turn=rng.uniform(0, 360), scale=(0.3, 0.18))
        litter += place(turned, *(share * np.array([ACROSS, DOWN]) * _unit(angle)), scale=(1, 0.7))
    return litter


def _unit(angle: float) -> Field:
    return np.array([np.cos(angle), np.sin(angle)])


def _shadows(scallops: int = 40) -> str:
    """Of the awning, and at the foot of the wall."""
    angles = np.linspace(0, 2 * np.pi, scallops * 10)
    swell = 1.03 - 0.06 * abs(np.sin(angles * scallops / 2))
    sunlit = zip(
        130 + ACROSS * swell * np.cos(angles), 44 + DOWN * swell * np.sin(angles), strict=True
    )
    awning = path("M-600 -300H600V300H-600Z" + polygon(sunlit), "#4a1c22", opacity=0.27)
    foot = ellipse(0, 0, ACROSS, DOWN, NONE, "#3a160c", 9, opacity=0.35)
    return clipped(blurred(awning + foot, 1.8), ellipse(0, 0, ACROSS, DOWN, INK))


def _daylight() -> Field:
    x, y = _offsets()
    out = np.hypot(x / (ACROSS + 20), (y + WALL / 2) / (DOWN + WALL / 2 + 8))
    light: Field = np.where(
        out < 1, 1.06 - 0.16 * out**3, 0.36 + 0.54 * np.exp(-(out - 1).clip(0) / 0.45)
    )
    return light


def _seating(*, roused: bool) -> Image.Image:
    radii = (ACROSS / CROWD_SCALE, (DOWN + WALL / 2) / CROWD_SCALE - 14)
    reach = (PICTURE[0] / 2 / CROWD_SCALE + 20, CENTRE[1] / CROWD_SCALE)
    crowd = stands(radii, reach, 24, roused=roused)
    return _layer(place(crowd, 0, -WALL / 2 + 6, scale=CROWD_SCALE))


def sprites() -> Sprites:
    floor = materials.sand((SIZE[0], round(SIZE[1] / 0.7)), ZOOM * 0.6).resize(SIZE)
    floor.putalpha(_layer(ellipse(0, 0, ACROSS + 1, DOWN + 1, INK)).getchannel("A"))
    for layer in (_layer(_litter() + _shadows()), _far_wall(), _layer(_near_parapet())):
        floor.alpha_composite(layer)
    for name, roused in (("amphitheatre", False), ("amphitheatre_roused", True)):
        picture = Image.alpha_composite(_seating(roused=roused), floor)
        yield f"arena/{name}.webp", relit(weathered(picture, 0.014), _daylight())
