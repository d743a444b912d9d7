"""The exact chance of each result of every roll."""

import functools
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Final

from game.rules.dice import sum_odds
from game.rules.duel import scoring
from game.rules.duel.catalogue import Weapon

Odds = Mapping[int, Fraction]
"""The chance of each amount that can come up."""

_Ways = Mapping[tuple[int, int], int]
"""In how many ways dice can show each number of 5s and 6s."""

_FACES: Final = (1, 2, 3, 4, 5, 6)
HEAL_DIE_LOST: Final = Fraction(scoring.heal_dice_lost(_FACES), len(_FACES))
"""The chance that one throw loses a Heal die."""
LUCK_DIE_LOST: Final = Fraction(scoring.luck_lost(_FACES), len(_FACES))
"""The same for a luck die."""

_kept = functools.lru_cache(maxsize=4096)


def _sixes(dice: int) -> list[int]:
    return [math.comb(dice, sixes) * 5 ** (dice - sixes) for sixes in range(dice + 1)]


@_kept
def scores(dice: int) -> _Ways:
    return {
        (fives, sixes): math.comb(dice, sixes) * math.comb(rest, fives) * 4 ** (rest - fives)
        for sixes in range(dice + 1)
        for rest in [dice - sixes]
        for fives in range(rest + 1)
    }


def _blocked(scored: _Ways, block_dice: int) -> _Ways:
    left = Counter[tuple[int, int]]()
    for blocks, block_ways in enumerate(_sixes(block_dice)):
        for (fives, sixes), ways in scored.items():
            left[scoring.unblocked(fives, sixes, blocks)] += ways * block_ways
    return left


@_kept
def _unblocked(dice: int, block_dice: int) -> _Ways:
    return _blocked(scores(dice), block_dice)


def _odds(amounts: Iterable[tuple[int, int]]) -> Odds:
    """From amounts, each with its number of ways."""
    ways = Counter[int]()
    for amount, number in amounts:
        ways[amount] += number
    total = ways.total()
    return {amount: Fraction(ways[amount], total) for amount in sorted(ways)}


def _damage(scored: _Ways, weapon: Weapon, armour: int) -> Odds:
    dealt = ((f * weapon.small + s * weapon.large, ways) for (f, s), ways in scored.items())
    return _odds((damage - scoring.absorbed(damage, armour), ways) for damage, ways in dealt)


@_kept
def attack(weapon: Weapon, dice: int, block_dice: int, armour: int) -> Odds:
    """The damage of an attack that has yet to be rolled."""
    return _damage(_unblocked(dice, block_dice), weapon, armour)


@_kept
def block(weapon: Weapon, fives: int, sixes: int, block_dice: int, armour: int) -> Odds:
    """The damage of an attack that has been rolled."""
    return _damage(_blocked({(fives, sixes): 1}, block_dice), weapon, armour)


@_kept
def dare(weapon: Weapon, fives: int, sixes: int, rest: int, block_dice: int, armour: int) -> Odds:
    """The damage of an attack that is dared once more, and then struck."""
    after = {
        (fives + more_fives, sixes + more_sixes) if more_fives or more_sixes else (0, 0): ways
        for (more_fives, more_sixes), ways in scores(rest).items()
    }
    return _damage(_blocked(after, block_dice), weapon, armour)


@_kept
def heal(dice: int) -> Odds:
    return _odds((scoring.healing(*score), ways) for score, ways in scores(dice).items())


@_kept
def signature(dice: int) -> Odds:
    return _odds((scoring.signature_damage(n), ways) for n, ways in enumerate(_sixes(dice)))


@_kept
def sixes(dice: int) -> Odds:
    return _odds(enumerate(_sixes(dice)))


def any_six(dice: int) -> Fraction:
    return 1 - Fraction(5, 6) ** dice


def whiff(dice: int) -> Fraction:
    return Fraction(4, 6) ** dice


@functools.cache
def _totals(dice: int, luck: int) -> Mapping[int, Mapping[int, int]]:
    """For each total, the ways in which it leaves each number of luck dice."""
    ways = Counter({(total, 0): int(chance * 6**dice) for total, chance in sum_odds(dice).items()})
    for _ in range(luck):
        before, ways = ways, Counter()
        for (total, kept), number in before.items():
            for face in _FACES:
                ways[total + face, kept + (face > scoring.LUCK_LOST_ON)] += number
    by_total: dict[int, dict[int, int]] = {}
    for (total, kept), number in ways.items():
        by_total.setdefault(total, {})[kept] = number
    return by_total


@functools.cache
def initiative(dice: int, luck: int, rival_dice: int, rival_luck: int) -> Fraction:
    """The chance to act first, through any ties and the luck dice that they lose."""
    own, rival = _totals(dice, luck), _totals(rival_dice, rival_luck)
    wins, ties = 0, Counter[tuple[int, int]]()
    for total, keeping in own.items():
        lower = sum(sum(ways.values()) for other, ways in rival.items() if other < total)
        wins += lower * sum(keeping.values())
        for kept, ways in keeping.items():
            for rival_kept, rival_ways in rival.get(total, {}).items():
                ties[kept, rival_kept] += ways * rival_ways
    # A tie that loses no die is the same roll again, so it is left out of the count.
    rolls = 6 ** (dice + luck + rival_dice + rival_luck) - ties.pop((luck, rival_luck), 0)
    later = sum(ways * initiative(dice, a, rival_dice, b) for (a, b), ways in ties.items())
    return Fraction(wins + later, rolls)


def mean(odds: Odds) -> Fraction:
    return sum((amount * chance for amount, chance in odds.items()), Fraction())


def at_least(odds: Odds, least: int) -> Fraction:
    return sum((chance for amount, chance in odds.items() if amount >= least), Fraction())


def capped(odds: Odds, most: int) -> Odds:
    under = {amount: chance for amount, chance in odds.items() if amount < most}
    return under | ({most: rest} if (rest := at_least(odds, most)) else {})
