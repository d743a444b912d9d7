"""The fifteen rules of the published game. Marcus attacks with 3 dice, and Titus defends with 5."""

import pytest

from game.rules.sands import events
from game.rules.sands.actions import Boost, Follow, KeepRoll, Relent, Reroll, Stay
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase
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
)

MISS = "111 11111"
HIT = "411 11111"
NO_FEET = "33333333 333333"
NEXT_TURN = f"{NO_FEET} 111 1111"
APART = {"at": (8, 4)}


def test_1_the_pair_start_five_empty_hexes_apart():
    assert Bout(faces=NEXT_TURN).state.gap == 6


def test_1_each_four_or_more_is_a_success():
    (result,) = facing_off().strike("346 23456").heard(events.AttackResolved)
    assert (result.attack_successes, result.defence_successes) == (2, 3)


def test_2_each_rolls_twice_his_prowess_in_arena_dice():
    bout = Bout(faces="12345666 123456 111 1111")
    assert bout.first.dice == (SKULL, SKULL, SKULL, FOOT, FOOT, LAUREL, SWORDS, BOTH)
    assert bout.second.dice == (SKULL, FOOT, FOOT, LAUREL, SWORDS, BOTH)


@pytest.mark.parametrize(
    ("faces", "holder"),
    [(f"{NO_FEET} 555 4411", 0), (f"{NO_FEET} 551 4441", 1), ("11333333 333333 551 4441", 0)],
)
def test_3_advantage_goes_to_speed_successes_plus_feet(faces, holder):
    assert Bout(faces=faces).state.to_act == holder


def test_3_advantage_passes_after_an_action_or_an_unpressed_attack():
    def bout():
        return facing_off(own={"dice": (FOOT, SWORDS, SWORDS)}, rival={"dice": (SWORDS,)})

    assert bout().do(Deed.NO_ACTION, FOOT).state.to_act == 1
    assert bout().strike(MISS).play(Follow()).play(Relent()).state.to_act == 1
    assert Relent() not in bout().state.legal_actions()


def test_4_a_step_takes_any_symbol_and_goes_up_to_speed():
    dice = (SKULL, FOOT, LAUREL, SWORDS, BOTH)
    bout = facing_off(own={"dice": dice}, rival={"at": (10, 4)})
    assert bout.payments(Deed.STEP) == [(symbol,) for symbol in dice]
    cells = bout.do(Deed.STEP, SKULL).cells()
    assert (7, 4) in cells
    assert (8, 4) not in cells


def test_4_a_step_stops_on_becoming_engaged():
    cells = facing_off(rival={"at": (6, 4)}).do(Deed.STEP, SWORDS).cells()
    assert {(5, 4), (5, 3)} <= cells
    assert not {(6, 4), (6, 3), (7, 4)} & cells


def test_4_a_step_attack_costs_foot_swords_and_a_fatigue():
    bout = facing_off(own={"dice": (FOOT, SWORDS, SWORDS)}, rival=APART)
    assert bout.payments(Deed.STEP_ATTACK) == [(FOOT, SWORDS)]
    assert not bout.payments(Deed.BASIC_ATTACK)
    bout.do(Deed.STEP_ATTACK, FOOT, SWORDS).go(7, faces=MISS)
    assert (bout.first.at, bout.first.fatigue, bout.first.dice) == (bout.hex(7), 1, (SWORDS,))


def test_4_an_offhand_strike_gives_the_next_attack_one_die():
    bout = facing_off(own={"dice": (SWORDS,) * 3 + (BOTH,)})
    assert bout.payments(Deed.OFFHAND_STRIKE) == [(BOTH,)]
    bout.do(Deed.OFFHAND_STRIKE, BOTH, faces=MISS).play(Follow())
    bout.strike("1111 11111").play(Follow()).strike(MISS)
    assert [roll.pool.size for roll in bout.rolls(events.Purpose.ATTACK)] == [3, 4, 3]


def test_4_no_action_earns_disfavour_for_failing_to_close():
    bout = facing_off(rival=APART).do(Deed.NO_ACTION, SWORDS)
    assert (bout.first.favour, bout.first.dice, bout.first.at) == (0, (SWORDS,), bout.hex(4))


