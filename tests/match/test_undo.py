"""Undo is free until a roll, a reveal or another seat's choice."""

import pytest

from game import api
from game.storage.record import How
from tests.match.matches import every_game, new_match, play_on, random_decisions, reloaded

ARMED = [{"at": "d5", "worn": ["AD", "KD"]}, {"at": "e5", "worn": ["KC"]}]


def duel(**setup):
    """Seed 0 gives the first seat six actions."""
    return new_match("pits", seed=0, position={"gladiators": ARMED, "cards": {"d5": "7H"}}, **setup)


def play(match, *beginnings, how=How.CHOSEN):
    for beginning in beginnings:
        legal = match.view(match.to_act).legal_actions()
        match.play(next(action for action in legal if str(action).startswith(beginning)), how)
    return match


def test_inputs_are_taken_back_one_at_a_time_and_a_walk_is_one(home):
    match = duel()
    start = match.snapshot
    after_shield = play(play(match, "lift"), "shield", how=How.CONTINUED).snapshot
    match = reloaded(play(play(match, "move"), "move", "move", how=How.CONTINUED), home)
    match.undo()
    assert match.snapshot == after_shield
    match.undo()
    assert match.snapshot == start
    assert match.why_no_undo() == "There is no move to take back."


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["end turn"], "Dice have been rolled"),
        (["attack"], "Dice have been rolled"),
        (["look"], "revealed something"),
        (["look", "equip"], "revealed something"),
    ],
)
def test_a_roll_or_a_reveal_stands(moves, reason):
    match = play(duel(), *moves)
    with pytest.raises(api.IllegalActionError, match=reason):
        match.undo()
    assert match.decision == len(moves)


def test_a_move_after_a_reveal_can_be_taken_back_but_not_the_reveal():
    match = play(duel(), "look", "move")
    match.undo()
    assert "revealed" in match.why_no_undo()


def test_the_computers_choice_stands():
    match = play(duel(seats=("human", "veteran"), ask_shield=True), "threaten")
    assert match.why_no_undo() is None
    assert "Another player has chosen" in play(match, "shield").why_no_undo()


def test_a_rivals_standing_order_is_his_choice():
    match = duel(ask_shield=True)
    match.set_order(1, "keep_shield", True)
    assert play(match, "threaten").play_automatic()
    assert "Another player has chosen" in match.why_no_undo()


def test_a_person_takes_back_his_own_reaction_but_not_what_provoked_it(home):
    match = play(duel(ask_shield=True), "threaten", "shield")
    match.undo()
    assert match.to_act == 1
    assert "Another player has chosen" in reloaded(match, home).why_no_undo()


def test_a_concession_stands():
    match = new_match("pits", seats=("human",) * 3)
    match.concede(2)
    assert "concession" in match.why_no_undo()


@every_game
def test_undoing_whatever_can_be_undone_changes_neither_the_match_nor_its_dice(game, sample):
    undone = 0
    for seed in range(sample(3, 15)):
        plain, dithering = (random_decisions(game, seed, most=150) for _ in range(2))
        for match, twin in zip(plain, dithering, strict=True):
            assert (twin.snapshot, twin.steps) == (match.snapshot, match.steps)
            assert (twin.transcript, twin.beats) == (match.transcript, match.beats)
            if twin.why_no_undo() is None:
                move = twin.steps[-1].move
                twin.undo()
                twin.play(twin.action_named(move))
                undone += 1
    assert undone


@every_game
def test_a_finished_match_cannot_be_undone(game):
    assert play_on(new_match(game)).why_no_undo() == "The match is over."
