"""The exact chances of The Sands' rolls."""

import functools
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from game.rules.dice import success_odds
from game.rules.sands.attack import Attack, hits
from game.rules.sands.body import SUCCESS, successes


def at_least(needed: int, dice: int) -> Fraction:
    """The chance that a test yields `needed` successes."""
    return sum(success_odds(dice, SUCCESS)[needed:], Fraction())


@functools.cache
def hit_margins(attack_dice: int, defence_dice: int, wins_ties: bool) -> Mapping[int, Fraction]:
    """For each number of net successes, the chance of a hit with that many."""
    margins: dict[int, Fraction] = defaultdict(Fraction)
    for attack, attack_chance in enumerate(success_odds(attack_dice, SUCCESS)):
        for defence, defence_chance in enumerate(success_odds(defence_dice, SUCCESS)):
            if hits(attack, defence, wins_ties):
                margins[attack - defence] += attack_chance * defence_chance
    return dict(margins)


@functools.cache
def hit_chance(attack_dice: int, defence_dice: int, wins_ties: bool) -> Fraction:
    """
    >>> hit_chance(1, 1, False), hit_chance(1, 1, True)
    (Fraction(1, 4), Fraction(1, 2))
    """
    return sum(hit_margins(attack_dice, defence_dice, wins_ties).values(), Fraction())


def hit_chance_after_reroll(attack: Attack, seat: int) -> Fraction:
    """The chance that a rolled attack hits once the dice of `seat` are thrown again."""
    standing = successes(attack.faces_of(1 - seat))
    chance = Fraction()
    for fresh, odds in enumerate(success_odds(len(attack.faces_of(seat)), SUCCESS)):
        attacking, defending = (fresh, standing) if seat == attack.seat else (standing, fresh)
        if hits(attacking, defending, attack.wins_ties):
            chance += odds
    return chance
