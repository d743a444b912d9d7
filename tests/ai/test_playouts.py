import random

from game import api
from game.ai.playouts import fittest

VIEW = api.start("pits", chance=api.SeededChance(0)).view(0)


def test_a_small_edge_shows_through_any_luck_because_all_choices_get_the_same():
    def play_out(state, edge, chance):
        return edge + 100 * chance.roll(20) + 100 * state.piles[0][0].rank

    for seed in range(10):
        assert fittest(VIEW, random.Random(seed), [2, 0, 4, 1, 3], play_out, worlds=1) == 4


def test_a_die_of_one_size_does_not_shift_those_of_another():
    rolls = {}

    def play_out(state, others, chance):
        for _ in range(others):
            chance.roll(10)
        rolls[others] = [chance.roll(8) for _ in range(10)]
        return 0

    fittest(VIEW, random.Random(0), [0, 3], play_out, worlds=1)
    assert rolls[0] == rolls[3]


def test_the_worlds_differ_and_the_worse_half_is_dropped_and_a_tie_goes_to_the_earlier():
    tried, deals = [], set()

    def play_out(state, choice, chance):
        tried.append(choice)
        deals.add(tuple(state.piles))
        return choice in "bd"

    assert fittest(VIEW, random.Random(0), "abcd", play_out, worlds=3) == "b"
    assert ([tried.count(choice) for choice in "abcd"], len(deals)) == ([3, 6, 3, 6], 6)
