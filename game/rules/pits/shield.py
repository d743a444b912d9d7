"""Where a shield can be held."""

import functools
from collections.abc import Iterable

from game.rules.dice import sum_odds
from game.rules.pits.cards import Area, area_named
from game.rules.pits.gladiator import VITAL
from game.rules.pits.numbers import Numbers

Cover = frozenset[Area]


@functools.cache
def covers(size: int, numbers: Numbers) -> tuple[Cover, ...]:
    """Every connected group of `size` areas, in a stable order."""
    if size <= 1:
        return tuple(frozenset({area}) for area in Area) if size else (frozenset(),)
    links = [frozenset(map(area_named, pair)) for pair in numbers.adjacent_areas]
    grown = {
        cover | link
        for cover in covers(size - 1, numbers)
        for link in links
        if len(link & cover) == 1
    }
    return tuple(sorted(grown, key=sorted))


def resized(cover: Cover, size: int, numbers: Numbers) -> Cover:
    """`cover` shrunk or grown to `size`: still connected, with vital areas the last to lapse."""
    return _safest(other for other in covers(size, numbers) if other <= cover or other >= cover)


def _safest(choices: Iterable[Cover]) -> Cover:
    two_dice = sum_odds(2)
    return max(choices, key=lambda cover: (len(cover & VITAL), sum(two_dice[a] for a in cover)))
