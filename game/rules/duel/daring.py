"""When to dare: the best stopping point for any way of valuing a strike, by backward induction."""

import functools
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.duel import odds
from game.rules.duel.catalogue import Weapon
from game.rules.duel.situation import Pool

_BOUNDLESS = 10**9


class Daring:
    """An attack of so many dice, by one who always takes the better of strike and dare."""

    def __init__(self, dice: int, strike: Callable[[int, int], float], whiff: float) -> None:
        """`strike` gives the worth of striking with so many 5s and 6s."""
        self._dice, self._strike, self._whiff = dice, strike, whiff
        self._best: dict[tuple[int, int], float] = {}

    def throw(self, fives: int, sixes: int) -> float:
        """The worth of throwing the dice that have not scored."""
        blank, scoring = _throws(self._dice - fives - sixes)
        worth, known = blank * self._whiff, self._best
        for more_fives, more_sixes, chance in scoring:
            score = fives + more_fives, sixes + more_sixes
            if (best := known.get(score)) is None:
                best = known[score] = max(self._strike(*score), self.throw(*score))
            worth += chance * best
        return worth

    def endings(self) -> dict[tuple[int, int], float]:
        """The chance that he strikes with each number of 5s and 6s. A whiff has none."""
        self.throw(0, 0)
        reached, ends = defaultdict(float, {(0, 0): 1.0}), {(0, 0): 0.0}
        for fives, sixes in sorted([(0, 0), *self._best], key=sum):
            if not (share := reached[fives, sixes]):
                continue
            if (fives or sixes) and self._strike(fives, sixes) >= self._best[fives, sixes]:
                ends[fives, sixes] = share
                continue
            blank, scoring = _throws(self._dice - fives - sixes)
            ends[0, 0] += share * blank
            for more_fives, more_sixes, chance in scoring:
                reached[fives + more_fives, sixes + more_sixes] += share * chance
        return ends


@functools.cache
def _throws(dice: int) -> tuple[float, tuple[tuple[int, int, float], ...]]:
    """The chance that no die scores, and that of each number of 5s and 6s."""
    scoring = ((*score, ways / 6**dice) for score, ways in odds.scores(dice).items() if any(score))
    return float(odds.whiff(dice)), tuple(scoring)


class Stakes(NamedTuple):
    """What damage is worth to the attacker."""

    health: int
    """The victim's. More damage than this is wasted."""
    fall: float = 0
    stun_at: int = 0
    stun: float = 0

    def worth(self, damage: int) -> float:
        if damage >= self.health:
            return self.health + self.fall
        return damage + self.stun if damage >= self.stun_at else damage


@functools.lru_cache(maxsize=8192)
def strike_odds(
    weapon: Weapon, fives: int, sixes: int, block_dice: int, armour: int
) -> tuple[tuple[int, float], ...]:
    """Each amount of damage with its chance."""
    exact = odds.block(weapon, fives, sixes, block_dice, armour)
    return tuple((amount, float(chance)) for amount, chance in exact.items())


@functools.lru_cache(maxsize=4096)
def damage(pool: Pool, stakes: Stakes) -> Mapping[int, float]:
    """The odds of a whole attack, dared for as long as that pays and he may, and with no art."""
    weapon, dice, block_dice, armour, may_dare = pool
    if not may_dare:
        return {n: float(p) for n, p in odds.attack(weapon, dice, block_dice, armour).items()}

    def strike(fives: int, sixes: int) -> float:
        results = strike_odds(weapon, fives, sixes, block_dice, armour)
        return sum([chance * stakes.worth(amount) for amount, chance in results])

    chances = defaultdict[int, float](float)
    for score, share in Daring(dice, strike, 0.0).endings().items():
        for amount, chance in strike_odds(weapon, *score, block_dice, armour):
            chances[amount] += share * chance
    return dict(sorted(chances.items()))


def best_mean(pool: Pool, health: int) -> float:
    """The most health that the attack can be expected to take from a victim who has so much."""
    return sum(min(amount, health) * p for amount, p in damage(pool, Stakes(health)).items())


class Dared(NamedTuple):
    """The most that an attack can come to, if it is dared with that one end in mind."""

    damage: float
    fall: float


def at_best(pool: Pool, health: int) -> Dared:
    to_fell = damage(pool, Stakes(health, fall=_BOUNDLESS))
    fall = sum(chance for amount, chance in to_fell.items() if amount >= health)
    return Dared(best_mean(pool, _BOUNDLESS), fall)
