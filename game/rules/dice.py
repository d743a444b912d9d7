"""Exact odds of dice."""

import functools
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
