"""A small neural network that says which of two sides is ahead."""

import math
from collections.abc import Sequence
from operator import mul

from msgspec import Struct

Features = Sequence[float]
Sides = tuple[Features, Features]
"""One side and then the other, described in the same way."""


class Unit(Struct, frozen=True, forbid_unknown_fields=True):
    own: tuple[float, ...]
    other: tuple[float, ...]
    bias: float
    weight: float

    def response(self, own: Features, other: Features) -> float:
        level = self.bias + sum(map(mul, self.own, own)) + sum(map(mul, self.other, other))
        return self.weight * level if level > 0 else 0


class Network(Struct, frozen=True, forbid_unknown_fields=True):
    """It scores each side against the other, so their chances always add up to 1."""

    linear: tuple[float, ...]
    units: tuple[Unit, ...]

    def chances(self, positions: Sequence[Sides]) -> list[float]:
        """For each position, the chance that its first side wins."""
        leads = [self._score(own, other) - self._score(other, own) for own, other in positions]
        return [(1 + math.tanh(lead / 2)) / 2 for lead in leads]

    def _score(self, own: Features, other: Features) -> float:
        responses = [unit.response(own, other) for unit in self.units]
        return sum(map(mul, self.linear, own)) + sum(responses)
