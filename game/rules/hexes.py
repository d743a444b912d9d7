"""Hex geometry, in axial coordinates. A `Layout` ties them to a map's cells and to the screen."""

import math
from collections import deque
from collections.abc import Callable, Container, Iterable
from typing import Final, NamedTuple, Self

from msgspec import Struct

from game.rules.errors import SetupError
from game.rules.floorplan import Cell, FloorPlan


class Hex(NamedTuple):
    q: int
    r: int


DIRECTIONS: Final = range(6)
"""Clockwise on screen. 0 is east where hexes lie in rows, and south-east where in columns."""

_STEPS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_PITCH: Final = math.sqrt(3) / 2

Path = tuple[Hex, ...]
"""The hexes entered, in order; the start is left out."""


def neighbour(origin: Hex, direction: int) -> Hex:
    q, r = _STEPS[direction % 6]
    return Hex(origin.q + q, origin.r + r)


def neighbours(origin: Hex) -> list[Hex]:
    return [Hex(origin.q + q, origin.r + r) for q, r in _STEPS]


def distance(one: Hex, other: Hex) -> int:
    """
    >>> distance(Hex(0, 0), Hex(2, -1))
    2
    """
    q, r = one.q - other.q, one.r - other.r
    return (abs(q) + abs(r) + abs(q + r)) // 2


def direction_to(origin: Hex, target: Hex) -> int:
    """The side of `origin` that looks most nearly at `target`; of two, the lower-numbered."""
    alignments = _alignments(origin, target)
    return alignments.index(max(alignments))


def in_front(origin: Hex, facing: int, target: Hex) -> bool:
    """Whether `target` lies ahead of one who faces that way. Of his neighbours, three do."""
    return _alignments(origin, target)[facing] > 0


def _alignments(origin: Hex, target: Hex) -> tuple[int, ...]:
    """How far `target` lies along each direction, in half hexes."""
    q, r = target.q - origin.q, target.r - origin.r
    return (2 * q + r, q + 2 * r, r - q, -2 * q - r, -q - 2 * r, q - r)


def holes_in(board: frozenset[Hex]) -> set[Hex]:
    """The hexes that a board lacks, though it lies on both sides of them along two lines."""
    qs, rs = (range(min(axis), max(axis) + 1) for axis in zip(*board, strict=True))
    steps = range(1, len(qs) + len(rs))

    def is_hole(place: Hex) -> bool:
        meets = [any((place.q + q * n, place.r + r * n) in board for n in steps) for q, r in _STEPS]
        return sum(meets[way] and meets[way + 3] for way in range(3)) >= 2

    return set(filter(is_hole, {Hex(q, r) for q in qs for r in rs} - board))


def in_sight(one: Hex, other: Hex, clear: Container[Hex]) -> bool:
    """Whether a straight line joins them over `clear` hexes. Along an edge, either side will do."""
    steps = distance(one, other)
    q, r = other.q - one.q, other.r - one.r
    return any(
        all(
            _nearest(one.q + q * step / steps + lean, one.r + r * step / steps + 2 * lean) in clear
            for step in range(1, steps)
        )
        for lean in (1e-6, -1e-6)
    )


def ray(origin: Hex, through: Hex, length: int) -> Path:
    """The first hexes of the straight line from `origin` through another hex, and on beyond it.

    >>> ray(Hex(0, 0), Hex(2, 0), 3)[-1]
    Hex(q=3, r=0)
    """
    steps = distance(origin, through)
    q, r = (through.q - origin.q) / steps, (through.r - origin.r) / steps
    return tuple(
        _nearest(origin.q + q * step + 1e-6, origin.r + r * step + 2e-6)
        for step in range(1, length + 1)
    )


def _nearest(q: float, r: float) -> Hex:
    """The hex in which a point lies."""
    whole_q, whole_r, whole_sum = round(q), round(r), round(q + r)
    off_q, off_r, off_sum = abs(whole_q - q), abs(whole_r - r), abs(whole_sum - q - r)
    if off_q > max(off_r, off_sum):
        return Hex(whole_sum - whole_r, whole_r)
    return Hex(whole_q, whole_sum - whole_q if off_r > off_sum else whole_r)


def paths(
    origin: Hex,
    exits: Callable[[Hex], Iterable[Hex]],
    steps: float = math.inf,
    stops: Container[Hex] = (),
) -> dict[Hex, Path]:
    """A shortest walk to each hex within `steps`. Entering one of `stops` ends a walk."""
    found: dict[Hex, Path] = {origin: ()}
    frontier = deque([origin])
    while frontier and len(found[frontier[0]]) < steps:
        here = frontier.popleft()
        for there in exits(here):
            if there not in found:
                found[there] = (*found[here], there)
                if there not in stops:
                    frontier.append(there)
    del found[origin]
    return found


class Layout(Struct, frozen=True):
    """How a Tiled map staggers its hexes."""

    in_rows: bool = True
    """Rows of hexes with a corner at the top; otherwise columns of hexes with a flat top."""
    odd_shifted: bool = True

    @classmethod
    def of(cls, plan: FloorPlan) -> Self:
        if plan.stagger_axis not in ("x", "y"):
            raise SetupError(f"the stagger axis is x or y, not {plan.stagger_axis!r}")
        if plan.stagger_index not in ("odd", "even"):
            raise SetupError(f"the stagger index is odd or even, not {plan.stagger_index!r}")
        return cls(plan.stagger_axis == "y", plan.stagger_index == "odd")

    def hex_at(self, cell: Cell) -> Hex:
        column, row = cell
        if self.in_rows:
            return Hex(column - self._drift(row), row)
        return Hex(column, row - self._drift(column))

    def cell_of(self, place: Hex) -> Cell:
        q, r = place
        return (q + self._drift(r), r) if self.in_rows else (q, r + self._drift(q))

    def centre(self, place: Hex) -> tuple[float, float]:
        """Rightwards and downwards from the centre of cell (0, 0). Neighbours are 1 apart."""
        q, r = place
        return (q + r / 2, r * _PITCH) if self.in_rows else (q * _PITCH, r + q / 2)

    def corners(self, place: Hex) -> list[tuple[float, float]]:
        """Clockwise, in the units of `centre`. Side `d` runs from corner `d` to the next."""
        x, y = self.centre(place)
        angles = (math.radians(60 * side - 30 * self.in_rows) for side in DIRECTIONS)
        return [(x + math.cos(a) / math.sqrt(3), y + math.sin(a) / math.sqrt(3)) for a in angles]

    def _drift(self, line: int) -> int:
        return (line if self.odd_shifted else line + 1) // 2


def outline_of(plan: FloorPlan, cell: Cell) -> list[tuple[float, float]]:
    """Its corners on a plan of hexes or of squares, in steps of one from a cell to the next."""
    if plan.orientation != "hexagonal":
        return [(cell[0] + x, cell[1] + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    layout = Layout.of(plan)
    return layout.corners(layout.hex_at(cell))
