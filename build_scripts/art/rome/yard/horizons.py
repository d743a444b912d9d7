"""What is seen over the roofs in each city."""

import math
from random import Random

from build_scripts.art.icons import icon
from build_scripts.art.rome.yard.materials import (
    MARBLE,
    RED,
    STONE,
    TILE,
    WOOD,
    arch,
    cypress,
    foliage,
    smoke,
)
from build_scripts.art.svg import (
    blurred,
    circle,
    clipped,
    ellipse,
    gradient,
    line,
    path,
    place,
    polygon,
    rect,
    spline,
)
from game.ui.drawing.palette import GOLD, INK, mix, shade, tint

_SWIFTS = ((318, 128), (352, 116), (344, 146))
_HILLS = "-340,380! -340,266! -140,284 120,258 260,276 400,262 620,300 1200,290 1500,256! 1500,380!"
_SLOPE = gradient("slope", {0: "#a8868a", 0.45: "#a89484", 0.8: "#9aa06c", 1: "#b4b078"}, (0, 1))


def _cloud(x: float, y: float, size: float) -> str:
    bumps = (
        (-92, -8, 20),
        (-56, -18, 30),
        (-10, -30, 40),
        (38, -18, 32),
        (80, -8, 22),
        (112, 0, 13),
    )
    under = "".join(ellipse(a, b, r * 1.35, r, "#e9d2c0") for a, b, r in bumps)
    lit = "".join(ellipse(a - 5, b - 6, r * 1.25, r * 0.85, "#fff8e4") for a, b, r in bumps)
    flat = clipped(under + lit, rect((-200, -99, 400, 105), INK))
    return place(blurred(flat, 1.6), x, y, scale=(size, size * 0.72))


def _vesuvius() -> str:
    rng = Random(79)
    outline = spline(
        "250,380! 480,300 640,236 730,186 770,176! 806,190 842,186 900,146 932,126! 962,132 "
        "1000,126! 1050,162 1170,236 1380,306 1700,380!"
    )
    shaded = spline("968,130! 984,170! 966,196! 1010,240! 996,272! 1070,380! 1720,380! 1010,100!")
    relief = path(shaded, "#5c4668", opacity=0.36)
    for x, y, lean in (
        *((770, 178, 0.3), (800, 192, -0.5), (745, 190, -1.1), (930, 134, -0.55), (950, 140, -0.1)),
        *((900, 156, -0.9), (1005, 136, 0.6), (1040, 170, 1.1), (860, 200, -0.3), (680, 226, -1.2)),
    ):
        fall = [(x + lean * d + rng.uniform(-7, 7), y + d) for d in range(0, 150, 24)]
        back = [(a + 20 * math.sin(n * math.pi / 6), b) for n, (a, b) in enumerate(fall)]
        relief += path(polygon(fall + back[::-1]), "#5c4668", opacity=0.24)
        relief += line(polygon(fall[:5], closed=False), "#f4d8b8", 2, opacity=0.35)
    for _ in range(420):
        green = rng.choice(("#74875a", "#8c9862", "#667a58"))
        bush = rng.uniform(380, 1600), 350 - abs(rng.gauss(0, 42))
        relief += ellipse(*bush, rng.uniform(5, 15), rng.uniform(2, 4), green, opacity=0.6)
    mountain = path(outline, "url(#slope)") + clipped(relief, path(outline, INK))
    return (
        _SLOPE
        + smoke(966, 134, 0.62, "#fdf2e0")
        + mountain
        + line(outline, "#6c5668", 1.6, opacity=0.6)
    )


def _pine(x: float, y: float, size: float) -> str:
    boughs = line("M0 0Q8 -70 -2 -120M3 -78Q-20 -108 -52 -128M4 -88Q30 -112 54 -128", "#54341f", 7)
    return place(boughs + foliage(x % 3 + 1, -144, 92, 24, 0.08), x, y, scale=size)


def _town(tallest: float = 28) -> str:
    rng, houses = Random(6), ""
    for foot, haze in ((326, 0.42), (346, 0.2)):
        for x in range(-332, 1500, 62):
            width, height = rng.uniform(34, 58), rng.uniform(12, tallest)
            house = rect((0, -height, width, 90), mix(MARBLE, "#d8cca8", haze))
            house += rect((width * 0.72, -height, width * 0.28, 90), "#a8866c", opacity=0.55)
            tiles = f"M-4 {-height}l9 -9h{width - 10}l9 9Z"
            house += path(tiles, mix(TILE, "#e0ccaa", haze))
            house += line(f"M9 {6 - height}v4m11 -4v4", "#7c6050", 3)
            houses += place(house, x + rng.uniform(-20, 20), foot) if rng.random() < 0.7 else ""
    return houses


def _sky(stops: dict[float, str], *clouds: tuple[float, float, float]) -> str:
    return (
        gradient("weather", stops, (0, 1))
        + rect((-340, 0, 1840, 390), "url(#weather)")
        + blurred(circle(20, 110, 170, "#ffe6a8", opacity=0.95), 70)
        + "".join(_cloud(*each) for each in clouds)
        + "".join(line(f"M{x} {y}q6 -7 11 1q5 -8 11 -3", "#4a3a44", 2) for x, y in _SWIFTS)
    )


