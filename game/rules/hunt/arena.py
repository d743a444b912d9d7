"""The arena: its sand, its pillars, its hazards and its gates."""

import functools
from typing import Final

from msgspec import Struct

from game.rules.errors import SetupError
from game.rules.floorplan import FloorPlan
from game.rules.hexes import Hex, Layout, neighbours, paths
from game.rules.hunt.foes import MOST_BEASTS, MOST_CHAMPIONS
from game.rules.hunt.ground import Ground

TILES: Final = ("sand", "pillar", "champion_gate", "beast_gate", "fire", "pit")
MOST_SAND: Final = 400


class Arena(Struct, frozen=True, cache_hash=True, dict=True):
    plan: FloorPlan
    layout: Layout
    sand: frozenset[Hex]
    """Wherever a figure can stand, if only by being pushed into the fire."""
    pillars: frozenset[Hex]
    champion_gates: tuple[Hex, ...]
    beast_gates: tuple[Hex, ...]
    fire: frozenset[Hex] = frozenset()
    pits: frozenset[Hex] = frozenset()

    @functools.cached_property
    def ground(self) -> Ground:
        return _ground_of(self.sand, self.fire, self.pits)


_ground_of = functools.lru_cache(maxsize=16)(Ground)


@functools.lru_cache(maxsize=16)
def arena_from(plan: FloorPlan) -> Arena:
    """The arena that `plan` draws, or a `SetupError` that says why it cannot be played."""
    if plan.orientation != "hexagonal":
        raise SetupError(f"The Hunt needs a hexagonal map, and this one is {plan.orientation}")
    layout = Layout.of(plan)

    def gate(kind: str, number: int) -> Hex:
        cells = plan.cells(kind, number)
        if len(cells) != 1:
            raise SetupError(f"The Hunt needs one {kind} {number}, and the map has {len(cells)}")
        return layout.hex_at(cells[0])

    champions = tuple(gate("champion_gate", n + 1) for n in range(MOST_CHAMPIONS))
    beasts = tuple(gate("beast_gate", n + 1) for n in range(MOST_BEASTS))
    pillars, fire, pits = (
        frozenset(map(layout.hex_at, plan.cells(kind))) for kind in ("pillar", "fire", "pit")
    )
    floor = frozenset(layout.hex_at(tile.cell) for tile in plan.tiles) - pillars
    if len(floor) > MOST_SAND:
        raise SetupError(f"The Hunt takes up to {MOST_SAND} hexes, and the map has {len(floor)}")
    safe = floor - fire - pits
    reached = paths(champions[0], lambda place: safe.intersection(neighbours(place)))
    if cut_off := safe - {champions[0], *reached}:
        cell, how = layout.cell_of(min(cut_off)), " without crossing a hazard" * (safe != floor)
        raise SetupError(f"the hex at {cell} cannot be reached from champion_gate 1{how}")
    return Arena(plan, layout, floor - pits, pillars, champions, beasts, fire, pits)
