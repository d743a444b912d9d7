"""The board: which spaces there are, which touch, and where the gates open."""

import functools
from collections import deque
from collections.abc import Container, Iterable
from typing import Final

from msgspec import Struct

from game.rules.errors import SetupError
from game.rules.floorplan import Cell, FloorPlan, Tile
from game.rules.pits.cards import DECK

SPACES: Final = range(len(DECK))
"""The card spaces, numbered in reading order. A small pit has only the first of them."""
GATES: Final = range(len(DECK), len(DECK) + 4)
"""The gates follow the spaces, clockwise. A *place* is a space or a gate."""


class Arena(Struct, frozen=True, cache_hash=True):
    plan: FloorPlan
    cells: tuple[tuple[Cell, ...], ...]
    """For each place its cells: one for a space, one or more for a gate. A pit may lack some."""
    neighbours: tuple[tuple[int, ...], ...]
    """For each place the spaces beside it, never diagonally. A gate's are its exits."""

    @property
    def spaces(self) -> range:
        return range(sum(map(bool, self.cells[: len(SPACES)])))

    @property
    def gates(self) -> list[int]:
        return [gate for gate in GATES if self.cells[gate]]

    def name_of(self, place: int) -> str:
        """A space's name is its column's letter and its row's number, from the top left: `c4`."""
        if place in GATES:
            return f"gate {GATES.index(place) + 1}"
        column, row = self.cells[place][0]
        left = min(self.cells[space][0][0] for space in self.spaces)
        top = self.cells[0][0][1]
        lap, letter = divmod(column - left, 26)
        return f"{chr(ord('a') + letter) * (lap + 1)}{row - top + 1}"

    def place_named(self, name: str) -> int:
        for place in (*self.spaces, *self.gates):
            if self.name_of(place) == name.lower():
                return place
        raise SetupError(f"{self.plan.name} has no space {name!r}")

    def steps_from(self, start: int, blocked: Container[int] = ()) -> dict[int, int]:
        """The fewest steps to each space that can be reached, nearest first."""
        steps = {start: 0}
        frontier = deque([start])
        while frontier:
            place = frontier.popleft()
            for space in self.neighbours[place]:
                if space not in steps and space not in blocked:
                    steps[space] = steps[place] + 1
                    frontier.append(space)
        return steps


def gates_for(players: int) -> tuple[int, ...]:
    """Each seat's gate. Two players face each other."""
    return (GATES[0], GATES[2]) if players == 2 else tuple(GATES[:players])


@functools.lru_cache(maxsize=16)
def arena_from(plan: FloorPlan) -> Arena:
    """The arena that `plan` draws, or a `SetupError` that says why it cannot be played."""
    if plan.orientation != "orthogonal":
        raise SetupError(f"The Pits needs an orthogonal map, and this one is {plan.orientation}")
    if (spaces := len(plan.cells("space"))) != len(SPACES):
        raise SetupError(f"The Pits needs {len(SPACES)} card spaces, and the map has {spaces}")
    return _connected(plan, GATES)


@functools.lru_cache(maxsize=16)
def small_pit(rows: tuple[str, ...], players: int) -> Arena:
    """From a drawing: `.` is a space, `#` a pillar, a digit that gate, and a blank nothing."""
    tiles = []
    for row, signs in enumerate(rows):
        for column, sign in enumerate(signs):
            if sign not in " .#1234":
                raise SetupError(f"a pit is drawn with . # 1 2 3 4 and blanks, not {sign!r}")
            if sign != " ":
                kind = {".": "space", "#": "pillar"}.get(sign, "gate")
                tiles.append(Tile((column, row), kind, int(sign) if kind == "gate" else 0))
    plan = FloorPlan("The pit", "orthogonal", tuple(tiles))
    if not players < len(plan.cells("space")) <= len(SPACES):
        raise SetupError(f"a pit for {players} has from {players + 1} to {len(SPACES)} spaces")
    return _connected(plan, gates_for(players))


def _connected(plan: FloorPlan, needed_gates: Container[int]) -> Arena:
    spaces = {cell: space for space, cell in enumerate(plan.cells("space"))}

    def beside(cells: Iterable[Cell]) -> tuple[int, ...]:
        around = (
            (column + right, row + down)
            for column, row in cells
            for right, down in ((0, -1), (-1, 0), (1, 0), (0, 1))
        )
        return tuple(sorted({spaces[cell] for cell in around if cell in spaces}))

    gates = [plan.cells("gate", number) for number in range(1, len(GATES) + 1)]
    for number, gate in enumerate(gates, 1):
        if GATES[number - 1] in needed_gates and not beside(gate):
            raise SetupError(f"gate {number} {'touches no card space' if gate else 'is missing'}")
    cells = (*((cell,) for cell in spaces), *[()] * (len(SPACES) - len(spaces)), *gates)
    arena = Arena(plan, cells, tuple(map(beside, cells)))
    reached = arena.steps_from(arena.neighbours[GATES[0]][0])
    for cell, space in spaces.items():
        if space not in reached:
            raise SetupError(f"the card space at {cell} cannot be reached from gate 1")
    return arena
