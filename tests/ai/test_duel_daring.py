"""How the opponents of The Duel strike and dare, and the help that a table takes from them."""

import random

import pytest

from build_scripts.duel_survey.bouts import Survey
from build_scripts.sparring.duel import HABITS
from game import api
from game.ai.duel import LEVELS, advise, chance_against, suggest
from game.rules.duel.actions import Attack, Dare, Strike
from game.rules.duel.builds import ready_gladiators, with_rank
from tests.rules.duel.bouts import daring, fighter

thinkers = pytest.mark.parametrize("level", ["veteran", "champion"])

CUT = Attack("sica")
SWORDSMAN = fighter("sica", attack=6, class_b=6)


def choice(level, bout):
    return api.make_bot("duel", level).choose(bout.view)


@thinkers
def test_he_dares_with_little_to_lose_and_strikes_with_much_or_with_enough(level):
    def after(faces, health=75):
        return choice(level, daring(SWORDSMAN, rival={"health": health}).play(CUT, faces))

    assert (after("511111"), after("666511"), after("511111", 2)) == (Dare(), Strike(), Strike())


def test_the_champion_dares_everything_when_the_next_blow_would_fell_him():
    def with_health(health):
        rival = fighter("sica", attack=9, class_b=9, focus=15)
        bout = daring(SWORDSMAN, rival, {"health": health}, {"health": 11, "under": "pin"})
        return choice("champion", bout.play(CUT, "555551"))

    assert (with_health(75), with_health(1)) == (Strike(), Dare())


@thinkers
def test_he_buys_an_art_only_where_it_is_worth_its_die(level):
    def against(rival):
        bout = daring(fighter("trident", attack=4, class_d=4, strength=1), rival)
        return choice(level, bout.play(Attack("trident"), "6666"))

    assert against(fighter("war_hammer", attack=5, class_c=5, strength=3)) == Strike("keep_at_bay")
    assert against(fighter("harpoon", attack=5, class_e=5)) == Strike()


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_punches_while_he_holds_a_weapon_with_as_many_dice(level):
    for health in (1, 2, 75):
        view = daring(fighter("harpoon", attack=4, class_e=4), rival={"health": health}).view
        chosen = {LEVELS[level](view, random.Random(seed)) for seed in range(30)}
        assert chosen == {Attack("harpoon")}


@pytest.mark.parametrize("habit", ["strike", "rush"])
def test_a_fixed_habit_loses_to_the_champion(habit, sample):
    brute, games = ready_gladiators()["brute"], sample(8, 400)
    pair = HABITS[habit].policy, LEVELS["champion"]
    assert Survey(games, 5, True).wins(brute, brute, games, pair) / games <= 0.35


@pytest.mark.parametrize("dare", [True, False])
def test_a_likely_axe_is_suggested_over_an_unlikely_signature_move(dare):
    axe = fighter("battle_axe", attack=4, class_c=5, strength=1, signature=6, luck=2)
    position = {"active": 0, "gladiators": [{}, {"health": 6, "stun": "fading"}]}
    view = api.start("duel", first=axe, dare=dare, position=position).view(0)
    assert suggest(view).weapon == "battle_axe"


def test_advice_on_daring_gives_the_risk():
    view = daring(fighter(attack=3)).play(Attack("fists"), "511").view
    assert advise(view, Dare()) == (
        "*Dare*: for a 44% risk of a whiff, expect 1.6 damage, where a strike now does 1.0."
    )
    assert advise(view, Strike()) == (
        "*Strike*: expect 1.0 damage, where a dare has a 44% risk of a whiff."
    )


@pytest.mark.parametrize("dare", [True, False])
def test_an_estimate_is_even_in_a_mirror_and_grows_with_training(dare):
    for build in ready_gladiators(dare).values():
        assert chance_against(build, build, dare) == pytest.approx(0.5, abs=0.01)
        assert 0.52 < chance_against(with_rank(build, "health", 9), build, dare) < 1


def test_an_estimate_is_near_what_bouts_give(sample):
    brute, games = ready_gladiators()["brute"], sample(60, 600)
    rival = fighter("short_sword", attack=4, class_b=4, shield=2, health=2)
    won = Survey(games, 5, True).wins(brute, rival, games) / games
    assert chance_against(brute, rival) == pytest.approx(won, abs=0.15)
