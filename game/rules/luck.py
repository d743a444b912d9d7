"""How a seat's dice compare with fair ones, in figures and in words."""

import math
from collections.abc import Iterable
from fractions import Fraction
from statistics import NormalDist
from typing import Annotated, Self

from msgspec import Meta, Struct

_LEAST_VARIANCE = 2
"""Below this a total is too coarse for the normal curve to describe."""
_ORDINARY = 1 / 4
_RARE = 1 / 20
_RAREST = 1000

_Amount = Annotated[float, Meta(ge=0, le=1e9)]


class Luck(Struct, frozen=True):
    """What some dice gave a seat, of a thing that he wants more of."""

    seat: int
    measure: str
    """A plural, such as "hits"."""
    got: Annotated[int, Meta(ge=0, le=10**9)]
    expected: _Amount
    variance: _Amount

    @classmethod
    def of_pips(cls, seat: int, measure: str, face: int, sides: int = 6) -> Self:
        return cls(seat, measure, face, (sides + 1) / 2, (sides**2 - 1) / 12)

    @classmethod
    def of_tries(cls, seat: int, measure: str, won: int, tries: int, each: Fraction) -> Self:
        return cls(seat, measure, won, float(tries * each), float(tries * each * (1 - each)))


def totalled(lucks: Iterable[Luck]) -> tuple[Luck, ...]:
    """One total for each seat and measure."""
    totals: dict[tuple[int, str], Luck] = {}
    for luck in lucks:
        key = luck.seat, luck.measure
        so_far = totals.get(key, Luck(*key, 0, 0, 0))
        totals[key] = Luck(
            *key,
            so_far.got + luck.got,
            so_far.expected + luck.expected,
            so_far.variance + luck.variance,
        )
    return tuple(totals.values())


def share_of_worse(totals: Iterable[Luck]) -> float | None:
    """About what share of fair dice would have done worse, with each measure counting alike."""
    deviations = [
        (luck.got - luck.expected) / math.sqrt(luck.variance)
        for luck in totals
        if luck.variance >= _LEAST_VARIANCE
    ]
    return NormalDist().cdf(sum(deviations) / math.sqrt(len(deviations))) if deviations else None


def verdict(totals: Iterable[Luck]) -> str:
    """
    >>> verdict([Luck(0, "hits", 26, 20, 16)])
    'Lucky dice: about 1 match in 15 goes this well.'
    """
    worse = share_of_worse(totals)
    if worse is None:
        return "Too few dice to speak of luck."
    rarity = min(worse, 1 - worse)
    if rarity > _ORDINARY:
        return "Ordinary dice: half of all matches go like this."
    kind, way = ("lucky", "well") if worse > 0.5 else ("unlucky", "badly")
    kind = f"Very {kind}" if rarity < _RARE else kind.capitalize()
    if rarity < 1 / _RAREST:
        return f"{kind} dice: under 1 match in {_RAREST} goes this {way}."
    return f"{kind} dice: about 1 match in {round(1 / rarity)} goes this {way}."
