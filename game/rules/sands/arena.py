"""The arena: its sand, its pillars, and where a gladiator can walk."""

import functools
from collections.abc import Mapping
from typing import Final, NamedTuple

from msgspec import Struct

from game.rules.errors import SetupError
from game.rules.floorplan import FloorPlan
from game.rules.hexes import Hex, Layout, Path, distance, neighbours, paths

GAP: Final = 5
"""The empty hexes between the pair at the start."""


class Arena(Struct, frozen=True, cache_hash=True):
    plan: FloorPlan
    layout: Layout
    sand: frozenset[Hex]
    """Wherever a gladiator can stand."""
    pillars: frozenset[Hex]
    starts: tuple[Hex, Hex]


class Spacing(NamedTuple):
    """How one gladiator stands to the other."""

    engaged: bool
    within_reach: bool
    """They are two hexes apart, with open sand between."""
    can_close: bool
    """A Step could end beside the other."""
    boxed_in: bool


@functools.lru_cache(maxsize=16)
def arena_from(plan: FloorPlan) -> Arena:
    """The arena that `plan` draws, or a `SetupError` that says why it cannot be played."""
    if plan.orientation != "hexagonal":
        raise SetupError(f"The Sands needs a hexagonal map, and this one is {plan.orientation}")
    layout = Layout.of(plan)

    def start(number: int) -> Hex:
        cells = plan.cells("start", number)
        if len(cells) != 1:
            raise SetupError(f"The Sands needs one start {number}, and the map has {len(cells)}")
        return layout.hex_at(cells[0])

    first, second = start(1), start(2)
    if (gap := distance(first, second) - 1) != GAP:
        raise SetupError(f"the starts need {GAP} hexes between them, and have {gap}")
    sand = frozenset(map(layout.hex_at, plan.cells("sand") + plan.cells("start")))
    reached = paths(first, lambda place: sand.intersection(neighbours(place)))
    if cut_off := sand - {first, *reached}:
        raise SetupError(
            f"the hex at {layout.cell_of(min(cut_off))} cannot be reached from start 1"
        )
    pillars = frozenset(map(layout.hex_at, plan.cells("pillar")))
    return Arena(plan, layout, sand, pillars, (first, second))


@functools.lru_cache(maxsize=1024)
def exits(arena: Arena, place: Hex) -> tuple[Hex, ...]:
    """The hexes of sand beside `place`."""
    return tuple(beside for beside in neighbours(place) if beside in arena.sand)


@functools.lru_cache(maxsize=1 << 14)
def walks(arena: Arena, origin: Hex, rival: Hex, speed: int) -> Mapping[Hex, Path]:
    """A Step goes up to `speed` hexes and stops on becoming engaged; while engaged, it is one."""
    if distance(origin, rival) == 1:
        return {place: (place,) for place in exits(arena, origin) if place != rival}
    if distance(origin, rival) > speed:
        return _walks_in_the_open(arena, origin, speed)
    return paths(origin, functools.partial(exits, arena), speed, stops=exits(arena, rival))


@functools.lru_cache(maxsize=1024)
def _walks_in_the_open(arena: Arena, origin: Hex, speed: int) -> Mapping[Hex, Path]:
    """With the rival too far off to cut one short."""
    return paths(origin, functools.partial(exits, arena), speed)


@functools.lru_cache(maxsize=1 << 14)
def approaches(arena: Arena, origin: Hex, rival: Hex, speed: int) -> Mapping[Hex, Path]:
    """The walks that end engaged."""
    if distance(origin, rival) > speed + 1:
        return {}
    every = walks(arena, origin, rival, speed)
    return {place: every[place] for place in exits(arena, rival) if place in every}


@functools.lru_cache(maxsize=256)
def steps_to(arena: Arena, goal: Hex) -> Mapping[Hex, int]:
    """From every other hex. A pillar can make the walk longer than the distance."""
    found = paths(goal, functools.partial(exits, arena))
    return {place: len(path) for place, path in found.items()}


@functools.lru_cache(maxsize=1 << 15)
def spacing(arena: Arena, origin: Hex, rival: Hex, speed: int) -> Spacing:
    steps, ways_out = steps_to(arena, rival)[origin], exits(arena, origin)
    if steps == 1:
        can_circle = any(place in ways_out for place in exits(arena, rival))
        return Spacing(True, False, can_circle, boxed_in=len(ways_out) == 1)
    return Spacing(False, steps == 2, steps <= speed + 1, boxed_in=False)
