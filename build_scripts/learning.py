"""Fits a `Network` to the course of matches, by temporal differences."""

import functools
import itertools
import struct
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.network import Description, Features, Layer

Array = NDArray[np.float32]

_BATCH: Final = 512
_DECAY: Final = 0.05
"""How hard each weight is drawn to zero, for each unit of learning rate."""
_SETTLING: Final = 0.005
"""The weights that play follow those that learn by this share a step, to even out jitter."""


@dataclass(slots=True)
class Step:
    """What came between a position and the next, besides good play."""

    trace: float
    """How far it answers for the rest of the match, and not just for the next position."""
    regret: float = 0
    """What the next choice gave away, being made only to explore."""
    finishing: float = 0
    """By how much the dice beat his chance to win on the spot."""
    falling: float = 0
    """And his chance to lose on the spot."""
    swing: float = 0
    """The rest of their luck, as a change in his chances in a level match."""

    def luck(self, chance: float) -> float:
        """It averages nothing, so leaving it out of a target takes only noise away."""
        return (1 - chance) * (self.finishing + 4 * chance * self.swing) - chance * self.falling


class Record(NamedTuple):
    """A match, as one seat stood after each decision."""

    positions: Array
    steps: list[Step]
    score: float


def as_array(positions: Sequence[Description]) -> Array:
    packed = b"".join([_packed(group) for position in positions for group in position])
    return np.frombuffer(packed, np.float32).reshape(len(positions), -1)


@functools.lru_cache(maxsize=1 << 16)
def _packed(group: Features) -> bytes:
    return struct.pack(f"{len(group)}f", *group)


class Weights:
    """A network's numbers in one array, with a view of each layer's part."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        parts = [
            np.array(part) for each in layers for part in (np.transpose(each.weights), each.biases)
        ]
        self.all: Array = np.concatenate([part.ravel() for part in parts], dtype=np.float32)
        pieces = np.split(self.all, np.cumsum([part.size for part in parts[:-1]]))
        views = [piece.reshape(part.shape) for piece, part in zip(pieces, parts, strict=True)]
        self.layers = list(zip(views[::2], views[1::2], strict=True))

    def chances(self, positions: Array) -> list[float]:
        """As `Network.chance`, but quicker."""
        chances: list[float] = self._forward(positions)[-1].ravel().tolist()
        return chances

    def slope(self, positions: Array, targets: Array) -> Array:
        """Of the cross-entropy."""
        *inputs, chances = self._forward(positions)
        blame, slopes = (chances - targets[:, None]) / len(targets), list[Array]()
        for (weights, _), entering in zip(self.layers[::-1], inputs[::-1], strict=True):
            slopes[:0] = (entering.T @ blame).ravel(), blame.sum(0)
            if entering is not positions:
                blame = blame @ weights.T * (entering > 0)
        return np.concatenate(slopes)

    def write(self, path: Path, maker: str) -> None:
        lines = [f"# Fitted weights. `python -m {maker}` fits them further."]
        for weights, biases in self.layers:
            lines += ["", "[[layers]]", f"biases = {_rounded(biases)}", "weights = ["]
            lines += [*(f"    {_rounded(unit)}," for unit in weights.T), "]"]
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")

    def _forward(self, positions: Array) -> list[Array]:
        """What enters each layer, and then the chances."""
        levels = [positions]
        for weights, biases in self.layers[:-1]:
            levels.append(np.maximum(0, levels[-1] @ weights + biases))
        weights, biases = self.layers[-1]
        return [*levels, (1 + np.tanh((levels[-1] @ weights + biases) / 2)) / 2]


class Learner:
    def __init__(self, start: Sequence[Layer], memory: int) -> None:
        """It remembers `memory` matches."""
        self.settled, self._learning = Weights(start), Weights(start)
        self.records: deque[Record] = deque(maxlen=memory)
        self._drift = np.zeros_like(self.settled.all)
        self._spread = np.full_like(self.settled.all, 1e-5)
        self._rng = np.random.default_rng(0)

    def study(self, matches: int, rate: float) -> None:
        """Go once through so many of the remembered matches."""
        chosen = [self.records[i] for i in self._rng.integers(len(self.records), size=matches)]
        positions = np.concatenate([record.positions for record in chosen])
        targets = np.concatenate([self._targets(record) for record in chosen])
        order = self._rng.permutation(len(positions))
        for batch in np.array_split(order, max(1, len(order) // _BATCH)):
            self._descend(self._learning.slope(positions[batch], targets[batch]), rate)

    def _targets(self, record: Record) -> Array:
        chances, targets = self.settled.chances(record.positions), list[float]()
        following = eventual = record.score
        for chance, step in zip(reversed(chances), reversed(record.steps), strict=True):
            ahead = following + step.trace * (eventual - following)
            following, eventual = chance, ahead + step.regret - step.luck(chance)
            targets.append(eventual)
        return np.array(targets[::-1], np.float32)

    def _descend(self, slope: Array, rate: float) -> None:
        """One step of Adam."""
        weights = self._learning.all
        self._drift += 0.1 * (slope - self._drift)
        self._spread += 0.002 * (slope * slope - self._spread)
        weights -= rate * (self._drift / (np.sqrt(self._spread) + 1e-6) + _DECAY * weights)
        self.settled.all += _SETTLING * (weights - self.settled.all)


def untrained(*widths: int) -> list[Layer]:
    """For so many features, and so many units in each layer but the last."""
    rng = np.random.default_rng(0)
    return [
        Layer((0.1,) * units, tuple(map(tuple, rng.normal(0, 0.7 / inputs**0.5, (units, inputs)))))
        for inputs, units in itertools.pairwise((*widths, 1))
    ]


def _rounded(values: Array) -> list[float]:
    rounded: list[float] = (values.astype(float).round(3) + 0).tolist()
    return rounded
