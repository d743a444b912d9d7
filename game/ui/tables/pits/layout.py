"""Where things are on the stage."""

from typing import Final

from pygame import FRect, Vector2

TITLE: Final = FRect(24, 24, 316, 124)
FIRST_PLATE: Final = FRect(24, 168, 316, 86)
PLATE_PITCH: Final = 100
SHEET: Final = FRect(1412, 44, 484, 720)
ACTIONS: Final = FRect(1412, 786, 484, 220)
TRAY: Final = FRect(1430, 848, 448, 142)
INSTRUCTION: Final = FRect(400, 14, 950, 48)
UNDERFOOT_CORNER: Final = Vector2(1392, 1006)

ARENA_CENTRE: Final = Vector2(876, 548)
SAND_RADII: Final = Vector2(452, 384)
GROUND: Final = FRect(ARENA_CENTRE - SAND_RADII - (40, 44), SAND_RADII * 2 + (80, 88))
SAND: Final = FRect(ARENA_CENTRE - SAND_RADII * 0.8, SAND_RADII * 1.6)


def plate(seat: int) -> FRect:
    return FIRST_PLATE.move(0, PLATE_PITCH * seat)


def chronicle(players: int) -> FRect:
    top = plate(players).top + 6
    return FRect(TITLE.left, top, TITLE.width, ACTIONS.bottom - top)
