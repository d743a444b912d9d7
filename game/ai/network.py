"""A small neural network that gives the chance of winning from a position."""

import functools
import math
from collections.abc import Sequence
from operator import mul

from msgspec import Struct

from game.rules.data import load_data

Features = tuple[float, ...]
Description = Sequence[Features]
"""A position's features, in groups. Each group tends to recur from one position to the next."""


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    biases: tuple[float, ...]
    weights: tuple[tuple[float, ...], ...]
    """For each unit, a weight for each input."""


class Network:
    """Its units are rectified, but for the one of its last layer, which gives a log-odds."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = layers
        self._stimulus = functools.lru_cache(maxsize=1 << 11)(self._stimulus_of)

    def chance(self, position: Description) -> float:
        """Where one description tells of both sides."""
        return (1 + math.tanh(self.strength(position) / 2)) / 2

    def chances(self, sides: Sequence[Description]) -> tuple[float, ...]:
        """Where each of two or more sides has a description of its own. They add up to one."""
        strengths = [self.strength(side) for side in sides]
        weights = [math.exp(strength - max(strengths)) for strength in strengths]
        return tuple([weight / sum(weights) for weight in weights])

    def strength(self, position: Description) -> float:
        first, *later = self.layers
        stimuli, start = [first.biases], 0
        for group in position:
            if any(group):
                stimuli.append(self._stimulus(start, group))
            start += len(group)
        levels: list[float] = list(map(sum, zip(*stimuli, strict=True)))
        for layer in later:
            inputs = [level if level > 0 else 0.0 for level in levels]
            units = zip(layer.weights, layer.biases, strict=True)
            levels = [sum(map(mul, weights, inputs), bias) for weights, bias in units]
        return levels[0]

    def _stimulus_of(self, start: int, group: Features) -> tuple[float, ...]:
        """What one group of features adds to each unit of the first layer."""
        end = start + len(group)
        return tuple([sum(map(mul, unit[start:end], group)) for unit in self.layers[0].weights])


@functools.cache
def fitted(game: str) -> Network:
    """The one that `python -m build_scripts.training` has written for that game."""
    return Network(load_data(f"game.ai.{game}", "judge.toml", dict[str, list[Layer]])["layers"])


def as_chance(estimate: float) -> float:
    """Sums and corrections can carry an estimate a little past 0 or 1."""
    return min(1.0, max(0.0, estimate))
