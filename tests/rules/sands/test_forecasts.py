"""Forecasts, wound tracks, whole answers and summaries agree with what the rules then do."""

import itertools
import statistics
from fractions import Fraction

import pytest

from game import api
from game.rules.sands import events
from game.rules.sands.actions import Aim, Boost, KeepRoll, Reroll
from game.rules.sands.answers import answers, is_defender_asked
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.forecast import Forecast
from game.rules.sands.odds import hit_chance
from game.rules.sands.situation import Phase
from game.rules.sands.summaries import summary_of
from game.rules.sands.tracks import Slot, track
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SKULL, SWORDS, declare, facing_off, fighter
from tests.rules.sands.test_previews import PLAIN, STRIKE, assert_share, offer_named, random_views
from tests.rules.sands.test_published_turn import replayed

HURT = {"wounds": {"torso": 2, "head": 3, "left leg": 5}, "fatigue": 6, "dice": (FOOT,)}
DEFEND, EVADE = declare(Deed.STANDARD_DEFENCE), declare(Deed.EVADE, FOOT)


def assert_comes_true(foretold, state, actions, trials):
    chance, hits, wounds, ended = api.SeededChance(1), 0, [], 0
    for _ in range(trials):
        heard, bout = [], state.copy()
        for action in actions:
            bout.apply(action, chance, heard.append)
        hits += next(each.hit for each in heard if isinstance(each, events.AttackResolved))
        wounds.append(sum(each.wounds for each in heard if isinstance(each, events.Wounded)))
        ended += bout.outcome is not None
    assert_share(hits, trials, foretold.hit)
    assert_share(ended, trials, foretold.finish)
    error = statistics.pstdev(wounds) / trials**0.5
    assert statistics.fmean(wounds) == pytest.approx(foretold.wounds, abs=4 * error)


@pytest.mark.parametrize(
    ("armatura", "name", "aim", "defence"),
    [
        ("thraex", "Basic Attack", [], DEFEND),
        ("thraex", "Feint", [], EVADE),
        ("murmillo", "Shield Charge", [], EVADE),
        ("retiarius", "Aimed Strike", [Aim(Area.HEAD)], DEFEND),
    ],
)
def test_wounds_and_the_chance_of_an_end_come_true(armatura, name, aim, defence, sample):
    bout = facing_off(fighter(armatura), PLAIN, own={"dice": (SWORDS, BOTH)}, rival=HURT)
    offer = offer_named(bout, name)
    assert offer.matchup.evaded.hit < offer.matchup.hit
    foretold = offer.matchup.evaded if defence == EVADE else offer.matchup.forecast
    assert_comes_true(foretold, bout.state, [offer.actions[0], *aim, defence], sample(2000, 40_000))


def test_a_rerolls_forecast_keeps_the_other_sides_dice(sample):
    bout = facing_off("titus", "marcus", rival={"wounds": {"torso": 4}}).play(STRIKE, "441 444111")
    assert offer_named(bout, "Let It Stand").matchup.forecast == (0, 0, 0)
    foretold = offer_named(bout, "Unlucky").matchup.forecast
    assert_comes_true(foretold, bout.state, [Reroll(1)], sample(2000, 40_000))


def test_a_forecast_is_exact():
    """One die against one hits a quarter of the time, and rolls Strength 2 and its one success."""
    netman = fighter("retiarius", strength=2)
    own, rival = {"dice": (BOTH, SKULL), "prone": True}, {"fatigue": 6, "wounds": {"torso": 2}}
    bout = facing_off(netman, netman, own=own, rival=rival)
    found = offer_named(bout, "Basic Attack").matchup
    on_the_armoured_arm, on_the_torso = Fraction(5, 36), Fraction(10, 36)
    wounds = 3 * (on_the_armoured_arm / 3 + (1 - on_the_armoured_arm) / 2)
    assert found.forecast == Forecast(Fraction(1, 4), wounds / 4, on_the_torso / 2 / 4)
    assert found.evaded is None


def test_each_area_of_an_aimed_strike_has_its_own_forecast_and_its_card_has_the_deadliest():
    bout = facing_off("titus", PLAIN, own={"dice": (BOTH,)}, rival=HURT)
    card = offer_named(bout, "Aimed Strike").matchup.forecast
    bout.play(declare(Deed.AIMED_STRIKE, BOTH))
    head, arm = (offer_named(bout, area).matchup.forecast for area in ("Head", "Left arm"))
    assert card == head
    assert (arm.hit, arm.finish) == (head.hit, 0)


@pytest.mark.parametrize(
    ("armatura", "name"), [("retiarius", "Cast Net"), ("secutor", "Shield Charge")]
)
def test_what_cannot_wound_promises_no_wounds(armatura, name):
    bout = facing_off(fighter(armatura), own={"dice": (BOTH,)}, rival=HURT)
    hit, *harm = offer_named(bout, name).matchup.forecast
    assert hit > 0 and harm == [0, 0]


