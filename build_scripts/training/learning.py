"""Fits a `Network` to the course of matches, by temporal differences."""

import functools
import itertools
import struct
from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.network import Description, Features, Layer

Array = NDArray[np.float32]

_BATCH: Final = 256
_SETTLING: Final = 0.02
"""The weights that play follow those that learn by this share a step, to even out jitter."""


class Record(NamedTuple):
    """A match, at each of the moments at which the judge might be asked."""

    positions: Array
    """By moment, side and feature. A lone side's chance is its own, and several share one."""
    scores: Sequence[float]
    """For each side."""
    corrections: Array | None = None
    """By moment and side: luck, or a choice made only to explore, that came before the next
    moment. Taking it out of the targets takes only noise away."""
    turned: NDArray[np.bool_] | None = None
    """By moment, for a lone side: whether the next moment is told from the other side."""


def as_array(moments: Sequence[Sequence[Description]]) -> Array:
    packed = b"".join([_packed(group) for sides in moments for side in sides for group in side])
    return np.frombuffer(packed, np.float32).reshape(len(moments), len(moments[0]), -1)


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
        self.parts = list(zip(views[::2], views[1::2], strict=True))

    def chances(self, positions: Array) -> Array:
        """By moment and side, as a `Network` would give them, but quicker."""
        return self._forward(positions)[-1]

    def gradient(self, positions: Array, targets: Array) -> Array:
        """Of the cross-entropy."""
        *inputs, chances = self._forward(positions)
        blame, gradients = (chances - targets).reshape(-1, 1) / len(targets), list[Array]()
        for (weights, _), entering in zip(self.parts[::-1], inputs[::-1], strict=True):
            gradients[:0] = (entering.T @ blame).ravel(), blame.sum(0)
            if entering is not inputs[0]:
                blame = blame @ weights.T * (entering > 0)
        return np.concatenate(gradients)

    def layers(self) -> list[Layer]:
        return [
            Layer(_rounded(biases), tuple(map(_rounded, weights.T)))
            for weights, biases in self.parts
        ]

    def _forward(self, positions: Array) -> list[Array]:
        """What enters each layer, and then the chances."""
        moments, sides, features = positions.shape
        levels = [positions.reshape(-1, features)]
        for weights, biases in self.parts[:-1]:
            levels.append(np.maximum(0, levels[-1] @ weights + biases))
        weights, biases = self.parts[-1]
        strengths = (levels[-1] @ weights + biases).reshape(moments, sides)
        if sides == 1:
            return [*levels, (1 + np.tanh(strengths / 2)) / 2]
        odds = np.exp(strengths - strengths.max(1, keepdims=True))
        return [*levels, odds / odds.sum(1, keepdims=True)]


class Learner:
    def __init__(self, widths: Sequence[int], seed: int, memory: int | None = None) -> None:
        """`widths` counts the features, then each hidden layer. It remembers `memory` matches."""
        self._rng = np.random.default_rng(seed)
        start = [self._untrained(*shape) for shape in itertools.pairwise((*widths, 1))]
        self.settled, self._learning = Weights(start), Weights(start)
        self.records: deque[Record] = deque(maxlen=memory)
        self._first_moment = np.zeros_like(self.settled.all)
        self._second_moment = np.full_like(self.settled.all, 1e-5)

    def train_epoch(
        self, rate: float, td_lambda: float, decay: float = 0.05, matches: int | None = None
    ) -> None:
        """Go once through the remembered matches, or through so many of them.

        `td_lambda` is how far a moment answers for the rest of the match, and not just for the next
        moment. `decay` draws each weight to zero, for each unit of `rate`.
        """
        by_sides: dict[int, list[Record]] = defaultdict(list)
        for index in self._rng.permutation(len(self.records))[:matches]:
            by_sides[len(self.records[index].scores)].append(self.records[index])
        batches = [each for alike in by_sides.values() for each in self._batches(alike, td_lambda)]
        for index in self._rng.permutation(len(batches)):
            self._descend(self._learning.gradient(*batches[index]), rate, decay)

    def _batches(self, records: Sequence[Record], td_lambda: float) -> list[tuple[Array, Array]]:
        positions = np.concatenate([record.positions for record in records])
        targets = self._targets(records, positions, td_lambda)
        order = self._rng.permutation(len(positions))
        batches = np.array_split(order, max(1, len(order) // _BATCH))
        return [(positions[batch], targets[batch]) for batch in batches]

    def _targets(self, records: Sequence[Record], positions: Array, td_lambda: float) -> Array:
        """All the matches are worked back from their ends at once."""
        chances = self.settled.chances(positions)
        targets, first = np.zeros_like(chances), 0
        turned = np.zeros_like(chances, bool)
        for record in records:
            if record.turned is not None:
                turned[first : first + len(record.positions), 0] = record.turned
            if record.corrections is not None:
                targets[first : first + len(record.positions)] = -record.corrections
            first += len(record.positions)
        lengths = np.array([len(record.positions) for record in records])
        ends = np.cumsum(lengths)
        targets[ends - 1] += np.array([record.scores for record in records], np.float32)
        for back in range(2, lengths.max() + 1):
            at = ends[lengths >= back] - back
            ahead = td_lambda * targets[at + 1] + (1 - td_lambda) * chances[at + 1]
            targets[at] += np.where(turned[at], 1 - ahead, ahead)
        return targets

    def _descend(self, gradient: Array, rate: float, decay: float) -> None:
        """One step of Adam."""
        weights = self._learning.all
        self._first_moment += 0.1 * (gradient - self._first_moment)
        self._second_moment += 0.002 * (gradient * gradient - self._second_moment)
        step = self._first_moment / (np.sqrt(self._second_moment) + 1e-6)
        weights -= rate * (step + decay * weights)
        self.settled.all += _SETTLING * (weights - self.settled.all)

    def _untrained(self, inputs: int, units: int) -> Layer:
        weights = self._rng.normal(0, 0.7 / inputs**0.5, (units, inputs))
        return Layer((0.1,) * units, tuple(map(tuple, weights)))


def _rounded(values: Array) -> tuple[float, ...]:
    return tuple((values.astype(float).round(3) + 0).tolist())
