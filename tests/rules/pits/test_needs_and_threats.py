"""What a table counts for a player: who can reach him, and what he still needs."""

import random

from msgspec.structs import replace

from game import api
from game.rules.pits import needs, previews
from game.rules.pits.actions import Attack, Move
from game.rules.pits.arena import SPACES
from game.rules.pits.cards import Suit, card_named


def can_attack(state, seat, target, roll):
    """By playing out every walk that the roll pays for."""
    start = state.copy()
    start.turn = start.to_act = seat
    start.points = roll - start.gladiators[seat].points_lost()
    frontier, seen = [start] * (start.points > 0), set()
    for each in frontier:
        if Attack(target, 1) in each.legal_actions():
            return True
        for move in each.legal_actions() if each.points > 1 else ():
            if isinstance(move, Move) and move.place in SPACES and move not in seen:
                seen.add(move)
                frontier.append(after := each.copy())
                after.apply(move, api.SeededChance(0))
    return False


def test_a_threat_is_the_least_roll_that_lets_a_rival_attack(sample):
    rng, found = random.Random(0), set()
    armed = [{}, {"worn": ["AC"]}, {"worn": ["AS"]}, {"worn": ["AH"]}]
    for _ in range(sample(30, 600)):
        arena = rng.choice(["amphitheatre", "colonnade"])
        state = api.start("pits", 4, api.SeededChance(0), map=arena, position={"gladiators": armed})
        *places, there = rng.sample(SPACES, 5)
        for seat, place in enumerate(places):
            if rng.random() < 0.8:
                lame = frozenset(rng.sample([2, 3, 4], rng.randrange(2)))
                state.gladiators[seat] = replace(state.gladiators[seat], place=place, wounds=lame)
        told = previews.threats(state, 0, there)
        state.gladiators[0] = replace(state.gladiators[0], place=there)
        for seat in (1, 2, 3):
            least = next((r for r in range(1, 7) if can_attack(state, seat, 0, r)), None)
            assert told.get(seat) == least
            found.add(least)
    assert found == {None, 1, 2, 3, 4, 5, 6}


def wearing(*signs):
    state = api.start("pits", position={"gladiators": [{"worn": signs}]}, short=True)
    return state.terms, state.gladiators[0]


def test_a_sixth_piece_of_armour_is_not_needed_in_the_short_game():
    terms, me = wearing("2H", "3H", "4H", "5H", "6H", "AD")
    assert needs.lack(terms, me, Suit.HEARTS) == (True, True, 0)
    needed = {s: needs.change(terms, me, card_named(s)).is_needed for s in ("7H", "AH", "KH", "KD")}
    assert needed == {"7H": False, "AH": True, "KH": True, "KD": False}


def test_better_gear_is_a_gain_unless_it_costs_a_card_of_his_suit():
    terms, me = wearing("2C", "3C", "7S")
    gains = {s: needs.change(terms, me, card_named(s)).is_gain for s in ("2D", "7D", "7C", "QS")}
    assert gains == {"2D": False, "7D": True, "7C": True, "QS": True}
    assert needs.best_of(terms, me, map(card_named, ("2D", "7D", "9C"))).card == card_named("9C")
