import random
from dataclasses import replace

from game import api
from game.ai.bot import at_random
from game.ai.search import Search
from game.rules.pits.actions import Attack, EndTurn, Look

KILLS = Search(
    at_random, lambda state, seat: state.gladiators[seat].kills, budget=400, horizon=0, caution=1
)
SWINGS = [EndTurn(), Attack(1, 1), Attack(1, 3)]


def face_to_face(seed=0, **options):
    position = {"gladiators": [{"at": "d4", "worn": ["AD"]}, {"at": "e4"}]}
    return api.start("pits", chance=api.SeededChance(seed), position=position, **options).view(0)


def test_it_finds_the_only_action_that_can_pay():
    assert KILLS.best(face_to_face(), SWINGS, random.Random(0)) == Attack(1, 3)


def test_a_finished_match_counts_by_its_outcome():
    blind = replace(KILLS, evaluate=lambda state, seat: 0.5)
    assert blind.best(face_to_face(kills=1), SWINGS, random.Random(0)) == Attack(1, 3)


def test_it_falls_back_on_the_first_candidate_when_nothing_tells_them_apart():
    for usual, other in ((Look(), EndTurn()), (EndTurn(), Look())):
        assert KILLS.best(face_to_face(), [usual, other], random.Random(0)) == usual


def test_candidates_meet_the_same_worlds_and_dice_until_the_budget_is_spent():
    met = []

    def evaluate(state, seat):
        met.append((tuple(state.piles), state.roll))
        return 0.5

    def end_turn(view, rng):
        return EndTurn()

    search = Search(end_turn, evaluate, 60, horizon=9, settled=lambda state, _: state.turn == 1)
    view = face_to_face(seed=2)
    search.best(view, [EndTurn(), Look()], random.Random(0))
    assert met[::2] == met[1::2]
    assert len(set(met)) == 60 // 3
    assert view == face_to_face(seed=2)
