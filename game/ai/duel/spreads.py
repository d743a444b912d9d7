"""The rules' exact odds as floats, which are quick enough to weigh every choice with."""

import functools
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Final, Self

from game.rules.duel import daring, odds
from game.rules.duel.situation import Pool

FAR: Final = 999
"""More health than any blow could take."""
STUN: Final = 7
"""Its rough worth, by which he expects to dare in attacks that he has yet to roll."""
_OUT_OF_REACH: Final = 0.7
"""An attack next to never deals more than this share of its most."""

_Chances = Mapping[int, Fraction | float]


class Spread:
    """The chance of each amount, with its tail sums worked out once."""

    __slots__ = ("_capped", "_tail", "chances", "mean", "variance")

    def __init__(self, exact: _Chances) -> None:
        self.chances = [(amount, float(chance)) for amount, chance in exact.items()]
        self.mean = sum(amount * chance for amount, chance in self.chances)
        self.variance = sum((amount - self.mean) ** 2 * chance for amount, chance in self.chances)
        self._tail, self._capped = [1.0], [0.0]
        for amount in range(max(exact)):
            self._tail.append(max(0.0, self._tail[-1] - float(exact.get(amount, 0))))
            self._capped.append(self._capped[-1] + self._tail[-1])

    @classmethod
    def kept(cls, exact: Callable[..., _Chances]) -> Callable[..., Self]:
        return functools.lru_cache(maxsize=4096)(lambda *pool: cls(exact(*pool)))

    def at_least(self, amount: int) -> float:
        return self._tail[amount] if amount < len(self._tail) else 0.0

    def mean_up_to(self, most: int) -> float:
        """The mean, if anything more counts as `most`."""
        return self._capped[most] if most < len(self._capped) else self.mean


attack = Spread.kept(daring.damage)
block = Spread.kept(odds.block)
heal = Spread.kept(odds.heal)
signature = Spread.kept(odds.signature)
sixes = Spread.kept(odds.sixes)


@functools.cache
def any_six(dice: int) -> float:
    return sixes(dice).at_least(1)


@functools.lru_cache(maxsize=8192)
def usual_attack(pool: Pool, stun_at: int) -> Spread:
    """Dared for damage and a stun, against a rival who is far from falling."""
    return attack(pool, daring.Stakes(FAR, 0, stun_at, STUN))


@functools.lru_cache(maxsize=1 << 16)
def reaches(pool: Pool, damage: int) -> float:
    """The chance that an attack deals so much, if it is dared for nothing else."""
    weapon, dice, block_dice, armour, may_dare = pool
    if damage > dice * weapon.large * _OUT_OF_REACH + weapon.large:
        return 0.0
    if not may_dare:
        return attack(pool, daring.Stakes(FAR)).at_least(damage)

    def strike(fives: int, sixes: int) -> float:
        return block(weapon, fives, sixes, block_dice, armour).at_least(damage)

    return daring.Daring(dice, strike, 0.0).throw(0, 0)
