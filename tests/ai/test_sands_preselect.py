"""What The Sands preselects for a person."""

from msgspec.structs import replace

from build_scripts.sparring import course_of
from game import api
from game.ai.sands.preselect import preselected, preselected_answer
from game.ai.sands.veteran import veteran
from game.match.launch import prepare
from game.rules.sands.actions import Aim, Boost, KeepRoll, Reroll
from game.rules.sands.answers import answers
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SKULL, SWORDS, declare, facing_off
from tests.rules.sands.test_previews import random_views


def test_it_is_a_whole_and_legal_choice_from_any_seats_view(sample):
    phases = set()
    for view in random_views(sample(8, 200)):
        public, state = replace(view, seat=api.PUBLIC), view.as_state()
        for action in preselected(public):
            assert action in state.legal_actions()
            state.apply(action, api.SeededChance(0))
        assert state.declared is None
        if found := answers(view):
            assert preselected_answer(public) in found
        phases.add(view.phase)
    assert phases >= set(Phase) - {Phase.AIMING}


def test_it_never_yields_where_the_veteran_would():
    view = facing_off(own={"dice": (FOOT,), "fatigue": 15, "favour": 4}).view
    assert api.make_bot("sands", "veteran").choose(view).deed is Deed.YIELD
    assert preselected(view)[0].deed is not Deed.YIELD


def test_an_aimed_strike_comes_with_its_area():
    rival = {"wounds": {"torso": 3}, "fatigue": 6}
    view = facing_off("titus", "titus", own={"dice": (BOTH,)}, rival=rival).view
    assert preselected(view) == (declare(Deed.AIMED_STRIKE, BOTH), Aim(Area.TORSO))


def test_a_man_in_danger_evades_and_spends_all():
    own = {"at": (8, 4), "dice": (SKULL, SWORDS)}
    rival = {"at": (9, 4), "dice": (FOOT, LAUREL), "wounds": {"torso": 3}, "fatigue": 6}
    bout = facing_off("verus", own=own, rival=rival).play(declare(Deed.BASIC_ATTACK, SWORDS))
    defence, boost, _ = preselected_answer(bout.view).actions
    assert (defence.deed, boost) == (Deed.EVADE, Boost(laurel=True, skull=True))


def test_a_poor_reroll_is_taken_against_a_deadly_blow():
    bout = facing_off("verus", "priscus", own={"dice": (BOTH,)})
    bout.first.impetus = 1
    view = bout.do(Deed.AIMED_STRIKE, BOTH).play(Aim(Area.TORSO), "4444 11111").view
    assert api.make_bot("sands", "veteran").choose(view) == KeepRoll()
    assert preselected(view) == (Reroll(1),)


def test_on_terms_it_is_the_judges_choice_unless_that_would_solve_a_trial():
    for view in contract_views():
        ratings = api.rate_actions(view)
        best, usual = max(ratings.values()), api.make_bot("sands", "veteran").choose(view)
        if ratings[usual] < best - 0.06:
            assert ratings[preselected(view)[0]] > best - 0.03
            assert preselected(view, in_trial=True)[0] == usual
            return
    raise AssertionError("the Veteran made no mistake")


def contract_views():
    position = {"terms": {"turns": 4, "goal": "mark", "mark": (5, 3)}}
    for seed in range(20):
        course = course_of("sands", prepare("sands", 2, {}, None, position), [veteran] * 2, seed)
        yield from (state.view(state.to_act) for state, action in course if action)
