"""What the sheet says of the next rank."""

import pytest

from game.rules.duel.builds import ready_gladiators, with_rank
from game.rules.duel.catalogue import catalogue
from game.rules.duel.gladiator import Profile
from game.rules.duel.next_rank import next_rank
from tests.rules.duel.bouts import fighter

MACE = fighter("mace", attack=4, class_c=5)


@pytest.mark.parametrize(
    ("build", "skill", "words"),
    [
        (MACE, "attack", "It buys no die for your weapons by itself"),
        (with_rank(MACE, "attack", 5), "class_c", "Mace: 6 dice, not 5."),
        (MACE, "class_a", "It buys nothing until you carry a weapon of this class."),
        (MACE, "shield", "You block with 1 die, not 0. The shield weighs 5 lb"),
        (MACE, "health", "You start with 81 health, not 75."),
        (MACE, "focus", "You shake off a stun 17% of the time, not 0%."),
    ],
)
def test_it_says_what_changes(build, skill, words):
    assert next_rank(build, skill).text.startswith(words)


def test_health_is_that_of_the_bout_to_come():
    assert next_rank(MACE, "health", dare=False).text == "You start with 55 health, not 50."


def test_a_full_row_has_no_next_rank():
    assert next_rank(fighter(armour=4), "armour") is None


@pytest.mark.parametrize("build", ready_gladiators().values(), ids=ready_gladiators())
def test_a_rank_is_idle_exactly_when_it_is_for_attacking_and_buys_no_die(build):
    for key, skill in catalogue().skills.items():
        step = next_rank(build, key)
        now, then = Profile.of(build), Profile.of(with_rank(build, key, step.rank))
        same = all(now.attack_dice[each] == then.attack_dice[each] for each in build.weapons)
        assert step.idle == (same and key.startswith(("attack", "class_")))
        assert step.cost == skill.costs[build.rank(key)]
