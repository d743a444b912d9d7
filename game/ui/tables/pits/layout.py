"""Where things are on the stage."""

import math
from typing import Final

from pygame import FRect, Vector2

from game.rules.floorplan import Cell
from game.rules.pits.arena import GATES, SPACES, Arena
from game.ui.drawing.canvas import around

TITLE: Final = FRect(24, 24, 316, 84)
FIRST_PLATE: Final = FRect(24, 126, 316, 108)
PLATE_PITCH: Final = 122
SHEET: Final = FRect(1412, 36, 484, 570)
TRACKER: Final = FRect(1412, 622, 484, 192)
ACTIONS: Final = FRect(1412, 830, 484, 182)
POINTS: Final = FRect(ACTIONS.topleft, (ACTIONS.width, 48))
TRAY: Final = FRect(1428, 880, 452, 120)
ODDS: Final = TRAY.inflate(12, 20)
HOLD_BUTTON: Final = FRect(TRAY.centerx - 130, TRAY.bottom - 50, 260, 46)
INSTRUCTION: Final = FRect(400, 14, 950, 48)
HEADLINE: Final = FRect(368, 116, 276, 48)
"""Over the crowd, where it hides no gate and no space."""
UNDERFOOT: Final = FRect(1094, 846, 302, 166)
KEY: Final = FRect(356, 886, 302, 126)
RECAP_WORDS: Final = FRect(1412, 45, 484, 965)

ARENA_CENTRE: Final = Vector2(876, 548)
SAND_RADII: Final = Vector2(484, 411)
GROUND: Final = FRect(ARENA_CENTRE - SAND_RADII - (40, 50), SAND_RADII * 2 + (80, 100))
SAND: Final = FRect(ARENA_CENTRE - SAND_RADII * 0.8, SAND_RADII * 1.6)
STANDEE_HEIGHT: Final = 88
_CELL = Vector2(104, 91)
_CLOSEST = 1.3
"""The zoom of a small pit."""


def plate(seat: int) -> FRect:
    return FIRST_PLATE.move(0, PLATE_PITCH * seat)


def chronicle(players: int) -> FRect:
    top = plate(players).top + 2
    return FRect(TITLE.left, top, TITLE.width, ACTIONS.bottom - top)


def radius(point: Vector2) -> float:
    """0 at the centre of the sand and 1 at its edge."""
    return math.hypot(*((point - ARENA_CENTRE).elementwise() / SAND_RADII))


class Floor:
    """An arena's map, fitted onto the sand."""

    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        columns, rows = zip(*(arena.cells[space][0] for space in arena.spaces), strict=True)
        self._inner = range(min(columns) + 1, max(columns)), range(min(rows) + 1, max(rows))
        self._middle = Vector2(min(columns) + max(columns), min(rows) + max(rows)) / 2
        self.zoom = 1.0
        """The size of the spaces against the usual, at which all of them lie on the sand."""
        reach = max(
            radius(Vector2(corner))
            for rect in map(self._place_rect, arena.spaces)
            for corner in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright)
        )
        self.zoom = min(1.0 if len(arena.spaces) == len(SPACES) else _CLOSEST, 0.99 / reach)
        self.rects = {place: self._place_rect(place) for place in (*arena.spaces, *arena.gates)}

    def centre(self, place: int) -> Vector2:
        return Vector2(self.rects[place].center)

    def feet(self, place: int) -> Vector2:
        """Where a standee stands."""
        return self.centre(place) + Vector2(16 * self.side(place), 31) * self.zoom

    def side(self, place: int) -> int:
        """1 where a standee keeps to the right, and -1 to the left. The rows take turns, so that
        no head touches the base above it."""
        return 0 if place in GATES else 1 - self.arena.cells[place][0][1] % 2 * 2

    def at(self, place: int, across: float, down: float) -> Vector2:
        """A point on a place, measured from its middle as if at full size."""
        return self.centre(place) + Vector2(across, down) * self.zoom

    def is_inside(self, gate: int) -> bool:
        """Whether it lies within the outermost rows and columns of spaces."""
        (column, row), (columns, rows) = self.arena.cells[gate][0], self._inner
        return column in columns and row in rows

    def cell_rect(self, cell: Cell) -> FRect:
        size = _CELL * self.zoom
        return around(ARENA_CENTRE + (Vector2(cell) - self._middle).elementwise() * size, *size)

    def _place_rect(self, place: int) -> FRect:
        """The middle of its cells, or the first of them if the middle is on none."""
        cells = [self.cell_rect(cell) for cell in self.arena.cells[place]]
        middle = cells[0].unionall(cells).center
        on_one = any(cell.inflate(2, 2).collidepoint(middle) for cell in cells)
        return around(middle if on_one else cells[0].center, *cells[0].size)
