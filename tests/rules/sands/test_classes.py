"""What each class and each trait changes."""

import pytest

from game.rules.sands import events
from game.rules.sands.actions import Reroll
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SWORDS, declare, facing_off, fighter, pools

TWO_AWAY = {"at": (6, 4)}


@pytest.mark.parametrize(
    ("armatura", "thresholds"),
    [
        ("murmillo", "545645"),
        ("thraex", "545455"),
        ("hoplomachus", "545455"),
        ("retiarius", "444544"),
        ("secutor", "545645"),
        ("provocator", "555645"),
    ],
)
def test_armour_of_head_torso_arms_and_legs(armatura, thresholds):
    profile = facing_off(fighter(armatura)).first.profile
    assert "".join(str(profile.wounded_on(area)) for area in Area) == thresholds


def test_the_murmillos_charge_also_wounds():
    bout = facing_off(fighter("murmillo"), own={"dice": (BOTH,)})
    bout.do(Deed.SHIELD_CHARGE, BOTH, faces="411111 11111 33 5111 444 2")
    assert (bout.second.prone, bout.second.wounds[Area.LEFT_LEG]) == (True, 1)


def test_the_hoplomachus_lunges_from_two_hexes_beyond_any_counter():
    assert not facing_off(fighter("retiarius"), rival=TWO_AWAY).payments(Deed.LUNGE)
    bout = facing_off(fighter("hoplomachus"), rival=TWO_AWAY | {"dice": (FOOT, BOTH)})
    assert not bout.play(declare(Deed.LUNGE, SWORDS)).payments(Deed.COUNTER)
    bout.play(declare(Deed.STANDARD_DEFENCE), "1111 11111")
    assert (bout.second.at, bout.state.to_act, bout.state.phase) == (bout.hex(6), 1, Phase.ACTING)


def test_a_pillar_stops_a_lunge():
    bout = facing_off(
        fighter("hoplomachus"), own={"at": (2, 2)}, rival={"at": (4, 2)}, map="pillars"
    )
    assert not bout.payments(Deed.LUNGE)


def test_the_net_entangles_until_he_breaks_free():
    bout = facing_off(fighter("retiarius"), rival=TWO_AWAY | {"dice": (FOOT,) * 3})
    bout.do(Deed.CAST_NET, SWORDS, faces="41111 111")
    assert bout.second.entangled
    assert not bout.payments(Deed.STEP)
    assert bout.do(Deed.BREAK_FREE, FOOT, faces="411").second.entangled
    assert not bout.payments(Deed.CAST_NET)
    bout.do(Deed.NO_ACTION, SWORDS).do(Deed.BREAK_FREE, FOOT, faces="441")
    assert (bout.second.entangled, bout.first.net_at) == (False, bout.hex(6))


def test_the_entangled_fight_with_fewer_dice():
    netman = fighter("retiarius")
    bout = facing_off(netman, netman, own={"entangled": True}, rival={"entangled": True})
    assert pools(bout) == ("Skill 3 − Entangled 1", "Skill 3 − Entangled 2")


def test_a_missed_net_is_recovered_from_beside_it():
    bout = facing_off(fighter("retiarius"), own={"dice": (FOOT,) * 3 + (SWORDS,)}, rival=TWO_AWAY)
    assert not bout.do(Deed.CAST_NET, SWORDS, faces="11111 111").payments(Deed.RECOVER_NET)
    assert bout.do(Deed.STEP, FOOT).go(5).do(Deed.RECOVER_NET, FOOT).first.holds_net


def test_the_secutors_step_attack_costs_no_fatigue():
    bout = facing_off(fighter("secutor"), own={"dice": (FOOT, SWORDS)}, rival=TWO_AWAY)
    assert bout.do(Deed.STEP_ATTACK, FOOT, SWORDS).first.fatigue == 0


@pytest.mark.parametrize(("armatura", "ways"), [("provocator", [(SWORDS,)]), ("secutor", [])])
def test_the_provocator_counters_with_plain_swords(armatura, ways):
    bout = facing_off(second=fighter(armatura), rival={"dice": (FOOT, SWORDS)})
    assert bout.play(declare(Deed.BASIC_ATTACK, SWORDS)).payments(Deed.COUNTER) == ways


def test_lucky_rerolls_his_own_dice_once():
    bout = facing_off("titus", fighter("thraex", "lucky"))
    bout.play(declare(Deed.BASIC_ATTACK, SWORDS), "411 11111").play(Reroll(1), "44111")
    assert (bout.heard(events.AttackResolved)[0].hit, bout.second.lucky) == (False, 0)


def test_unlucky_also_rerolls_a_defence():
    bout = facing_off("titus", "marcus").play(declare(Deed.BASIC_ATTACK, SWORDS), "411 444444")
    assert bout.play(Reroll(1), "111111 33 1111").heard(events.AttackResolved)[0].hit


def test_brutal_rolls_one_more_damage_die():
    bout = facing_off(fighter("thraex", "brutal")).strike("411 11111 33 11111")
    assert str(bout.rolls(events.Purpose.DAMAGE)[0].pool) == "Strength 3 + Successes 1 + Brutal 1"


def test_scarred_rolls_one_more_die_against_bleeding():
    bout = facing_off(second=fighter("thraex", "scarred")).strike("411 11111 33 51111 1114 2")
    assert bout.second.bleeding == 0


def test_sure_footed_ignores_the_first_one():
    bout = facing_off(second=fighter("thraex", "sure_footed")).strike("411 11111 33 55111 444 11")
    assert bout.heard(events.Stumbled)[0].mishap is events.Mishap.LOST_DIE


@pytest.mark.parametrize(
    ("trait", "weary", "collapse"), [("tireless", 7, 13), ("short_winded", 5, 11)]
)
def test_endurance_moves_weariness_and_collapse(trait, weary, collapse):
    sheets = [facing_off(fighter("thraex", trait), own={"fatigue": n}).first for n in range(15)]
    assert [sheet.weary for sheet in sheets].index(True) == weary
    assert [sheet.exhausted for sheet in sheets].index(True) == collapse


def test_a_showman_earns_two_favour():
    bout = facing_off(fighter("thraex", "showman"), own={"dice": (LAUREL, LAUREL)}, rival=TWO_AWAY)
    assert bout.do(Deed.PLAY_TO_CROWD, LAUREL).first.favour == 2
