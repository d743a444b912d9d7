"""Fits a `Network` to the course of matches, by temporal differences."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.network import Network, Sides, Unit

Array = NDArray[np.float32]

_BATCH: Final = 256
_DECAY: Final = 0.02
"""How hard each weight is drawn to zero, for each unit of learning rate."""


@dataclass(slots=True)
class Step:
    """What is known of a position, beside its features."""

    whim: bool
    """It came of a choice made only to explore, for which earlier positions are not blamed."""
    finishing: tuple[float, float] = (0, 0)
    """For each seat, by how much the dice that followed beat his chance to win on the spot."""
    swing: float = 0
    """The rest of their luck, as a change in seat 0's chances in a level match."""

    def add_luck(self, seat: int, finishing: float, swing: float) -> None:
        first, second = self.finishing
        self.finishing = (first, second + finishing) if seat else (first + finishing, second)
        self.swing += -swing if seat else swing

    def luck(self, chance: float) -> float:
        """It averages nothing, so leaving it out of a target takes only noise away."""
        first, second = self.finishing
        return first * (1 - chance) - second * chance + 4 * chance * (1 - chance) * self.swing


class Record(NamedTuple):
    """A match, as seat 0 and then seat 1 stood after each decision."""

    positions: Array
    steps: list[Step]
    score: float


class Learner:
    def __init__(self, start: Network, memory: int, trace: float) -> None:
        """It remembers `memory` matches. The higher `trace`, the further back a result counts."""
        units = start.units
        self._weights: list[Array] = [
            np.array(values, np.float32)
            for values in (
                start.linear,
                [unit.own + unit.other for unit in units],
                [unit.bias for unit in units],
                [unit.weight for unit in units],
            )
        ]
        self._drift = [np.zeros_like(each) for each in self._weights]
        self._spread = [np.full_like(each, 1e-4) for each in self._weights]
        self._rng = np.random.default_rng(0)
        self._trace = trace
        self.records: deque[Record] = deque(maxlen=memory)

    def chances(self, positions: Sequence[Sides]) -> list[float]:
        """As `Network.chances`, but quicker."""
        chances: list[float] = self._forward(np.array(positions, np.float32))[0].tolist()
        return chances

    def study(self, matches: int, rate: float) -> None:
        """Go once through so many of the remembered matches."""
        chosen = [self.records[i] for i in self._rng.integers(len(self.records), size=matches)]
        positions = np.concatenate([record.positions for record in chosen])
        targets = np.concatenate([self._targets(record) for record in chosen])
        order = self._rng.permutation(len(positions))
        for batch in np.array_split(order, max(1, len(order) // _BATCH)):
            self._descend(self._slopes(positions[batch].astype(np.float32), targets[batch]), rate)

    def network(self) -> Network:
        linear, inner, biases, outer = (
            each.astype(float).round(3).tolist() for each in self._weights
        )
        width = len(linear)
        units = [
            Unit(tuple(row[:width]), tuple(row[width:]), bias, weight)
            for row, bias, weight in zip(inner, biases, outer, strict=True)
        ]
        return Network(tuple(linear), tuple(units))

    def _targets(self, record: Record) -> Array:
        chances = self._forward(record.positions.astype(np.float32))[0].tolist()
        targets: list[float] = []
        ahead: float | None = record.score
        for chance, step in zip(reversed(chances), reversed(record.steps), strict=True):
            targets.append(chance if ahead is None else ahead - step.luck(chance))
            ahead = None if step.whim else chance + self._trace * (targets[-1] - chance)
        return np.array(targets[::-1], np.float32)

    def _forward(self, positions: Array) -> tuple[Array, Array, Array]:
        """The chances; and for each side in turn, the inputs and the units' levels."""
        linear, inner, biases, outer = self._weights
        count = len(positions)
        inputs = np.concatenate([positions, positions[:, ::-1]]).reshape(2 * count, -1)
        levels = np.maximum(0, inputs @ inner.T + biases)
        scores = inputs[:, : len(linear)] @ linear + levels @ outer
        return (1 + np.tanh((scores[:count] - scores[count:]) / 2)) / 2, inputs, levels

    def _slopes(self, positions: Array, targets: Array) -> list[Array]:
        """Of the cross-entropy, for each array of weights."""
        linear, _, _, outer = self._weights
        chances, inputs, levels = self._forward(positions)
        errors = np.concatenate([chances - targets, targets - chances]) / len(targets)
        blame = np.outer(errors, outer) * (levels > 0)
        return [errors @ inputs[:, : len(linear)], blame.T @ inputs, blame.sum(0), errors @ levels]

    def _descend(self, slopes: list[Array], rate: float) -> None:
        """One step of Adam."""
        for weights, slope, drift, spread in zip(
            self._weights, slopes, self._drift, self._spread, strict=True
        ):
            drift += 0.1 * (slope - drift)
            spread += 0.002 * (slope * slope - spread)
            weights -= rate * (drift / (np.sqrt(spread) + 1e-6) + _DECAY * weights)


def untrained(width: int, units: int) -> Network:
    rng = np.random.default_rng(0)

    def noise() -> tuple[float, ...]:
        return tuple(rng.normal(0, 0.1, width).tolist())

    made = (Unit(noise(), noise(), 0.1, 0.05 * (-1) ** number) for number in range(units))
    return Network((0.0,) * width, tuple(made))


def write(network: Network, path: Path, maker: str) -> None:
    lines = [
        f"# Fitted weights. `python -m {maker}` fits them further.",
        f"linear = {list(network.linear)}",
    ]
    for unit in network.units:
        lines += ["", "[[units]]", f"own = {list(unit.own)}", f"other = {list(unit.other)}"]
        lines += [f"bias = {unit.bias}", f"weight = {unit.weight}"]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
