"""Where dice lie in a tray: in rows, beside a shelf for any that are kept."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.ui.widgets.script import Die

LARGEST_DIE: Final = 56

_PITCH_TO_DIE = 1.2
_CAPTION_ROOM = 56
_MARGIN = 8
_USUAL_SHELF = 0.42
"""As a share of the tray. It is wider or narrower only if the dice need it."""


class Layout(NamedTuple):
    size: float
    """Of a die."""
    places: list[Vector2]
    kept_places: list[Vector2]
    shelf: FRect | None


def lay_out(tray: FRect, dice: Sequence[Die], kept: Sequence[Die] = ()) -> Layout:
    """In as many rows as let the dice be largest."""
    return max((_in_rows(tray, dice, kept, rows) for rows in (1, 2, 3)), key=lambda each: each.size)


def _in_rows(tray: FRect, dice: Sequence[Die], kept: Sequence[Die], rows: int) -> Layout:
    loose, shelved = _grid(dice, rows), _grid(kept, rows)
    room = Vector2(tray.size) - (_MARGIN * (6 if kept else 2), _CAPTION_ROOM)
    across = max(1, _width(loose) + _width(shelved))
    pitch = min(LARGEST_DIE * _PITCH_TO_DIE, room.x / across, room.y / rows)
    middle = Vector2(tray.centerx, tray.centery - 20)
    if not kept:
        return Layout(pitch / _PITCH_TO_DIE, [middle + each * pitch for each in loose], [], None)
    width = min(tray.width * _USUAL_SHELF, room.x - _width(loose) * pitch)
    width = max(width, _width(shelved) * pitch) + 2 * _MARGIN
    shelf = FRect(tray.left + _MARGIN, middle.y - room.y / 2 - 2, width, room.y + 4)
    middle.x = (shelf.right + tray.right) / 2
    places = [middle + each * pitch for each in loose]
    kept_places = [each * pitch + shelf.center for each in shelved]
    return Layout(pitch / _PITCH_TO_DIE, places, kept_places, shelf)


def _grid(dice: Sequence[Die], rows: int) -> list[Vector2]:
    """Each die's place from the middle of them all, where neighbours are 1 apart."""
    across = max(1, math.ceil(len(dice) / rows))
    lines = [dice[first : first + across] for first in range(0, len(dice), across)]
    places: list[Vector2] = []
    for row, line in enumerate(lines):
        # Each change of kind opens a gap.
        gaps = (1 if die.kind == before.kind else 1.35 for before, die in pairwise(line))
        steps = list(accumulate(gaps, initial=0.0))
        places += [Vector2(step - steps[-1] / 2, row - (len(lines) - 1) / 2) for step in steps]
    return places


def _width(grid: Sequence[Vector2]) -> float:
    return 2 * max(place.x for place in grid) + 1 if grid else 0


def bounced(point: Vector2, walls: FRect) -> Vector2:
    """Where a die ends that would reach `point` if the walls did not turn it back."""

    def folded(value: float, low: float, span: float) -> float:
        return low + span - abs((value - low) % (2 * span) - span)

    return Vector2(
        folded(point.x, walls.left, walls.width), folded(point.y, walls.top, walls.height)
    )