def _amphitheatre(radius: float, storeys: int, stone: str) -> str:
    """Arcades under an attic with masts, standing on the origin. Each storey is 46 high."""
    bays, top = round(radius / 9), 46 * storeys + 34

    def on(bay: float, height: float) -> tuple[float, float]:
        turn = math.pi * bay / bays
        return -radius * math.cos(turn), -height * (0.9 + 0.1 * math.sin(turn))

    def course(height: float) -> list[tuple[float, float]]:
        return [on(bay, height) for bay in range(bays + 1)]

    wall = polygon([*course(top), (radius, 60), (-radius, 60)])
    drawing = "".join(
        line(polygon([on(bay, top), on(bay, top + 22)], closed=False), WOOD, 2)
        + place(path("M0 0l13 4l-13 5Z", RED), *on(bay, top + 22))
        for bay in range(1, bays, 2)
    )
    drawing += path(wall, stone)
    for bay in range(bays):
        width = on(bay + 1, 0)[0] - on(bay, 0)[0]
        for storey in range(storeys):
            x, foot = on(bay + 0.5, 46 * storey + 5)
            drawing += path(arch(x, foot, width * 0.6, 32), shade(stone, 0.58))
            drawing += ellipse(x, foot - 8, width * 0.09, 8, MARBLE) * (storey > 0)
        x, y = on(bay + 0.5, top - 14)
        drawing += rect((x - width / 7, y, width / 3.5, 9), shade(stone, 0.5)) * (bay % 2)
    for height in (*range(46, top, 46), top):
        cornice = polygon(course(height), closed=False)
        drawing += place(line(cornice, shade(stone, 0.4), 4), 0, 2) + line(
            cornice, tint(stone, 0.5), 3
        )
    return drawing + path(wall, "url(#round)", shade(stone, 0.5), 1.6)


def _temple() -> str:
    columns = "".join(rect((x - 4, -62, 8, 52), MARBLE) for x in range(-60, 61, 20))
    return (
        rect((-64, -62, 128, 54), "#8a6a58")
        + columns
        + "".join(rect((-74 - 6 * n, 7 * n - 10, 148 + 12 * n, 7), MARBLE, STONE) for n in range(4))
        + path("M-72 -62V-71L0 -96L72 -71V-62Z", MARBLE, STONE, 1.5)
        + path("M-48 -72L0 -89L48 -72Z", "#c8785a")
        + line("M-76 -71L0 -98L76 -71", GOLD, 4)
        + icon("eagle", 0, -108, 22, GOLD)
    )


def _aqueduct(left: int, right: int, top: float) -> str:
    holes = "".join(arch(x, 380, 26, 364 - top) for x in range(left + 20, right - 14, 40))
    return path(f"M{left} {top}H{right}V380H{left}Z{holes}", "#d8b48c", "#a07c64", 1.2)


def pompeii() -> str:
    noon = {0: "#3f78aa", 0.4: "#86b2cc", 0.7: "#f3dcac", 1: "#fbc674"}
    return (
        _sky(noon, (470, 150, 1.0), (1230, 150, 0.62), (670, 126, 0.5), (-200, 170, 0.7))
        + path(spline(_HILLS), "#b3b4a8")
        + place(_vesuvius(), -30, 38, scale=(1, 0.9))
        + _town()
        + "".join(_pine(*each) for each in ((116, 350, 1.15), (-150, 350, 0.8)))
        + "".join(cypress(x, 350, size) for x, size in ((596, 0.8), (628, 0.58), (930, 0.55)))
    )


def capua() -> str:
    haze = {0: "#4f94a8", 0.4: "#a4ccc4", 0.7: "#f4e8b8", 1: "#f8d890"}
    return (
        _sky(haze, (250, 160, 0.8), (1380, 140, 0.7), (-160, 140, 0.9))
        + place(path(spline(_HILLS), "#a4b4ac"), 0, -330, scale=(1, 2))
        + path(spline(_HILLS), "#9aa878")
        + place(_amphitheatre(330, 3, "#e4c898"), 900, 330)
        + _town()
        + _pine(1400, 350, 0.9)
        + "".join(cypress(x, 350, 0.6 + x % 7 / 12) for x in (-220, -60, 40, 86, 150, 560, 1290))
    )


def rome() -> str:
    evening = {0: "#55508c", 0.38: "#c08a9c", 0.66: "#f8be84", 1: "#fba850"}
    victory = rect((-7, -170, 14, 170), MARBLE, STONE) + icon("person", 0, -184, 30, GOLD)
    return (
        _sky(evening, (440, 140, 0.9), (-180, 150, 0.7))
        + path(spline(_HILLS), "#a8868c")
        + _aqueduct(-340, 720, 236)
        + path(spline("-90,380! 0,262 110,236 220,262 320,380!"), "#8c8c68")
        + place(_temple(), 110, 240, scale=1.1)
        + place(victory, 610, 340)
        + place(_amphitheatre(400, 4, "#f0cc9c"), 1060, 338)
        + _town(46)
        + _pine(-130, 350, 0.9)
    )


CITIES = {"pompeii": pompeii, "capua": capua, "rome": rome}
