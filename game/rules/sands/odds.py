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
def hit_margins(
    attack_dice: int, defence_dice: int, wins_ties: bool, lying: tuple[int, int] = (0, 0)
) -> Mapping[int, Fraction]:
    """For each number of net successes, the chance of a hit with that many.

    `lying` is the successes of the attack and the defence that are on the table already.
    """
    margins: dict[int, Fraction] = defaultdict(Fraction)
    for attack, attack_chance in enumerate(success_odds(attack_dice, SUCCESS), lying[0]):
        for defence, defence_chance in enumerate(success_odds(defence_dice, SUCCESS), lying[1]):
            if hits(attack, defence, wins_ties):
                margins[attack - defence] += attack_chance * defence_chance
    return dict(margins)


def margins_as_rolled(
    attack: Attack, attack_dice: int, defence_dice: int
) -> Mapping[int, Fraction]:
    """A side that has its faces keeps them, and one that has none throws its dice."""
    ours, theirs = attack.attack_faces, attack.defence_faces
    to_throw = 0 if ours else attack_dice, 0 if theirs else defence_dice
    return hit_margins(*to_throw, attack.wins_ties, (successes(ours), successes(theirs)))


@functools.cache
def hit_chance(attack_dice: int, defence_dice: int, wins_ties: bool) -> Fraction:
    """
    >>> hit_chance(1, 1, False), hit_chance(1, 1, True)
    (Fraction(1, 4), Fraction(1, 2))
    """
    return sum(hit_margins(attack_dice, defence_dice, wins_ties).values(), Fraction())


def hit_chance_after_reroll(attack: Attack, seat: int) -> Fraction:
    """The chance that a rolled attack hits once the dice of `seat` are thrown again."""
    dice = len(attack.attack_faces), len(attack.defence_faces)
    return sum(margins_as_rolled(attack.picked_up(seat), *dice).values(), Fraction())
