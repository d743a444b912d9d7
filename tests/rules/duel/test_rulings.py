"""The house rules, where the published text is silent."""

import pytest

from game import api
from game.rules.duel import events
from game.rules.duel.actions import Attack, Block, Retrieve, Signature, Wager, luck_in
from game.rules.duel.catalogue import catalogue
from game.rules.duel.info import DUEL
from game.rules.duel.situation import FLOOR, Missile
from tests.rules.duel.bouts import HAMMER, SWORD, WEAPONS, Bout, fighter, hammerer, under_way

PUNCH, CUT, SMASH = Attack("fists"), Attack("short_sword"), Attack("war_hammer")
SWORDSMAN = fighter("short_sword", attack=3, class_b=3)


def test_the_armoury_has_fourteen_weapons_in_five_classes():
    assert len(WEAPONS) == 14
    assert {weapon.letter for weapon in WEAPONS.values()} == set("ABCDE")
    assert catalogue().skills["armour"].most == 4


@pytest.mark.parametrize(("attack", "skill", "dice"), [(0, 0, 1), (3, 0, 2), (2, 3, 3), (4, 4, 4)])
def test_attack_dice_are_rounded_up_and_at_least_one(attack, skill, dice):
    under_way(fighter("short_sword", attack=attack, class_b=skill)).play(CUT, "1" * dice)


def test_fists_always_work_on_attack_alone():
    bout = under_way(fighter("short_sword", attack=3, class_a=9, class_b=9))
    assert bout.play(PUNCH, "561").second.wounds == 3


def test_a_5_does_small_damage_a_6_large_and_nothing_else_any():
    assert under_way(SWORDSMAN).play(CUT, "564").second.wounds == SWORD.small + SWORD.large
    bout = under_way(SWORDSMAN, fighter(defence=3)).play(CUT, "432")
    assert (bout.second.wounds, bout.first.whiffed) == (0, True)


@pytest.mark.parametrize(("block", "fives"), [("555", None), ("611", 2), ("616", 1), ("666", 0)])
def test_each_6_of_defence_and_shield_cancels_the_best_die(block, fives):
    bout = under_way(fighter(attack=3), fighter(defence=1, shield=2)).play(PUNCH, "565" + block)
    assert bout.second.wounds == (4 if fives is None else fives)
    assert not bout.first.whiffed


@pytest.mark.parametrize(("faces", "damage"), [("511111", 1), ("651111", 2), ("666666", 9)])
def test_armour_takes_its_rank_but_never_more_than_half(faces, damage):
    bout = under_way(fighter(attack=6), fighter(armour=3)).play(PUNCH, faces)
    assert bout.second.wounds == damage


@pytest.mark.parametrize(
    ("faces", "armour", "stunned"), [("66665", 0, False), ("66666", 0, True), ("66666", 1, False)]
)
def test_10_or_more_after_armour_stuns(faces, armour, stunned):
    bout = under_way(fighter(attack=5), fighter(armour=armour)).play(PUNCH, faces)
    assert bout.second.stunned == stunned


def test_a_stun_costs_one_turn_lasts_through_the_next_attack_and_cannot_be_renewed():
    bout = under_way(hammerer(), fighter(defence=1, shield=1)).play(SMASH, "66 11")
    assert (bout.state.to_act, bout.state.turn, bout.second.stunned) == (0, 2, True)
    bout.play(SMASH, "66")
    assert bout.second.wounds == 4 * HAMMER.large
    assert (bout.state.to_act, bout.second.stunned) == (1, False)
    assert bout.play(PUNCH, "1").play(SMASH, "65 11").second.stunned


def test_at_most_three_luck_dice_join_a_roll_and_each_is_lost_on_1_to_3():
    bout = under_way(fighter(luck=5))
    assert {luck_in(action) for action in bout.legal} == {0, 1, 2, 3}
    bout.play(Attack("fists", 3), "1 346")
    assert (bout.first.luck, bout.second.wounds) == (4, 2)
    assert {luck_in(action) for action in under_way(fighter(luck=1)).legal} == {0, 1}


def test_a_defender_adds_luck_after_seeing_the_attack():
    bout = under_way(SWORDSMAN, fighter(defence=1, luck=2)).play(CUT, "651")
    assert (bout.view.seat, bout.view.blow.fives, bout.view.blow.sixes) == (1, 1, 1)
    bout.play(Block(2), "1 63")
    assert (bout.second.wounds, bout.second.luck, bout.state.active) == (SWORD.small, 1, 1)


def test_luck_needs_a_die_of_his_own_to_join():
    assert under_way(SWORDSMAN, fighter(luck=3)).play(CUT, "511").second.wounds == SWORD.small


def test_luck_that_survives_a_tie_for_initiative_is_rolled_again():
    bout = Bout(fighter(luck=3), fighter()).play(Wager(2), "11 14  34   11 6  34")
    assert (bout.state.first, bout.first.luck) == (0, 2)


def test_a_thrown_weapon_lands_on_the_sand_until_none_is_left():
    bout = under_way(fighter("harpoon"))
    for thrown, face in enumerate("51", 1):
        bout.play(Attack("harpoon"), face).play(PUNCH, "5")
        assert len(bout.state.pieces(FLOOR)) == thrown
    assert set(bout.legal) == {PUNCH, Retrieve(Missile("harpoon", 0))}


