"""Exact odds of dice."""

import functools
import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction


@functools.cache
def sum_odds(dice: int, sides: int = 6) -> Mapping[int, Fraction]:
    """The chance of each total."""
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += count
    return {total: Fraction(count, sides**dice) for total, count in ways.items()}


@functools.cache
def highest_exceeds(dice: int, threshold: int, sides: int = 6) -> Fraction:
    """The chance that at least one die shows more than `threshold`."""
    return 1 - Fraction(min(threshold, sides), sides) ** dice


@functools.cache
def success_odds(dice: int, threshold: int, sides: int = 6) -> tuple[Fraction, ...]:
    """The chance that exactly 0, 1, 2... of the dice show `threshold` or more."""
    one = Fraction(sides - threshold + 1, sides)
    return tuple(math.comb(dice, n) * one**n * (1 - one) ** (dice - n) for n in range(dice + 1))


def percent(chance: Fraction | float) -> str:
    """A chance as players read it. 0% and 100% are kept for what is certain.

    >>> percent(Fraction(1, 3)), percent(0.001), percent(0.999), percent(1)
    ('33%', '<1%', '>99%', '100%')
    """
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"