@pytest.mark.parametrize(
    ("attacker", "defender", "attack", "defence"),
    [
        ("murmillo", "thraex", "Skill 3", "Skill 3 + Parma 2"),
        ("thraex", "murmillo", "Skill 3", "Skill 3 + Scutum 3"),
        ("hoplomachus", "thraex", "Skill 3 + Longer weapon 1", "Skill 3 + Parma 2"),
        ("thraex", "retiarius", "Skill 3", "Skill 3 + Longer weapon 1"),
        ("thraex", "hoplomachus", "Skill 3", "Skill 3 + Parmula 2"),
        ("retiarius", "retiarius", "Skill 3", "Skill 3"),
    ],
)
def test_5_pools_take_a_weapon_bonus_or_a_shield_bonus(attacker, defender, attack, defence):
    bout = facing_off(fighter(attacker), fighter(defender), own={"dice": (LAUREL, SWORDS)})
    bout.play(declare(Deed.BASIC_ATTACK, SWORDS))
    bout.play(Boost(), "1" * sum(int(sign) for sign in attack + defence if sign.isdigit()))
    assert [str(roll.pool) for roll in bout.heard(events.Rolled)] == [attack, defence]


def test_6_a_standard_defence_is_free():
    bout = facing_off(rival={"dice": (FOOT, BOTH)}).strike(MISS)
    assert bout.second.dice == (FOOT, BOTH)


def test_6_evade_adds_a_die_and_picks_a_rear_hex():
    bout = facing_off(rival={"dice": (FOOT,)}).play(declare(Deed.BASIC_ATTACK, SWORDS))
    bout.play(declare(Deed.EVADE, FOOT), "111 111111")
    assert (bout.state.to_act, bout.cells()) == (1, {(6, 4), (5, 3), (5, 5)})
    assert bout.go(5, 3).second.at == bout.hex(5, 3)


def test_6_a_counter_strikes_back_only_if_the_attack_fails():
    def countered(faces):
        bout = facing_off(rival={"dice": (BOTH,)}).play(declare(Deed.BASIC_ATTACK, SWORDS))
        return bout.play(declare(Deed.COUNTER, BOTH), faces, passive=True)

    held = countered(f"{MISS} 111 111111")
    assert (held.state.advantage, held.second.at, held.first.at) == (1, held.hex(5), held.hex(3))
    struck = countered(f"{HIT} 33 11111")
    assert (struck.state.advantage, struck.second.at) == (0, struck.hex(6))


def test_7_a_laurel_adds_a_die_and_the_rivals_skull_takes_one_of_his():
    bout = facing_off(own={"dice": (LAUREL, SWORDS)}, rival={"dice": (SKULL,)})
    bout.play(declare(Deed.BASIC_ATTACK, SWORDS)).play(Boost(laurel=True, skull=True), "1111 1111")
    assert [roll.pool.size for roll in bout.heard(events.Rolled)] == [4, 4]
    assert bout.first.dice == bout.second.dice == ()


def test_7_the_defender_may_spend_them_too():
    bout = facing_off(own={"dice": (SKULL, SWORDS)}, rival={"dice": (LAUREL,)})
    bout.play(declare(Deed.BASIC_ATTACK, SWORDS)).play(Boost(laurel=True, skull=True), "11 111111")
    assert [roll.pool.size for roll in bout.heard(events.Rolled)] == [2, 6]


def test_7_swords_and_laurel_buys_no_extra_die():
    bout = facing_off(own={"dice": (SWORDS, BOTH)}).play(declare(Deed.BASIC_ATTACK, SWORDS), MISS)
    assert bout.state.phase is Phase.FOLLOWING


def test_8_a_tie_misses_unless_the_weapon_is_a_sica():
    def hit(bout):
        return bout.heard(events.AttackResolved)[0].hit

    assert not hit(facing_off().strike("441 44111"))
    assert hit(facing_off("titus", "titus").strike("441 44111 33 111"))
    assert not hit(facing_off("titus", "titus").strike("441 44411"))
    with_parma = facing_off("titus", "titus", own={"dice": (BOTH,)})
    assert not hit(with_parma.do(Deed.OFFHAND_STRIKE, BOTH, faces="441 44111"))


@pytest.mark.parametrize(
    ("location", "area", "wounds"),
    [("33", "left leg", 2), ("44", "left arm", 1), ("55", "right leg", 3)],
)
def test_9_damage_is_strength_plus_net_successes_against_armour(location, area, wounds):
    bout = facing_off("titus", "marcus").strike(f"444 411111 {location} 23456 4444 {'2' * wounds}")
    assert bout.second.wounds[area] == wounds


@pytest.mark.parametrize(("before", "speed"), [(2, 4), (3, 3)])
def test_9_titus_leg_takes_three_wounds_before_they_tell(before, speed):
    bout = facing_off(rival={"wounds": {"left leg": before}}).strike(f"{HIT} 33 51111 444 2")
    assert bout.second.speed == speed


