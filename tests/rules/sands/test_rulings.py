"""The house rules, where the published text is silent."""

import pytest

from game.rules.sands import events
from game.rules.sands.actions import Aim, Boost
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Fate, Phase
from tests.rules.sands.bouts import (
    BOTH,
    FOOT,
    LAUREL,
    SKULL,
    SWORDS,
    Bout,
    declare,
    facing_off,
    pools,
)
from tests.rules.sands.test_source_rules import APART, HIT, MISS, NEXT_TURN, NO_FEET

LAST_DIE = {"dice": (FOOT,)}


def test_a_skull_pays_only_for_step_and_no_action():
    legal = facing_off(
        own={"dice": (SKULL, SKULL), "fatigue": 1}, rival=APART
    ).state.legal_actions()
    assert legal == [declare(Deed.STEP, SKULL), declare(Deed.NO_ACTION, SKULL)]


def test_swords_and_laurel_pays_for_either_half():
    assert facing_off(own={"dice": (BOTH,)}).payments(Deed.BASIC_ATTACK) == [(BOTH,)]
    assert facing_off(own={"dice": (BOTH,)}, rival=APART).payments(Deed.PLAY_TO_CROWD) == [(BOTH,)]


def test_a_gladiator_with_no_dice_passes_and_idling_while_engaged_is_free():
    bout = facing_off().do(Deed.NO_ACTION, SWORDS)
    assert (bout.state.to_act, bout.first.favour) == (0, 1)


def test_a_tie_for_advantage_goes_to_speed_and_then_to_the_dice():
    assert Bout(faces=f"{NO_FEET} 551 4411").state.to_act == 1
    assert Bout("titus", "titus", faces="333333 333333 1111 1111 22 53").state.to_act == 0
    assert Bout("titus", "titus", faces="333333 333333 1111 1111 35").state.to_act == 1


def test_the_sicas_tie_needs_a_success():
    assert not facing_off("titus", "titus").strike(MISS).heard(events.AttackResolved)[0].hit


def test_a_pool_never_falls_below_one_die():
    bout = facing_off(own={"prone": True, "disarmed": True}).strike("1 11111")
    assert bout.rolls(events.Purpose.ATTACK)[0].faces == (1,)


def test_one_laurel_a_side_and_the_attacker_first():
    bout = facing_off(own={"dice": (LAUREL, LAUREL, SWORDS)}, rival={"dice": (LAUREL, LAUREL)})
    assert bout.play(declare(Deed.BASIC_ATTACK, SWORDS)).state.to_act == 0
    assert bout.play(Boost(laurel=True)).state.to_act == 1
    assert bout.play(Boost(laurel=True), "1111 111111").state.phase is Phase.FOLLOWING


@pytest.mark.parametrize(("facing", "dice"), [(2, 5), (3, 5), (4, 5), (5, 3), (0, 3), (1, 3)])
def test_a_shield_guards_only_the_front_and_he_turns_after_the_roll(facing, dice):
    assert facing_off(rival={"facing": facing}).strike("111" + "1" * dice).second.facing == 3


def test_a_step_while_engaged_is_one_hex():
    assert facing_off().do(Deed.STEP, SWORDS).cells() == {(3, 4), (3, 3), (4, 3), (3, 5), (4, 5)}


@pytest.mark.parametrize(
    ("arena", "own", "rival"), [("arena", (9, 4), (10, 4)), ("pillars", (5, 2), (6, 2))]
)
def test_against_a_wall_or_pillar_he_stays_and_defends_once_with_a_die_fewer(arena, own, rival):
    bout = facing_off(own={"at": own, "dice": (SWORDS,) * 3}, rival={"at": rival}, map=arena)
    assert bout.strike(MISS).second.at == bout.hex(*rival)
    assert pools(bout)[1] == "Skill 3 + Parma 2 − Cornered 1"
    bout.second.at, bout.first.at = bout.hex(5), bout.hex(4)
    assert not bout.strike("111 1111").second.cornered


def test_hit_locations():
    struck = {}
    for total in range(2, 13):
        bout = facing_off().strike(f"{HIT} {total // 2}{total - total // 2} 11111")
        struck.setdefault(bout.heard(events.Located)[0].area, []).append(total)
    assert struck == {
        "head": [2, 3, 12],
        "right arm": [4, 5, 11],
        "torso": [7, 9],
        "left leg": [6],
        "left arm": [8],
        "right leg": [10],
    }


@pytest.mark.parametrize(
    ("own", "rival", "expected"),
    [
        (
            {"wounds": {"right arm": 4}},
            {"wounds": {"left arm": 3}},
            ("Skill 3", "Skill 3 + Parma 2"),
        ),
        (
            {"wounds": {"right arm": 5}},
            {"wounds": {"left arm": 4}},
            ("Skill 3 − Wounded arm 1", "Skill 3 + Parma 1"),
        ),
        ({"prone": True}, {"prone": True}, ("Skill 3 − Prone 2", "Skill 3 + Parma 2 − Prone 1")),
        (
            {"disarmed": True},
            {"fatigue": 6},
            ("Skill 3 − Disarmed 2", "Skill 3 + Parma 2 − Weary 2"),
        ),
    ],
)
def test_wounds_and_conditions_take_dice(own, rival, expected):
    assert pools(facing_off(own=own, rival=rival)) == expected


