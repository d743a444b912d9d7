"""Each hint of The Pits is held against what then happens on the table."""

import itertools
import re
from fractions import Fraction

import pytest

from game import api
from game.ai.pits import advise
from game.rules.dice import percent
from game.rules.log_text import phrases
from game.rules.pits import previews
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move, PlaceShield
from game.rules.pits.arena import SPACES
from game.rules.pits.cards import card_named
from tests.rules.pits.table import NAMES, Table, areas, duel, gladiator, lively_game, suit


def said(state, action):
    line = advise(state.view(state.to_act), action)
    return "".join(phrase.text for phrase in phrases(line, NAMES))


def hint(table):
    return said(table.state, api.make_bot("pits", "champion").choose(table.state.view(0)))


def after(state, action):
    state = state.copy()
    state.apply(action, api.SeededChance(0))
    return state


def onward(state, step):
    moved = after(state, step)
    return {step.place: (), **previews.routes(moved, moved.gladiators[state.to_act])}


def check_claims(state, action, line):
    seat, arena = state.to_act, state.terms.arena
    me = state.gladiators[seat]
    if found := re.search(r": (.*) lies (?:there|(\d+) steps? further on)", line):
        what, routes = found[1], onward(state, action)
        spaces = [to for to in SPACES if to in routes and len(routes[to]) == int(found[2] or 0)]
        blind = range(len(state.gladiators)) if "nobody" in what else [seat]
        if what.startswith("the "):
            assert what[4:] in [card.title for space in spaces for card in state.piles[space]]
        else:
            piles = [state.view(each).piles for each in blind]
            assert any(all(None in seen[space] for seen in piles) for space in spaces)
    if found := re.search(r"can attack (\w+) from there", line):
        assert state.gladiators[NAMES.index(found[1])].place in arena.neighbours[action.place]
    if found := re.search(r"your gate is (\d+) step", line):
        assert len(onward(state, action)[me.gate]) == int(found[1])
    if found := re.search(r"it makes (\d+) of the", line):
        assert after(state, action).gladiators[seat].cards_of(action.card.suit) == int(found[1])
    if isinstance(action, Equip):
        outcome = after(state, action).outcome
        assert ("it wins" in line) == (outcome is not None and not outcome.limit_reached)
    if found := re.search(r"before you can equip the (.*)\.", line):
        assert found[1] in [card.title for card in state.piles[me.place]]


@pytest.mark.parametrize("ask_shield", [False, True])
def test_every_legal_action_gets_one_sentence_whose_claims_hold(ask_shield, sample):
    for seed in range(sample(2, 30)):
        for state in itertools.islice(lively_game(seed, ask_shield=ask_shield), 0, None, 4):
            for action in state.legal_actions()[:8]:
                line = said(state, action)
                assert re.fullmatch(r"[A-Z][^.{}*]{15,130}\.", line)
                check_claims(state, action, line)


def test_an_attacks_chances_are_those_of_every_throw_of_the_dice():
    table, hits, kills = duel("AS", "7H QC", wounds=["left foot"]), 0, 0
    for faces in itertools.product(range(1, 7), repeat=4):
        state = table.state.copy()
        state.apply(Attack(1, 2), api.ScriptedChance(faces))
        kills += state.gladiators[1].deaths
        hits += state.gladiators[1].wounds != table[1].wounds
    hit, kill = (percent(Fraction(ways, 6**4)) for ways in (hits, kills))
    assert said(table.state, Attack(1, 2)) == (
        f"Attack Bob with 2 dice: the chance to hit is {hit}, and to kill {kill}."
    )


def test_it_leads_to_the_last_card_and_says_that_it_wins():
    table = Table(gladiator("d4", suit("H", but="9"), seen="f4"), cards={"f4": "9H"})
    assert (
        hint(table) == "Step right: the 9 of hearts lies 1 step further on, and it wins the match."
    )
    table.move("e4")
    table.move("f4")
    assert hint(table) == "Look here: you must look before you can equip the 9 of hearts."
    table.look()
    assert hint(table) == "Equip the 9 of hearts: it wins the match."


@pytest.mark.parametrize(
    ("worn", "kills", "ending"),
    [("7H", 1, "%; a kill wins the match."), ("2H 3H 7H", 0, "%; a kill drops 3 hearts.")],
)
def test_an_attack_is_told_with_what_is_at_stake(worn, kills, ending):
    assert said(duel("AS", worn, kills=kills).state, Attack(1, 2)).endswith(ending)


def test_near_the_round_limit_a_card_is_told_by_the_count():
    table = Table(gladiator("d4", "2H"), cards={"d4": "3H"}, round=100)
    table.look()
    assert said(table.state, Equip(card_named("3H"))).endswith(
        "it gives you 2 cards of hearts, and the longest suit decides at the round limit."
    )


def test_a_step_is_not_called_safe_where_nobody_is_armed():
    table = Table(gladiator("d4"), gladiator("f4"), roll=3)
    assert all(" lies " in said(table.state, step) for step in table.legal(Move))


def test_it_names_the_rival_whom_a_card_is_kept_from():
    rival = gladiator("g6", suit("S", but="9 10"))
    table = Table(gladiator("b3", "2D 3D"), rival, cards={"b3": "9S"})
    table.look()
    assert said(table.state, Equip(card_named("9S"))) == (
        "Equip the 9 of spades: it keeps a card of spades from Bob, who has 11 of 13."
    )


@pytest.mark.parametrize(("roll", "reaches"), [(3, False), (4, True)])
def test_the_roll_that_a_rival_needs_is_the_least_that_lets_him_attack(roll, reaches):
    table = Table(gladiator("d4"), gladiator("g4", "AD", wounds=["left leg"]))
    assert said(table.state, EndTurn()) == "End your turn: Bob must roll at least 4 to attack you."
    table.end_turn(roll)
    for space in ("f4", "e4"):
        table.state.apply(Move(table.arena.place_named(space)), api.SeededChance(0))
    assert bool(table.legal(Attack)) == reaches


def test_the_shield_is_advised_by_the_chance_that_it_leaves():
    table = Table(gladiator("d4", "KS", cover=["left foot", "left leg"]), gladiator("e4", "AD"))
    assert said(table.state, LiftShield()).endswith("would do more over the neck and chest.")
    table.play(LiftShield())
    assert said(table.state, PlaceShield(areas("head", "neck"))) == (
        "Shield the head and neck: the deadliest attack on you then has a chance of 17% to kill."
    )


def test_tagging_out_and_looking_are_explained():
    table = Table(gladiator("d1", "2H", wounds=["left foot", "right arm"]))
    assert said(table.state, Move(table[0].gate)).endswith("are rid of 2 wounds.")
    assert said(table.state, Look()).endswith(
        "one of 51 that you have not seen, 12 of them hearts."
    )