@pytest.mark.parametrize(("stamina", "bleeding"), [("444", 0), ("441", 1), ("111", 3)])
def test_10_a_wound_earns_favour_and_may_bleed(stamina, bleeding):
    bout = facing_off().strike(f"{HIT} 33 55511 {stamina} 222")
    assert (bout.first.favour, bout.second.bleeding, bout.second.favour) == (
        2,
        bleeding,
        bleeding > 0,
    )
    assert not bout.heard(events.Stumbled)


def test_10_a_hit_without_a_wound_earns_nothing():
    assert facing_off().strike(f"{HIT} 33 11111").first.favour == 1


def test_10_any_one_on_the_stumble_roll_is_a_mishap():
    assert facing_off().strike(f"{HIT} 33 55111 444 61").heard(events.Stumbled)


@pytest.mark.parametrize("faces", [MISS, f"{HIT} 33 11111"])
@pytest.mark.parametrize(("choice", "column"), [(Follow(), 5), (Stay(), 4)])
def test_11_hit_or_miss_the_defender_is_pushed_back(faces, choice, column):
    bout = facing_off().strike(faces).play(choice)
    assert (bout.first.at, bout.second.at) == (bout.hex(column), bout.hex(6))


def test_12_each_press_adds_impetus_until_the_advantage_goes():
    bout = facing_off(own={"dice": (FOOT, SWORDS, SWORDS, BOTH)}, rival={"dice": (SWORDS,)})
    bout.strike(MISS).play(Follow())
    assert bout.payments(Deed.BASIC_ATTACK) == [(BOTH,), (FOOT, SWORDS), (FOOT, BOTH)]
    assert bout.payments(Deed.OFFHAND_STRIKE) == [(FOOT, BOTH)]
    bout.do(Deed.BASIC_ATTACK, FOOT, SWORDS, faces="1111 11111").play(Follow())
    bout.do(Deed.BASIC_ATTACK, BOTH, faces="11111 11111")
    assert bout.first.impetus == 2
    assert bout.play(Follow()).first.impetus == 0


def test_13_a_scutum_bearers_speed_succeeds_only_on_five():
    assert Bout(faces=f"{NO_FEET} 444 4111").state.to_act == 1
    assert Bout(faces=f"{NO_FEET} 551 4111").state.to_act == 0
    assert Bout(faces=f"{NO_FEET} 551 4441").state.to_act == 1


def test_13_he_loses_one_of_two_hourglasses_a_turn():
    bout = facing_off(own={"dice": (FOOT,)})
    assert (bout.first.hourglasses, bout.second.hourglasses) == (2, 0)
    assert bout.do(Deed.NO_ACTION, FOOT, faces=NEXT_TURN).first.hourglasses == 1


def test_14_unlucky_forces_one_reroll():
    bout = facing_off().play(declare(Deed.BASIC_ATTACK, SWORDS), "666 11111")
    assert (bout.state.to_act, bout.state.legal_actions()) == (1, [KeepRoll(), Reroll(0)])
    bout.play(Reroll(0), "111").play(Follow()).play(declare(Deed.BASIC_ATTACK, SWORDS), "411 44111")
    assert bout.state.phase is Phase.FOLLOWING


def test_14_nimble_always_yields_a_success():
    assert Bout(faces=f"{NO_FEET} 511 1111").state.to_act == 1
    assert Bout(second=fighter(prowess=3, speed=4), faces=f"{NO_FEET} 511 1111").state.to_act == 0


def test_14_fame_gives_starting_favour():
    assert [each.favour for each in facing_off().state.gladiators] == [1, 0]


@pytest.mark.parametrize(("stamina", "fatigue"), [("4411", 1), ("4111", 2), ("1111", 2)])
def test_15_a_turn_ends_with_fatigue_and_a_test_against_bleeding(stamina, fatigue):
    bout = facing_off(own={"dice": (FOOT,), "bleeding": 2})
    bout.do(Deed.NO_ACTION, FOOT, faces=stamina + NEXT_TURN)
    assert (bout.first.fatigue, bout.second.fatigue, bout.first.bleeding) == (fatigue, 1, 2)


def test_15_enough_fatigue_makes_him_weary():
    bout = facing_off(own={"dice": (FOOT,)}, rival={"fatigue": 5})
    assert not bout.second.weary
    assert bout.do(Deed.NO_ACTION, FOOT, faces=NEXT_TURN).second.weary
