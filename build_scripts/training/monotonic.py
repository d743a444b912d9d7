"""Fits a network of one hidden layer whose answer follows given features in one direction only."""

from collections.abc import Sequence

import numpy as np

from build_scripts.training.learning import Array, Learner


class MonotonicLearner(Learner):
    def __init__(self, trends: Sequence[int], units: int, seed: int) -> None:
        """For each feature, `trends` has 1 if it can only help, -1 if it can only harm, or 0."""
        super().__init__((len(trends), units), seed)
        # Half the units count for a side, and half against.
        self._outward = np.resize([1, -1], (units, 1))
        self._inward = np.outer(trends, self._outward)
        for weights in (self._learning, self.settled):
            for (layer, _), signs in zip(weights.parts, (self._inward, self._outward), strict=True):
                layer[layer * signs < 0] *= -1

    def _descend(self, gradient: Array, rate: float, decay: float) -> None:
        """A weight that would take the wrong sign stops at zero."""
        super()._descend(gradient, rate, decay)
        for weights in (self._learning, self.settled):
            for (layer, _), signs in zip(weights.parts, (self._inward, self._outward), strict=True):
                layer[layer * signs < 0] = 0