def test_he_may_pick_up_and_throw_a_rivals_weapon_as_far_as_he_can_carry_it():
    carrier = fighter("short_sword", shield=1, retrieve=3)
    bout = under_way(carrier, fighter("javelin"), rival={"thrown": {"javelin": 3}})
    bout.play(Retrieve(Missile("javelin", 1)), "666").play(PUNCH, "1 ")
    assert bout.state.ammunition(0, "javelin") == (10 - SWORD.weight) // WEAPONS["javelin"].weight
    assert not any(isinstance(action, Retrieve) for action in bout.legal)
    assert bout.play(Attack("javelin"), "6").second.wounds == WEAPONS["javelin"].large


def test_a_shield_bearer_cannot_pick_up_a_weapon_for_two_hands():
    lying = {"thrown": {"harpoon": 1}}
    assert under_way(fighter(shield=1), fighter("harpoon"), rival=lying).legal == (PUNCH,)


def test_going_for_every_pile_takes_the_deadliest_first_and_gets_no_help_from_the_rope():
    thrower = fighter("boomerang", "harpoon", strength=5)
    bout = under_way(thrower, own={"thrown": {"boomerang": 2, "harpoon": 1}})
    (retrieved,) = bout.play(Retrieve(), "61").heard(events.Retrieved)
    assert [bout.state.missiles[piece].weapon for piece in retrieved.pieces] == ["harpoon"]


def test_he_throws_his_own_harpoon_before_one_that_he_picked_up():
    pair = fighter("harpoon", strength=9), fighter("harpoon")
    bout = Bout(*pair[::-1], position={"active": 1, "gladiators": [{"thrown": {"harpoon": 1}}]})
    bout.play(Retrieve(Missile("harpoon", 0)), "61").play(PUNCH, "1").play(Attack("harpoon"), "1")
    assert [bout.state.missiles[piece].owner for piece in bout.state.pieces(FLOOR)] == [1]


def test_the_bout_ends_at_0_health():
    assert under_way(fighter(), rival={"health": 3}).play(PUNCH, "6").state.outcome is None
    outcome = under_way(fighter(), rival={"health": 2}).play(PUNCH, "6").state.outcome
    assert (outcome.scores, outcome.limit_reached) == ((1, 0), False)
    bout = under_way(fighter(signature=2), rival={"health": 20, "stun": "fading"})
    assert bout.play(Signature(), "66").log[-1] == "Ann wins by a signature move."


@pytest.mark.parametrize(("health", "scores"), [(59, (1, 0)), (60, (0.5, 0.5)), (61, (0, 1))])
def test_after_60_turns_each_the_larger_share_of_health_wins(health, scores):
    bout = under_way(fighter(), fighter(health=10), {"health": 30}, {"health": health})
    for _ in range(120):
        bout.play(PUNCH, "1")
    outcome = bout.state.outcome
    assert (outcome.scores, outcome.rounds, outcome.limit_reached) == (scores, 60, True)


@pytest.mark.parametrize(
    ("faces", "health", "asked"), [("66661", 50, False), ("66666", 50, True), ("51111", 1, True)]
)
def test_by_default_a_defender_is_asked_only_about_a_blow_that_could_stun_or_fell_him(
    faces, health, asked
):
    bout = under_way(fighter(attack=5), fighter(defence=1, luck=1), rival={"health": health})
    view = bout.play(PUNCH, faces).view
    answers = {order.answer(view) for order in DUEL.orders if order.default}
    assert answers == ({None} if asked else {None, Block()})


def test_the_log_gives_the_reason_for_each_result():
    bout = under_way(fighter(attack=7, luck=1), fighter(defence=1, armour=1))
    assert bout.play(Attack("fists", 1), "6666665 2 6").log[1:] == [
        "Ann adds 1 luck die to the attack roll, and loses 1.",
        "Ann punches: 6 sixes and 1 five, 1 blocked, armour takes 1. 10 damage.",
        "Bob is stunned by a blow of 10 or more.",
        "Bob has no Focus, and loses the turn.",
        "Turn 2.",
    ]


def test_the_name_of_a_signature_move_is_never_markup():
    star = {"name": "X", "ranks": {"signature": 2}, "signature": "{7} *Doom*"}
    bout = under_way(star, rival={"stun": "fading"}).play(Signature(), "66")
    assert bout.log[1] == "Ann lands “(7) ·Doom·” with 2 sixes: 25 damage!"


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ({"gladiators": [{"health": 999}]}, "seat 0 starts with health"),
        ({"gladiators": [{}, {"thrown": {"sica": 0}}]}, "seat 1 brings no 'sica' to throw"),
        ({"gladiators": [{"stun": "fresh"}]}, "say which seat is active"),
        ({"active": 0, "turn": 61}, "past the limit"),
        ({"activ": 0}, "unknown field `activ`"),
    ],
)
def test_an_impossible_position_is_refused(position, fault):
    with pytest.raises(api.SetupError, match=f"position: .*{fault}"):
        api.start("duel", position=position)