@pytest.mark.parametrize(
    ("area", "location"), [(Area.TORSO, "34"), (Area.RIGHT_ARM, "22"), (Area.LEFT_LEG, "33")]
)
def test_each_slot_of_a_track_does_what_it_says(area, location):
    slots = track(facing_off().second, area).slots
    for before, slot in enumerate(slots):
        bout = facing_off(rival={"wounds": {area: before}})
        bout.strike(f"411 11111 {location} 61111 444 2")
        after, (wounded,) = track(bout.second, area), bout.heard(events.Wounded)
        assert (after.wounds, after.left) == (before + 1, len(slots) - before - 1)
        beaten = bout.state.outcome is not None
        assert slot is (
            Slot.BEATS if beaten else Slot.TELLS if wounded.began_to_tell else Slot.BORNE
        )
    assert bout.state.outcome


def test_a_track_in_words():
    titus = facing_off().second
    assert [track(titus, area).text for area in (Area.HEAD, Area.LEFT_LEG)] == [
        "Beaten at 4 wounds.",
        "At 4 wounds they tell: Speed −1. Beaten at 7.",
    ]


def test_the_answers_are_every_defence_with_every_boost_and_every_hex():
    own, rival = {"dice": (SKULL, LAUREL, SWORDS)}, {"dice": (FOOT, LAUREL, BOTH)}
    found = answers(facing_off(own=own, rival=rival).play(STRIKE).view)
    deeds = [answer.defence.deed for answer in found]
    assert deeds == [Deed.STANDARD_DEFENCE] * 4 + [Deed.EVADE] * 12 + [Deed.COUNTER] * 4
    assert len({answer.actions for answer in found}) == 20
    assert found[0].actions == (DEFEND, Boost())
    assert all(answer.at_worst.hit > answer.matchup.hit for answer in found)


def play_out(view, answer, all_in):
    """The defender's part of the attack, and the attack as it was rolled."""
    state, chance, heard, played = view.as_state(), api.SeededChance(view.decision), [], []
    while not any(isinstance(event, events.AttackResolved) for event in heard) or (
        state.phase is Phase.RETREATING and state.advantage == view.advantage and not state.outcome
    ):
        legal = state.legal_actions()
        if action := answer.action_at(state):
            played.append(action)
        elif state.phase is Phase.REROLLING:
            action = KeepRoll()
        else:
            assert not is_defender_asked(state) or all_in
            action = legal[-1] if all_in and not is_defender_asked(state) else Boost()
        assert action in legal
        state.apply(action, chance, heard.append)
    pools = [event.pool for event in heard if isinstance(event, events.Rolled)][:2]
    return tuple(played), pools, state.outcome


def test_every_answer_plays_out_with_no_further_question_and_rolls_its_pools(sample):
    lengths = set()
    for view in random_views(sample(8, 200)):
        found = answers(view)
        before_the_roll = view.phase in (Phase.DEFENDING, Phase.BOOSTING)
        asked = view.legal_actions() if before_the_roll and is_defender_asked(view) else []
        assert list(dict.fromkeys(answer.actions[0] for answer in found)) == asked
        for answer, all_in in itertools.product(found, (False, True)):
            played, (attack, defence), ended = play_out(view, answer, all_in)
            assert played == answer.actions[: len(played) if ended else None]
            if all_in:
                odds = hit_chance(attack.size, defence.size, answer.matchup.wins_ties)
                assert odds == answer.at_worst.hit
            else:
                assert (attack, defence) == (answer.matchup.attack, answer.matchup.defence)
            lengths.add(len(played))
    assert lengths == {1, 2, 3}


def test_the_summaries_of_the_published_turn():
    heard = replayed().events
    starts = [n for n, event in enumerate(heard) if isinstance(event, events.AttackBegan)]
    assert summary_of(heard[: starts[0]]) is None
    found = [summary_of(heard[:end]) for end in [*starts[1:], len(heard)]]
    assert [(summary.seat, summary.text) for summary in found] == [
        (1, "Fended off, pushed back"),
        (1, "2 wounds to the left leg, bleeding, pushed back"),
        (1, "Fended off, countered"),
        (0, "3 wounds to the right leg, bleeding, pushed back"),
        (0, "Fended off, pushed back"),
        (0, "No wound to the left arm, pushed back"),
    ]


@pytest.mark.parametrize(
    ("rival", "faces", "text"),
    [
        (
            {},
            "33 55551 444 1122",
            "4 wounds to the left leg (Speed −1), bleeding, disarmed, pushed back",
        ),
        (
            {"dice": (SWORDS,)},
            "33 51111 444 1",
            "1 wound to the left leg, an Arena Die lost, pushed back",
        ),
        ({}, "33 51111 444 1", "1 wound to the left leg, pushed back"),
        ({"wounds": {"torso": 3}}, "34 41111 444 1", "1 wound to the torso, beaten"),
        ({"wounds": {"head": 3}}, "11 55551", "4 wounds to the head, slain"),
    ],
)
def test_a_summary_names_all_that_a_hit_did(rival, faces, text):
    assert summary_of(facing_off(rival=rival).strike(f"411 11111 {faces}").events).text == text


def test_a_summary_of_a_charge_at_the_wall_and_of_a_net():
    bout = facing_off(
        "titus", "titus", own={"at": (9, 4), "dice": (BOTH, SKULL)}, rival={"at": (10, 4)}
    )
    bout.do(Deed.SHIELD_CHARGE, BOTH, faces="41111 11111")
    assert summary_of(bout.events).text == "Knocked prone, cornered"
    bout = facing_off(fighter("retiarius"), rival={"at": (6, 4)})
    assert summary_of(bout.do(Deed.CAST_NET, SWORDS, faces="41111 111").events).text == "Entangled"
