"""The tiers of an amphitheatre and the crowd on them, centred on the origin."""

import numpy as np

from build_scripts.art.raster import Field
from build_scripts.art.svg import Point, ellipse, line, path, place
from game.ui.drawing.palette import INK, mix, shade

TOGAS = (
    ["#e9dcc0"] * 5
    + ["#cdb993"] * 3
    + ["#a5442f", "#b9803c", "#52708a", "#6d7c4c", "#7a4a66", "#8a5a3a"]
)
SKINS = ["#d9a070", "#c08050", "#9a6038", "#6f4328", "#e2b288"]
HAIR = ["#2a1810", "#2a1810", "#573218", "#b9b0a0"]

TIER = (24, 20)
SEAT = 20
TIERS_PER_WALKWAY = 6
AISLES = 12


def spaced_angles(radii: Point, count: int) -> Field:
    """Parameters of `count` points that lie equally far apart along an ellipse."""
    angles = np.linspace(0, 2 * np.pi, 2000)
    steps = np.hypot(np.diff(radii[0] * np.cos(angles)), np.diff(radii[1] * np.sin(angles)))
    along = np.concatenate([[0], steps.cumsum()])
    spaced: Field = np.interp(np.arange(count) / count * along[-1], along, angles)
    return spaced


def girth(radii: Point) -> float:
    """Near enough, for the ellipses of an arena."""
    return float(np.pi * sum(radii))


def spectator(rng: np.random.Generator, *, cheering: bool) -> str:
    toga = mix(str(rng.choice(TOGAS)), "#b08a5c", 0.28)
    skin, hair = str(rng.choice(SKINS)), str(rng.choice(HAIR))
    raised_arms = "".join(
        line(f"M{side * 7} -10L{side * 12} -18L{side * rng.uniform(8, 15):.0f} -28", skin, 3.2)
        for side in (-1, 1)
        if rng.random() < 0.16
    )
    if cheering:
        raised_arms = line("M-7 -10L-13 -19L-11 -31M7 -10L13 -19L11 -31", skin, 3.2)
    return (
        raised_arms
        + path("M-10 6Q-12 -14 0 -14Q12 -14 10 6Z", toga, INK)
        + path("M8 -10Q2 2 -8 4H10Z", shade(toga))
        + ellipse(0, -19, 5.6, 6, hair)
        + ellipse(rng.uniform(-1, 1), -17, 4.3, 4.6, skin)
    )


def stands(radii: Point, reach: Point, tiers: int, *, roused: bool = False) -> str:
    """Seating from the ellipse `radii` outwards, peopled as far as `reach` along each axis.

    The same people sit in the same places when `roused`, but most of them leap up.
    """
    rng, mood = np.random.default_rng(4), np.random.default_rng(5)
    steps = ""
    crowd: list[tuple[float, str]] = []
    for tier in reversed(range(tiers)):
        across, down = radii[0] + 19 + tier * TIER[0], radii[1] + 19 + tier * TIER[1]
        walkway = (tier + 1) % TIERS_PER_WALKWAY == 0
        steps += ellipse(
            0, 0, across + 11, down + 10, "#c4ae88" if walkway else "#85694b", "#3f2a1a", 4
        )
        if walkway:
            continue
        for angle in spaced_angles((across, down), round(girth((across, down)) / SEAT)):
            x = across * np.cos(angle) + rng.normal(0, 2)
            y = down * np.sin(angle) + rng.normal(6, 1.5)
            in_aisle = abs(angle % (2 * np.pi / AISLES) - np.pi / AISLES) * across < 16
            if abs(x) < reach[0] and abs(y) < reach[1] and not in_aisle and rng.random() < 0.95:
                sway, size = rng.normal(0, 5), rng.uniform(0.86, 1.03)
                leap = mood.uniform(2, 8) if roused and mood.random() < 0.75 else 0
                person = spectator(rng, cheering=leap > 0)
                crowd.append((y, place(person, x, y - leap, turn=sway, scale=size)))
    return steps + "".join(person for _, person in sorted(crowd))
