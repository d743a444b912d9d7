"""Seamless surfaces for panels and floors."""

import numpy as np
from PIL import Image

from build_scripts.art.raster import Size, Sprites, coloured, coordinates, grain, noise, weathered
from build_scripts.art.svg import path, place, polygon, rect, render
from game.ui.drawing.palette import BRONZE, GLAZE, PAPYRUS, SAND, mix

TILE = (512, 512)


def sand(size: Size, zoom: float = 1) -> Image.Image:
    """A height field of scuffs and raked ripples, lit from the upper left."""
    _, y = coordinates(size)
    ripples = round(size[1] / 15 / zoom)
    raked = np.sin(y * 2 * np.pi * ripples / size[1] + noise(size, 260 * zoom, 1, 2) * 6)
    height = 1.5 * noise(size, (80 * zoom, 46 * zoom), 2, 5)
    height += 0.2 * raked * noise(size, 260 * zoom, 3).clip(0, 1.4)
    slope = height - np.roll(height, (1, 1), (0, 1))
    light = 0.085 * zoom * slope + 0.02 * noise(size, 240 * zoom, 4) + 0.024 * grain(size, 5)
    return coloured(SAND, light)


def papyrus(size: Size) -> Image.Image:
    fibres = 0.011 * noise(size, (90, 2), 1) + 0.008 * noise(size, (2, 90), 2)
    return coloured(PAPYRUS, fibres + 0.012 * noise(size, 140, 3))


def marble(size: Size) -> Image.Image:
    x, y = coordinates(size)
    drift = 2 * np.pi * (x / size[0] + y / size[1]) + 1.1 * noise(size, 190, 1, 6)
    veins = np.exp(-7 * abs(np.sin(drift))) * (0.6 + 0.3 * noise(size, 120, 2)).clip(0)
    return coloured("#e9dec8", 0.018 * noise(size, 60, 3, 5) - 0.17 * veins)


def bronze(size: Size) -> Image.Image:
    return coloured(BRONZE, 0.045 * noise(size, 60, 1) + 0.028 * noise(size, (70, 1.5), 2))


def mottled(size: Size, colour: str, mottle: float, grit: float) -> Image.Image:
    return coloured(colour, mottle * noise(size, 110, 1, 6) + grit * grain(size, 2))


def tesserae(size: Size, courses: int = 48) -> Image.Image:
    """Pale stones in straight courses."""
    rng = np.random.default_rng(1)
    side = size[1] / courses
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * side * 0.42
    stones = ""
    for course in range(courses):
        start = rng.uniform(0, side)
        for column in range(round(size[0] / side)):
            outline = polygon(corners + rng.normal(0, side * 0.035, (4, 2)))
            stone = path(outline, mix("#ffffff", "#bdb8b2", rng.random() ** 2), "#ffffff50", 0.6)
            stones += place(stone, start + column * side, (course + 0.5) * side)
    floor = rect((0, 0, *size), "#8f8a85") + stones + place(stones, -size[0])
    return weathered(render(floor, size), 0.012)


def sprites() -> Sprites:
    surfaces = {
        "papyrus": papyrus(TILE),
        "glaze": mottled(TILE, GLAZE, 0.07, 0.05),
        "clay": mottled(TILE, "#cf783e", 0.03, 0.022),
        "marble": marble(TILE),
        "bronze": bronze(TILE),
        "sand": sand(TILE),
        "felt": mottled(TILE, "#541813", 0.04, 0.075),
        "plaster": mottled(TILE, "#ececec", 0.028, 0.018).convert("L"),
        "tesserae": tesserae(TILE).convert("L"),
    }
    for name, surface in surfaces.items():
        yield f"materials/{name}.webp", surface
