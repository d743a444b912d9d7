"""An arena's floor as the bits of a number, so that a whole maneuver is a handful of shifts."""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import Final, TypeVar

from game.rules.hexes import Hex, Path, distance, in_sight, neighbours

T = TypeVar("T")

Region = int
"""A set of hexes, one bit each. `|`, `&` and `& ~` are union, intersection and difference."""

_FLAGS: Final = bytes.maketrans(b"01", b"\0\1")


class Ground:
    def __init__(self, sand: frozenset[Hex], fire: frozenset[Hex], pits: frozenset[Hex]) -> None:
        floor = sand | pits
        qs, rs = zip(*floor, strict=True)
        # The spare column keeps a shift from wrapping into the next row.
        columns, rows = range(min(qs), max(qs) + 2), range(min(rs), max(rs) + 1)
        self._width = len(columns)
        self.slots = tuple(Hex(q, r) for r in rows for q in columns)
        """The hex of each bit, floor or not."""
        self.bit = {place: 1 << slot for slot, place in enumerate(self.slots) if place in floor}
        self.floor: Region = sum(self.bit.values())
        self.pits: Region = sum(self.bit[place] for place in pits)
        self.hazards: Region = self.pits | sum(self.bit[place] for place in fire)
        self.beside = {place: self.around(bit) & ~bit for place, bit in self.bit.items()}
        self._steps = {
            place: [(self.bit[step], step) for step in neighbours(place) if step in floor]
            for place in floor
        }
        self._seen: dict[tuple[Hex, int], Region] = {}

    def around(self, region: Region) -> Region:
        """`region` and the floor that touches it."""
        east, west = region | region << 1, region | region >> 1
        return (east | west | west << self._width | east >> self._width) & self.floor

    def walk(self, origin: Region, spaces: int, foes: Region, barred: Region) -> Region:
        """Every hex within `spaces`. A walk never enters a foe's hex, and ends beside one."""
        free, reached, frontier = ~self.around(foes), origin | foes | barred, origin
        width, floor = self._width, self.floor
        for _ in range(spaces):
            # This is `around`, written out: no loop of the game runs more often.
            east, west = frontier | frontier << 1, frontier | frontier >> 1
            frontier = (east | west | west << width | east >> width) & floor & ~reached
            reached |= frontier
            frontier &= free
        return reached & ~(foes | barred) | origin

    def nearest(self, region: Region, goal: Region, barred: Region = 0) -> Region:
        """The part of `region` that is the fewest steps from `goal`; all, if it is cut off."""
        while not region & goal:
            wider = goal | self.around(goal) & ~barred
            if wider == goal:
                return region
            goal = wider
        return region & goal

    def way(self, origin: Hex, goal: Hex, foes: Region, barred: Region) -> Path:
        """The steps of a shortest `walk` to `goal`, which must be one that it can reach."""
        free, first_steps = ~(self.around(foes) | barred), self.beside[origin]
        rings = [ring := self.bit[goal]]
        while not ring & first_steps:
            wider = self.around(ring) & free
            assert wider != ring, "there is no way"
            rings.append(ring := wider)
        path = []
        for ring in reversed(rings):
            for bit, step in self._steps[origin]:
                if bit & ring:
                    path.append(origin := step)
                    break
        return tuple(path)

    def within(self, origin: Hex, reach: int) -> Region:
        """The other hexes that are so near and in sight. It holds both ways."""
        if (seen := self._seen.get((origin, reach))) is None:
            seen = self._seen[origin, reach] = sum(
                bit
                for place, bit in self.bit.items()
                if 0 < distance(origin, place) <= reach and in_sight(origin, place, self.bit)
            )
        return seen

    def hexes(self, region: Region) -> Iterator[Hex]:
        return self.pick(region, self.slots)

    def first(self, region: Region) -> Hex:
        return self.slots[(region & -region).bit_length() - 1]

    @staticmethod
    def pick(region: Region, by_slot: Iterable[T]) -> Iterator[T]:
        """Of one thing for each of `slots`, those in `region`."""
        return compress(by_slot, bin(region)[:1:-1].encode().translate(_FLAGS))
