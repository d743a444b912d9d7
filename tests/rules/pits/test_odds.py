"""The odds that a player is shown are the odds of the attack that he then makes."""

import itertools
import math
from collections import Counter
from fractions import Fraction

import pytest

from game import api
from game.rules.pits import events
from game.rules.pits.actions import Attack
from game.rules.pits.combat import attack_odds
from tests.rules.pits.table import duel, suit

DUELS = {
    "bare": {"attacker": "AC"},
    "mixed": {"attacker": "AS", "target": "2C 6D 7H 9S QC KS", "cover": ["neck", "left shoulder"]},
    "dying": {
        "attacker": "AH",
        "target": "3S 7D JH",
        "wounds": ["left foot", "left leg", "left arm"],
    },
    "diamonds": {"attacker": "AD", "target": suit("D", but="A"), "wounds": ["right arm"]},
}


def shown_odds(state, white_dice):
    view = state.view(0)
    attacker, target = view.gladiators
    numbers = view.terms.numbers
    return attack_odds(white_dice, attacker.blue_dice(numbers), target, numbers)


def outcomes(state, white_dice, chance):
    """What an attack really did, read from the target's sheet: the area hurt, a hit, a kill."""
    after, heard = state.copy(), []
    after.apply(Attack(1, white_dice), chance, heard.append)
    killed = after.gladiators[1].deaths > 0
    if not killed and after.gladiators[1].wounds == state.gladiators[1].wounds:
        return []
    (area,) = [event.area for event in heard if isinstance(event, events.Struck)]
    return [area, "hit", *["kill"] * killed]


def by_outcome(odds):
    return {**odds.by_area, "hit": odds.hit, "kill": odds.kill}


@pytest.mark.parametrize("white_dice", [1, 2, 3])
@pytest.mark.parametrize("name", DUELS)
def test_shown_odds_equal_the_count_over_every_throw(name, white_dice):
    state = duel(**DUELS[name]).state
    blue_dice = state.gladiators[0].blue_dice(state.terms.numbers)
    # One throw of the blue dice stands for all those with the same highest face.
    blue_throws = Counter(map(max, itertools.product(range(1, 7), repeat=blue_dice)))
    counted = Counter()
    for white in itertools.product(range(1, 7), repeat=white_dice):
        for highest, ways in blue_throws.items():
            chance = api.ScriptedChance([*white, *[1] * (blue_dice - 1), highest])
            for outcome in outcomes(state, white_dice, chance):
                counted[outcome] += Fraction(ways, 6 ** (white_dice + blue_dice))
    shown = by_outcome(shown_odds(state, white_dice))
    assert shown == {outcome: counted[outcome] for outcome in shown}


@pytest.mark.parametrize("white_dice", [1, 2, 3])
@pytest.mark.parametrize("name", DUELS)
def test_shown_odds_agree_with_real_attacks(name, white_dice, sample):
    state, trials = duel(**DUELS[name]).state, sample(2_000, 50_000)
    chance, counted = api.SeededChance(white_dice), Counter()
    for _ in range(trials):
        counted.update(outcomes(state, white_dice, chance))
    for outcome, odds in by_outcome(shown_odds(state, white_dice)).items():
        deviation = math.sqrt(trials * odds * (1 - odds))
        assert abs(counted[outcome] - trials * odds) <= 4 * deviation, outcome


def test_a_bare_gladiator_dies_to_two_dice_one_time_in_four():
    odds = shown_odds(duel("AC").state, 2)
    assert (odds.hit, odds.kill) == (1, Fraction(6 + 2 + 1, 36))
