"""Gives each thing in a hand a place, which it keeps while cards come and go."""

import math
from collections.abc import Mapping
from typing import Final

COLUMNS: Final = 9
_FEW: Final = 7
"""A hand this small goes into one row, and can still draw without needing a second."""

Place = tuple[int, int]
"""A row, the lower first, and a column."""


class Rack:
    def __init__(self, fewest_rows: int = 1) -> None:
        self._fewest_rows = self.rows = fewest_rows
        self.columns = COLUMNS
        self.places: dict[str, Place] = {}
        """What has left keeps its place until that is needed. The longest gone come first."""

    def deal(self, things: Mapping[str, str]) -> None:
        """Afresh, in their order. Each thing comes with its group."""
        self.rows = max(self._fewest_rows, 1 + (len(things) > COLUMNS))
        self.columns = max(COLUMNS, math.ceil(len(things) / 2))
        upper = len(things) // 2 * (self.rows - 1)
        names, self.places = list(things), {}
        for row, part in ((1, names[:upper]), (0, names[upper:])):
            first = (self.columns - len(part)) // 2
            self.places |= {name: (row, first + number) for number, name in enumerate(part)}

    def follow(self, things: Mapping[str, str], *, may_close_up: bool) -> None:
        """Only closing up into one row, or a hand too large for two, moves anything."""
        if not self.places or len(things) > 2 * self.columns:
            self.deal(things)
        if may_close_up and len(things) <= _FEW and self.rows > self._fewest_rows:
            self.rows = 1
            staying = [name for name in things if self.places.get(name, (1, 0))[0] == 0]
            self.places = {name: self.places[name] for name in staying}
        if len(things) > self.columns:
            self.rows = 2
        self.places = dict(sorted(self.places.items(), key=lambda item: item[0] in things))
        for name in things:
            if name not in self.places:
                self.places[name] = self._free_place(name, things)

    def _free_place(self, name: str, things: Mapping[str, str]) -> Place:
        """Near its group, and not where a card has just been clicked if that can be helped."""
        every = [(row, column) for row in range(self.rows) for column in range(self.columns)]
        unused = [place for place in every if place not in self.places.values()]
        if not unused:
            return self.places.pop(next(gone for gone in self.places if gone not in things))
        kin = [at for other, at in self.places.items() if things.get(other) == things[name]]
        kin = kin or [(0, self.columns // 2)]
        return min(unused, key=lambda at: sum(math.dist(at, other) for other in kin))
