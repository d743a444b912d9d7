"""What The Sands preselects for a person."""

from msgspec.structs import replace

from game import api
from game.ai.sands.preselect import preselected, preselected_answer
from game.rules.sands.actions import Aim, Boost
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
