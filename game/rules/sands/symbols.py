"""The Arena Dice: their symbols, and what they can pay for."""

import functools
import itertools
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Final


class Symbol(StrEnum):
    """From the one that a gladiator misses least to the one that he misses most."""

    SKULL = "skull"
    FOOT = "foot"
    LAUREL = "laurel"
    SWORDS = "swords"
    SWORDS_AND_LAUREL = "swords & laurel"

    @property
    def label(self) -> str:
        return self.title()


class Need(StrEnum):
    """One die of a price."""

    ANY = "any"
    FOOT = "foot"
    LAUREL = "laurel"
    SWORDS = "swords"
    SWORDS_AND_LAUREL = "swords & laurel"


Dice = tuple[Symbol, ...]
"""Always in the order of `Symbol`."""
Price = tuple[Need, ...]

_WORTH: Final = {symbol: worth for worth, symbol in enumerate(Symbol)}
_PAID_BY: Final[Mapping[Need, Dice]] = {
    Need.ANY: tuple(Symbol),
    Need.FOOT: (Symbol.FOOT,),
    Need.LAUREL: (Symbol.LAUREL, Symbol.SWORDS_AND_LAUREL),
    Need.SWORDS: (Symbol.SWORDS, Symbol.SWORDS_AND_LAUREL),
    Need.SWORDS_AND_LAUREL: (Symbol.SWORDS_AND_LAUREL,),
}


def in_order(symbols: Iterable[Symbol]) -> Dice:
    return tuple(sorted(symbols, key=_WORTH.__getitem__))


@functools.lru_cache(maxsize=1 << 14)
def without(dice: Dice, spent: Dice) -> Dice:
    left = list(dice)
    for symbol in spent:
        left.remove(symbol)
    return tuple(left)


@functools.cache
def payments(prices: tuple[Price, ...], dice: Dice) -> tuple[Dice, ...]:
    """Every way to pay one of `prices` out of `dice`, the cheapest first."""
    ways = {
        in_order(way)
        for price in prices
        for way in itertools.product(*(_PAID_BY[need] for need in price))
        if all(way.count(symbol) <= dice.count(symbol) for symbol in way)
    }
    return tuple(sorted(ways, key=lambda way: (len(way), [_WORTH[symbol] for symbol in way])))


def price_text(prices: tuple[Price, ...]) -> str:
    """
    >>> price_text(((Need.FOOT, Need.SWORDS), (Need.SWORDS_AND_LAUREL,)))
    'Foot + Swords, or Swords & Laurel'
    """
    return ", or ".join(
        " + ".join("any die" if need is Need.ANY else need.title() for need in price) or "free"
        for price in prices
    )
