"""What the table says before a choice agrees with what the rules then allow."""

import pytest

from game import api
from game.rules.pits import previews
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move, Threaten
from game.rules.pits.cards import SHIELD, WEAPON
from game.rules.pits.situation import Phase
from tests.rules.pits.table import Table, gladiator, lively_game

REFUSALS = {
    Look: previews.why_no_look,
    Equip: previews.why_no_equip,
    (Attack, Threaten): previews.why_no_attack,
    LiftShield: previews.why_no_shield_move,
}

# The telling words of each reason, and what must be so for it to be true.
TRUE_WHEN = {
    "placed first": lambda view, me: view.phase is Phase.PLACING,
    "declared": lambda view, me: view.phase is Phase.AIMING,
    "stays in a gate": lambda view, me: me.in_gate,
    "No actions": lambda view, me: view.points == 0,
    "already looked": lambda view, me: me.has_looked,
    "No card lies": lambda view, me: not view.piles[me.place],
    "Look at the card": lambda view, me: Look() in view.legal_actions(),
    "need a weapon": lambda view, me: not me.worn(WEAPON),
    "both wounded": lambda view, me: {"right arm", "right shoulder"} <= set(map(str, me.wounds)),
    "only blue die": lambda view, me: str(me.worn(WEAPON)) == "AC" and me.wounds,
    "beside you": lambda view, me: (
        not any(rival.place in view.terms.arena.neighbours[me.place] for rival in view.gladiators)
    ),
    "shield useless": lambda view, me: me.worn(SHIELD) and me.wounds and not me.cover,
    "Equip a King": lambda view, me: not me.worn(SHIELD),
    "when you are attacked": lambda view, me: view.terms.ask_shield,
    "once a turn": lambda view, me: view.shield_moved,
}


def states(games):
    for seed in range(games):
        yield from lively_game(seed, ask_shield=seed % 2 == 1)


def test_whatever_is_refused_has_a_true_reason(sample):
    crippled = [
        Table(gladiator("d4", "AD KD", ["right arm", "right shoulder"])).state,
        Table(gladiator("d4", "AC KC", ["right arm", "left arm"])).state,
    ]
    given = set()
    for source in (crippled, states(sample(6, 100))):
        for state in source:
            view = state.view(state.turn)
            for kind, why_not in REFUSALS.items():
                if not any(isinstance(action, kind) for action in state.legal_actions()):
                    (words,) = [words for words in TRUE_WHEN if words in why_not(view)]
                    assert TRUE_WHEN[words](view, view.gladiators[view.turn]), words
                    given.add(words)
    assert given == set(TRUE_WHEN)


def test_he_is_busy_exactly_when_he_may_not_end_his_turn(sample):
    for state in states(sample(3, 60)):
        view, free = state.view(state.turn), EndTurn() in state.legal_actions()
        assert (previews.why_busy(view) is None) == free
        assert (previews.why_no_action(view) is None) == (free and view.points > 0)


def test_routes_reach_what_legal_moves_reach_in_as_few_steps(sample):
    for state in states(sample(3, 30)):
        if state.phase is Phase.ACTING and state.decision % 13 == 0:
            view = state.view(state.turn)
            routes = previews.routes(view, view.gladiators[view.turn])
            assert {place: len(route) for place, route in routes.items()} == walked(state)
            for place, route in routes.items():
                walker = state
                for step in route:
                    walker = moved(walker, Move(step))
                assert route[-1] == place


def moved(state, move):
    after = state.copy()
    after.points = 99
    assert move in after.legal_actions()
    after.apply(move, api.SeededChance(0))
    return after


def walked(state):
    """The fewest moves to each place, found by making them."""
    mover = state.gladiators[state.turn]
    start = state.copy()
    start.points = 99
    steps, frontier = {mover.place: 0}, [(start, 0)]
    for here, distance in frontier:
        for move in here.legal_actions():
            if isinstance(move, Move) and move.place not in steps:
                steps[move.place] = distance + 1
                if move.place != mover.gate:
                    frontier.append((moved(here, move), distance + 1))
    del steps[mover.place]
    return steps


@pytest.mark.parametrize(("rival", "steps"), [("f6", 2), ("d4", 4)])
def test_a_route_goes_round_a_rival(rival, steps):
    table = Table(gladiator("c4"), gladiator(rival))
    assert len(previews.routes(table.state, table[0])[table.arena.place_named("e4")]) == steps