@pytest.mark.parametrize(
    ("area", "before", "faces", "fate"),
    [
        ("torso", 3, "34 41111 444 1", Fate.CONDEMNED),
        ("head", 3, "11 55551", Fate.SLAIN),
        ("left leg", 6, "33 51111 444 1", Fate.CONDEMNED),
    ],
)
def test_wounds_beat_or_kill(area, before, faces, fate):
    state = facing_off(rival={"wounds": {area: before}}).strike(f"{HIT} {faces}").state
    assert (state.outcome.scores, state.fate) == ((1, 0), fate)
    assert area in state.outcome.reason


@pytest.mark.parametrize(
    ("stumble", "left", "disarmed", "prone"),
    [("122", 1, False, False), ("112", 2, True, False), ("111", 2, False, True)],
)
def test_stumbles(stumble, left, disarmed, prone):
    victim = (
        facing_off(rival={"dice": (FOOT, SWORDS)}).strike(f"{HIT} 33 55511 444 {stumble}").second
    )
    assert (victim.dice, victim.disarmed, victim.prone) == ((FOOT, SWORDS)[:left], disarmed, prone)


def test_standing_and_picking_up_cost_a_foot_each():
    bout = facing_off(own={"dice": (FOOT, FOOT, SWORDS), "prone": True, "disarmed": True})
    assert not bout.payments(Deed.STEP)
    assert pools(bout.do(Deed.STAND_UP, FOOT).do(Deed.PICK_UP, FOOT))[0] == "Skill 3"


def test_the_last_hourglass_costs_a_fatigue_and_brings_both_back():
    bout = facing_off(own=LAST_DIE).do(Deed.NO_ACTION, FOOT, faces=NEXT_TURN)
    for left in range(13, -1, -1):
        bout.do(Deed.NO_ACTION, SWORDS, faces="" if left else NEXT_TURN)
    assert (bout.first.fatigue, bout.first.hourglasses, bout.second.fatigue) == (3, 2, 2)


def test_stepping_away_costs_a_fatigue_once_a_turn_and_a_favour_each_time():
    bout = facing_off(own={"dice": (FOOT,) * 4})
    assert bout.do(Deed.STEP, FOOT).go(4, 3).first.fatigue == 0
    bout.do(Deed.STEP, FOOT).go(3, 3).do(Deed.STEP, FOOT).go(1, 3)
    assert (bout.first.fatigue, bout.first.favour) == (1, -1)


@pytest.mark.parametrize(("missio", "fate"), [("441", Fate.SPARED), ("411", Fate.CONDEMNED)])
def test_he_collapses_at_four_times_stamina_and_rolls_for_missio(missio, fate):
    assert (
        not facing_off(own=LAST_DIE, rival={"fatigue": 10})
        .do(Deed.NO_ACTION, FOOT, faces=NEXT_TURN)
        .state.outcome
    )
    bout = facing_off(own=LAST_DIE, rival={"fatigue": 11, "favour": 2})
    state = bout.do(Deed.NO_ACTION, FOOT, faces=missio).state
    assert (state.outcome.scores, state.fate) == ((1, 0), fate)


@pytest.mark.parametrize(
    ("favour", "scores", "missio"), [(0, (1, 0), "1"), (1, (0.5, 0.5), ""), (2, (0, 1), "11")]
)
def test_favour_decides_a_double_collapse_and_the_turn_limit(favour, scores, missio):
    both = facing_off(own=LAST_DIE | {"fatigue": 15}, rival={"fatigue": 11, "favour": favour})
    assert both.do(Deed.NO_ACTION, FOOT, faces=missio).state.outcome.scores == scores
    late = facing_off(own=LAST_DIE, rival={"favour": favour}, turn=12).do(Deed.NO_ACTION, FOOT)
    assert (late.state.outcome.scores, late.state.outcome.limit_reached) == (scores, True)


def test_an_aimed_strike_picks_its_area_with_a_die_fewer_and_a_damage_die_more():
    bout = facing_off(own={"dice": (BOTH,)}).do(Deed.AIMED_STRIKE, BOTH)
    bout.play(Aim(Area.TORSO), "41 11111 411111 444 2", passive=True)
    assert bout.second.wounds[Area.TORSO] == 1


def test_a_feint_meets_a_die_fewer():
    bout = facing_off(own={"dice": (BOTH,)}).do(Deed.FEINT, BOTH, faces="411 1111 33 11111")
    assert [roll.pool.size for roll in bout.heard(events.Rolled) if roll.pool] == [3, 4, 5]


def test_a_shield_charge_fells_without_wounding():
    bout = facing_off("titus", "titus", own={"dice": (BOTH,)})
    bout.do(Deed.SHIELD_CHARGE, BOTH, faces="41111 11111")
    assert (bout.second.prone, bout.first.fatigue) == (True, 1)


def test_he_catches_breath_and_plays_to_the_crowd_only_when_disengaged():
    own = {"dice": (FOOT, LAUREL, LAUREL, SWORDS), "fatigue": 2}
    engaged = facing_off(own=own)
    assert engaged.payments(Deed.CATCH_BREATH) == engaged.payments(Deed.PLAY_TO_CROWD) == []
    bout = facing_off(own=own, rival=APART).do(Deed.CATCH_BREATH, FOOT, LAUREL)
    bout.do(Deed.PLAY_TO_CROWD, LAUREL)
    assert (bout.first.fatigue, bout.first.favour) == (1, 1)


def test_only_the_weary_or_hurt_may_yield():
    assert not facing_off().payments(Deed.YIELD)
    assert facing_off(own={"wounds": {"left leg": 5}}).payments(Deed.YIELD)
    state = facing_off(own={"fatigue": 8}).do(Deed.YIELD, faces="44").state
    assert (state.outcome.scores, state.fate) == ((0, 1), Fate.SPARED)
