"""The judge of The Duel against an exact solution, and how its opponents play for a goal."""

import functools
import statistics

import pytest

from build_scripts.duel_survey.best_play import shortfalls, small_duel
from build_scripts.duel_survey.solver import Solution
from game import api
from game.ai.duel import LEVELS
from game.ai.duel.prospects import Curve
from game.rules.duel.actions import Attack, Dare, Heal, Strike
from tests.rules.duel.bouts import daring, fighter

thinkers = pytest.mark.parametrize("level", ["veteran", "champion"])

CUT = Attack("sica")
SWORDSMAN = fighter("sica", attack=6, class_b=6)


@functools.cache
def tiny_duel():
    mace = fighter("mace", attack=3, class_c=3, focus=2)
    start = small_duel(18, mace, fighter("spear", attack=3, class_d=3, shield=1))
    return start, Solution(start)


def choice(level, bout):
    return api.make_bot("duel", level).choose(bout.view)


def test_the_solver_agrees_with_a_duel_that_can_be_worked_by_hand():
    # A third of all punches land, and the first to land wins: p = 1/3 + (2/3)(1 - p).
    start = small_duel(1, fighter(), fighter())
    assert Solution(start).ratings(start) == {Attack("fists"): pytest.approx(0.6, abs=0.001)}


def test_in_a_tiny_duel_the_champion_is_within_two_points_of_the_best_play(sample):
    def loss(level):
        return statistics.fmean(shortfalls(*tiny_duel(), LEVELS[level], range(sample(30, 300))))

    assert loss("champion") < 0.02 < loss("novice")


def test_in_a_tiny_duel_the_judge_is_near_the_true_chance():
    start, solution = tiny_duel()
    misses = []
    for healths in ((18, 18), (18, 6), (6, 18), (10, 12), (3, 3)):
        state = start.copy()
        state.gladiators[0].health, state.gladiators[1].health = healths
        misses.append(
            abs(api.win_chances(state.view(0))[0] - max(solution.ratings(state).values()))
        )
    assert statistics.fmean(misses) < 0.04


def test_a_curve_judges_few_amounts_and_keeps_its_step_at_a_break():
    judged = []

    def worth(amount):
        judged.append(amount)
        return amount + 100 * (amount >= 10)

    curve = Curve(worth, 30, [10])
    assert [curve[n] for n in (4, 9, 10, 13, 30, 45)] == [4, 9, 110, 113, 130, 130]
    assert sorted(judged) == [0, 6, 9, 10, 16, 30]


@thinkers
def test_he_takes_a_blow_that_counts_and_dares_for_one_that_does_not_yet(level):
    def after(faces, least):
        own = {"goal": {"aim": "blows", "count": 2, "least": least}}
        return choice(level, daring(SWORDSMAN, SWORDSMAN, own).play(CUT, faces))

    assert (after("555111", 4), after("665111", 14)) == (Strike(), Dare())


@thinkers
def test_he_buys_the_art_that_wins_the_bout(level):
    own = {"goal": {"aim": "arts", "count": 1}}
    bout = daring(SWORDSMAN, fighter("dagger", retrieve=15), own).play(CUT, "611111")
    assert choice(level, bout) == Strike("disarm")


@thinkers
def test_with_only_a_turn_to_last_he_heals_where_he_would_else_attack(level):
    def with_goal(goal):
        healer = fighter("sica", attack=6, class_b=6, heal=6)
        position = {"active": 0, "gladiators": [{"health": 6, "goal": goal}, {"health": 60}]}
        rival = fighter("sica", attack=4, class_b=4, focus=15, retrieve=15)
        state = api.start("duel", first=healer, second=rival, position=position, turn_limit=1)
        return api.make_bot("duel", level).choose(state.view(0))

    assert (with_goal({"aim": "survival"}), with_goal(None)) == (Heal(), CUT)


def test_the_judge_sees_how_near_a_goal_is():
    def chance(tally):
        own = {"goal": {"aim": "blows", "count": 9, "least": 4}, "tally": tally, "health": 40}
        return api.win_chances(daring(SWORDSMAN, SWORDSMAN, own).view)[0]

    assert chance(0) < 0.35 < chance(6) < 0.9 < chance(8)
