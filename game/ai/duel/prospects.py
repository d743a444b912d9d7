"""The chance to win after each amount of damage or healing, and its mean over a roll."""

from collections.abc import Callable, Iterable, Mapping
from typing import Final, NamedTuple, Self

_STEP: Final = 6


class Prospect(NamedTuple):
    chance: float
    doubt: float
    """The mean of p(1 - p) over what may follow: how far a change of log-odds moves the chance."""

    @classmethod
    def of(cls, results: Iterable[tuple[int, float]], chances: Mapping[int, float]) -> Self:
        """From the probability of each result, and the chance to win after it."""
        chance = doubt = 0.0
        for result, share in results:
            won = chances[result]
            chance += share * won
            doubt += share * won * (1 - won)
        return cls(chance, doubt)

    @classmethod
    def either(cls, share: float, made: float, missed: float) -> Self:
        return cls.of([(1, share), (0, 1 - share)], {1: made, 0: missed})

    def less(self, price: float) -> float:
        """The chance, at that price in log-odds."""
        return self.chance - price * self.doubt


class Curve(dict[int, float]):
    """The chance after each amount. Every few are judged, and the rest interpolated."""

    def __init__(self, judge: Callable[[int], float], most: int, breaks: Iterable[int]) -> None:
        """More than `most` is wasted. No line crosses a break, which is an amount that does
        something that one less does not."""
        self._judge, self._most = judge, most
        self._breaks = {0, *breaks, most + 1}

    def __missing__(self, amount: int) -> float:
        chance = self[amount] = self[self._most] if amount > self._most else self._at(amount)
        return chance

    def _at(self, amount: int) -> float:
        low = max([each for each in self._breaks if each <= amount])
        high = min([each for each in self._breaks if each > amount]) - 1
        below = amount - (amount - low) % _STEP
        above = min(below + _STEP, high)
        if amount in (below, above):
            return self._judge(amount)
        return self[below] + (self[above] - self[below]) * (amount - below) / (above - below)
