"""The terms of booked bouts, and the traits that come with the campaign's gladiators."""

import pytest

from game import api
from game.rules.booking import Fighter
from game.rules.sands import booking, epilogue, previews
from game.rules.sands.actions import Follow
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.orders import ORDERS
from game.rules.sands.situation import Fate
from tests.rules.sands.bouts import (
    BOTH,
    FOOT,
    LAUREL,
    SKULL,
    SWORDS,
    Bout,
    declare,
    facing_off,
    fighter,
    pools,
)

NEXT_TURN = "11111111 111111 111 1111"
PLAIN = Fighter("Rufa", "thraex", 3, 3, 3, 3)


def on_terms(own=None, rival=None, turn=1, **terms):
    """Engaged, with one die left in the turn."""
    gladiators = [{"at": (4, 4), "dice": (SKULL,)} | (own or {}), {"at": (5, 4)} | (rival or {})]
    position = {"gladiators": gladiators, "advantage": 0, "turn": turn}
    return Bout(position=position | {"terms": {"turns": 4} | terms})


def closed(bout, faces=""):
    return bout.do(Deed.NO_ACTION, SKULL, faces=faces).state


def earned(*traits, **given):
    return {"build": fighter("thraex", *traits)} | given


def test_the_target_wins_at_the_end_of_a_turn_for_one_who_leads():
    state = closed(on_terms({"favour": 6}, {"favour": 5}, target=6))
    assert (state.outcome.scores, state.outcome.reason) == ((1, 0), "winning the crowd")
    assert epilogue.epilogue(state) == "{0} won the crowd, 6 to 5."
    for level in (
        on_terms({"favour": 6}, {"favour": 6}, target=6),
        on_terms({"favour": 5}, target=6),
    ):
        assert closed(level, NEXT_TURN).turn == 2


def test_whoever_ends_a_turn_on_the_mark_scores_and_favour_counts_for_nothing():
    terms = {"goal": "mark", "mark": (5, 4)}
    assert closed(on_terms(target=2, **terms), NEXT_TURN).points(1) == 1
    assert closed(on_terms(target=1, **terms)).outcome.reason == "holding the mark"
    assert closed(on_terms({"favour": 9}, turn=4, **terms)).outcome.scores == (0, 1)


def test_the_survivor_wins_at_the_stop_whatever_the_crowd_thinks():
    state = closed(on_terms(rival={"favour": 9}, turn=4, goal="survival"))
    assert (state.outcome.scores, state.outcome.reason) == ((1, 0), "lasting to the trumpet")


def test_fewer_wounds_break_a_tie_only_on_terms():
    level = {"favour": 0, "wounds": {"torso": 1}}
    assert closed(on_terms(level, turn=4)).outcome.scores == (0, 1)
    assert closed(facing_off(own=level | {"dice": (SKULL,)}, turn=12)).outcome.scores == (0.5, 0.5)


@pytest.mark.parametrize(
    ("to_the_death", "staunching", "fate", "crowd"),
    [(True, "", Fate.SLAIN, -1), (False, "111", None, 0)],
)
def test_nobody_dies_unless_the_bout_is_to_the_death(to_the_death, staunching, fate, crowd):
    bout = on_terms({"dice": (SWORDS,)}, to_the_death=to_the_death)
    state = bout.strike(f"444 11111 34 4444444 {staunching}").state
    assert state.fate is fate
    assert booking.fates(state.outcome) == [(0, 0), (1, crowd)]


def test_the_stubborn_stay_up_once_and_the_forecast_knows_it():
    bout = facing_off(rival=earned("stubborn"))
    (offer,) = [each for each in previews.offers(bout.view) if each.deed is Deed.BASIC_ATTACK]
    assert offer.matchup.forecast.finish == 0
    bout.strike("444 11111 34 4444444 444 444")
    assert (bout.second.wounds[Area.TORSO], bout.second.stubborn, bout.state.outcome) == (
        3,
        0,
        None,
    )
    assert any("Stubborn" in line for line in bout.log)


def test_a_reckless_press_gains_two_dice_and_costs_one_in_the_next_defence():
    bout = facing_off(
        own=earned("reckless", dice=(FOOT, SWORDS, SWORDS)), rival={"dice": (SWORDS,)}
    )
    bout.strike("111 11111").play(Follow())
    assert pools(bout)[0] == "Skill 3 + Impetus 2"
    bout.do(Deed.BASIC_ATTACK, FOOT, SWORDS, faces="11111 11111").play(Follow())
    assert pools(bout)[1] == "Skill 3 + Parma 2 − Exposed 1"


def test_the_cunning_and_the_vengeful_have_another_way_to_pay():
    own, rival = earned("cunning", dice=(FOOT, SWORDS, BOTH)), earned("vengeful", dice=(LAUREL,))
    bout = facing_off(own=own, rival=rival)
    assert bout.payments(Deed.FEINT)[:2] == [(BOTH,), (FOOT, SWORDS)]
    assert bout.play(declare(Deed.BASIC_ATTACK, SWORDS)).payments(Deed.COUNTER) == [(LAUREL,)]


def test_the_quick_roll_more_and_slow_starters_fewer_in_the_first_turn():
    def dice(turn):
        position = {"gladiators": [earned("quick"), earned("slow_starter")], "turn": turn}
        return [len(each.dice) for each in api.start("sands", position=position).gladiators]

    assert (dice(1), dice(2)) == ([5, 2], [5, 4])


def test_a_hurt_and_famous_fighter_enters_as_his_sheet_says():
    hurt = Fighter("Rufa", "thraex", 3, 3, 3, 3, fame=20, traits=("lucky", "beast_wise"), hurt=2)
    own = api.start("sands", position=booking.exhibition(hurt, PLAIN).position).gladiators[0]
    sheet = booking.sheet(hurt)
    assert [score for _, score in sheet.figures] == list(own.profile.build.attributes.values())
    assert ("Unfit", "begins with 2 wounds, 2 fatigue") in sheet.lines
    assert (own.wounds_taken, own.fatigue, own.favour, own.lucky) == (2, 2, 1, 1)


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ({"terms": {"turns": 3, "goal": "mark"}}, "go together"),
        ({"terms": {"turns": 3, "goal": "mark", "mark": (0, 0)}}, "no sand"),
        ({"terms": {"turns": 3, "goal": "survival", "target": 2}}, "no target"),
        ({"gladiators": [earned("winged")]}, "no trait 'winged'"),
        ({"gladiators": [{"build": fighter(stamina=9)}]}, "Stamina runs from 1 to 5"),
    ],
)
def test_impossible_terms_and_builds_are_told_why(position, fault):
    with pytest.raises(api.SetupError, match=fault):
        api.start("sands", position=position)


def test_no_standing_order_walks_a_gladiator_off_the_mark():
    def ordered(mark):
        bout = on_terms({"dice": (FOOT, SWORDS, SWORDS)}, goal="mark", mark=mark)
        view = bout.strike("111 11111").view
        return {order.answer(view) for order in ORDERS}

    assert ordered((4, 4)) == {None}
    assert Follow() in ordered((5, 4))
