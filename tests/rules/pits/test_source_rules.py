"""The twelve rules of the published game. Each test is named for its rule's number."""

import pytest

from game import api
from game.rules.pits.actions import Attack, Equip, Move
from game.rules.pits.cards import DECK, Suit, slot_name
from game.rules.pits.combat import Result
from tests.rules.pits.table import Table, areas, dice_for, duel, gladiator, signs, suit

SIXES = (6, 6, 6, 6)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rule_1_a_deck_lies_face_down_and_gladiators_start_bare_in_their_gates(players):
    state = api.start("pits", players, api.SeededChance(1))
    assert [len(pile) for pile in state.piles] == [1] * 52
    assert len({pile[0] for pile in state.piles}) == 52
    assert len({each.gate for each in state.gladiators}) == players
    for seat, each in enumerate(state.gladiators):
        assert state.terms.arena.name_of(each.place).startswith("gate")
        assert not each.equipment
        assert state.view(seat).piles == [(None,)] * 52


def test_rule_1_the_deck_is_shuffled():
    deals = {tuple(api.start("pits", 2, api.SeededChance(seed)).piles) for seed in range(5)}
    assert len(deals) == 5


def test_rule_2_ace_is_the_weapon_king_the_shield_and_the_rest_armour():
    for card in DECK:
        table = duel(str(card))
        assert bool(table.legal(Attack)) == (str(card)[0] == "A")
        assert bool(table[0].cover) == (str(card)[0] == "K")
    assert len({slot_name(card.rank) for card in DECK} - {"weapon", "shield"}) == 11


def test_rule_2_a_slot_holds_one_card():
    table = Table(gladiator("d4", "7C 8C"), cards={"d4": "7H"})
    table.look()
    table.equip("7H")
    assert signs(table[0].equipment) == {"7H", "8C"}


def test_rule_2_suits_rank_diamonds_hearts_spades_clubs():
    best_first = [str(each) for each in sorted(Suit, reverse=True)]
    assert best_first == ["diamonds", "hearts", "spades", "clubs"]


@pytest.mark.parametrize("roll", range(1, 7))
def test_rule_3_one_die_gives_the_action_points(roll):
    table = Table(gladiator("b4"), roll=roll)
    walk = ["c4", "d4", "e4", "f4", "g4", "h4"][:roll]
    for space in walk[:-1]:
        table.move(space)
    assert table.state.to_act == 0
    table.move(walk[-1], 2)
    assert (table.state.to_act, table.state.points) == (1, 2)


def test_rule_3_each_action_costs_one_point():
    table = Table(gladiator("d4", "5C"), gladiator("f4"), cards={"d4": "AC", "e4": "5S"})
    table.look()
    assert table.state.points == 5
    table.equip("AC")
    assert table.state.points == 4
    table.move("e4")
    assert table.state.points == 3
    table.attack([1], [1])
    assert table.state.points == 2
    table.look()
    table.equip("5S", 4)
    assert table.state.turn == 1


def test_rule_3_a_move_is_one_space_and_never_diagonal():
    assert Table(gladiator("d4")).steps() == {"d3", "c4", "e4", "d5"}
    assert Table(gladiator("b2")).steps() == {"c2", "b3"}


def test_rule_3_one_look_shows_a_whole_stack_and_each_card_costs_a_point():
    table = duel(target="2C 3C 4C", cards={"e4": "9H"})
    table.attack([3, 4], SIXES)
    table.look()
    assert signs(equip.card for equip in table.legal(Equip)) == {"9H", "2C", "3C", "4C"}
    table.equip("2C")
    table.equip("4C")
    assert table.state.points == 2


def test_rule_4_attacking_takes_an_ace():
    assert not duel(suit("D", but="A")).legal(Attack)
    assert duel("AC").legal(Attack) == [Attack(1, 1), Attack(1, 2), Attack(1, 3)]


def test_rule_4_the_target_is_orthogonally_adjacent():
    spaces = [f"{column}{row}" for column in "bcdef" for row in range(2, 7)]
    in_reach = {
        space
        for space in spaces
        if space != "d4" and Table(gladiator("d4", "AD"), gladiator(space)).legal(Attack)
    }
    assert in_reach == {"d3", "c4", "e4", "d5"}


@pytest.mark.parametrize(
    ("white", "area"),
    [
        ([2], "right foot"),
        ([1, 1], "right foot"),
        ([1, 3], "left foot"),
        ([2, 2, 3], "chest"),
        ([5, 2, 3], "right shoulder"),
        ([5, 6], "neck"),
        ([4, 4, 4], "head"),
    ],
)
def test_rule_4_the_sum_of_the_white_dice_is_the_area(white, area):
    assert str(duel("AC").attack(white, [3]).area) == area


@pytest.mark.parametrize("white", [[1], [6, 6, 1], [6, 6, 6]])
def test_rule_4_under_2_or_over_12_misses(white):
    table = duel()
    before = table[1]
    assert table.attack(white, SIXES).result is Result.MISSED
    assert table[1] == before


@pytest.mark.parametrize(
    ("ace", "blue", "strength"),
    [("AC", [3], 3), ("AS", [2, 5], 5), ("AH", [4, 1, 2], 4), ("AD", [1, 2, 3, 2], 3)],
)
def test_rule_5_strength_is_the_highest_of_the_weapons_blue_dice(ace, blue, strength):
    assert duel(ace).attack([2], blue).strength == strength


@pytest.mark.parametrize(("boot", "thickness"), [("2C", 2), ("2S", 3), ("2H", 4), ("2D", 5)])
def test_rule_6_strength_must_exceed_the_armour(boot, thickness):
    table = duel("AC", boot)
    assert table.attack([2], [thickness]).result is Result.DEFLECTED
    assert not table[1].wounds
    assert table.attack([2], [thickness + 1]).result is Result.WOUNDED
    assert table[1].wounds == areas("right foot")


def test_rule_6_any_strength_hurts_a_bare_area():
    assert duel("AC", suit("D", but="2 K")).attack([2], [1]).result is Result.WOUNDED


@pytest.mark.parametrize(("king", "size"), [("KC", 1), ("KS", 2), ("KH", 3), ("KD", 4)])
def test_rule_7_a_shield_covers_as_many_areas_as_its_suit_allows(king, size):
    table = Table(gladiator("d4"), cards={"d4": king})
    table.look()
    table.equip(king)
    assert {len(place.cover) for place in table.state.legal_actions()} == {size}


def test_rule_7_the_covered_areas_are_adjacent():
    table = Table(gladiator("d4"), cards={"d4": "KS"})
    table.look()
    table.equip("KS")
    offered = [place.cover for place in table.state.legal_actions()]
    assert areas("neck", "head") in offered
    assert areas("chest", "head") not in offered


def test_rule_7_a_shield_stops_any_strength_where_it_was_placed_and_nowhere_else():
    table = duel(target="KC", cover=["head"])
    assert table.attack([6, 6], SIXES).result is Result.SHIELDED
    assert not table[1].wounds
    assert table.attack([6, 5], [1, 1, 1, 1]).result is Result.KILLED


@pytest.mark.parametrize("aim", range(2, 13))
def test_rule_8_one_hit_kills_at_head_neck_or_chest_only(aim):
    table = duel("AC")
    table.attack(dice_for(aim), [1])
    assert table[1].deaths == (aim in (7, 11, 12))


def test_rule_8_hits_to_four_different_areas_kill():
    table = duel("AC")
    results = [table.attack([aim], [1]).result for aim in (2, 3, 4, 6)]
    assert results == [Result.WOUNDED] * 3 + [Result.KILLED]
    assert table[1].deaths == 1


def test_rule_8_a_second_hit_to_an_area_does_nothing():
    table = duel(wounds=["right foot", "left foot", "left arm"])
    before = table[1]
    assert table.attack([2], SIXES).result is Result.ALREADY_WOUNDED
    assert table[1] == before


@pytest.mark.parametrize("wound", ["right shoulder", "right arm"])
def test_rule_9_a_hit_to_the_weapon_arm_takes_a_blue_die(wound):
    table = Table(gladiator("d4", "AD", [wound]), gladiator("e4"))
    assert table.attack([2], [1, 2, 3]).strength == 3


def test_rule_9_hits_to_right_shoulder_and_arm_stop_all_attacks():
    table = Table(gladiator("d4", "AD", ["right shoulder", "right arm"]), gladiator("e4"))
    assert not table.legal(Attack)


@pytest.mark.parametrize("aims", [(8, 9), (9, 8)])
def test_rule_9_a_hit_to_the_shield_arm_takes_an_area_and_two_take_the_shield(aims):
    table = duel("AC", "KD", cover=["head", "neck", "chest", "right leg"])
    table.attack(dice_for(aims[0]), [1])
    assert len(table[1].cover) == 3
    table.attack(dice_for(aims[1]), [1])
    assert table.attack([3, 4], [1]).result is Result.KILLED


@pytest.mark.parametrize(
    ("wounds", "points"),
    [
        (["right foot"], 4),
        (["left foot"], 4),
        (["right leg", "left leg"], 3),
        (["right leg", "right foot", "left leg"], 2),
        (["right arm", "left arm", "left shoulder"], 5),
    ],
)
def test_rule_9_each_leg_or_foot_hit_takes_a_point_every_turn(wounds, points):
    table = Table(gladiator("d4", wounds=wounds), gladiator("f6"), roll=5)
    assert table.state.points == points
    table.end_turn(1)
    table.end_turn(5)
    assert table.state.points == points


def test_rule_10_the_dead_leave_a_stack_and_the_killer_steps_onto_it_free():
    table = duel(target="AS 2H KC", cover=["head"], cards={"e4": "9C"})
    table.attack([3, 4], SIXES)
    assert set(table.pile("e4")) == {"9C", "AS", "2H", "KC"}
    assert (table.place_of(0), table.state.points) == ("e4", 5)


def test_rule_10_a_new_gladiator_starts_from_the_gate_on_his_next_turn():
    table = duel(target="AS KC", wounds=["left leg"], cover=["head"])
    table.attack([3, 4], SIXES)
    table.end_turn(3)
    assert (table.state.to_act, table.state.points, table.place_of(1)) == (1, 3, "gate 3")
    assert not (table[1].equipment or table[1].wounds or table[1].cover)
    assert table.steps() == {"d1", "e1"}


def test_rule_10_what_the_killer_leaves_stays_in_the_stack():
    table = duel("AD 2C", "2H 3H", cards={"e4": "9C"})
    table.attack([3, 4], SIXES)
    table.look()
    table.equip("2H")
    table.move("f4")
    assert set(table.pile("e4")) == {"9C", "3H", "2C"}


def test_rule_11_an_injured_gladiator_at_his_gate_may_tag_out():
    table = Table(gladiator("d8", wounds=["left leg", "right arm"]))
    assert table.steps() == {"gate 1", "c8", "d7", "e8"}
    table.move("gate 1", 2)
    assert not table[0].wounds


def test_rule_11_he_must_reach_the_gate_first():
    table = Table(gladiator("d7", wounds=["left leg"]))
    assert Move(table[0].gate) not in table.state.legal_actions()


@pytest.mark.parametrize("last", ["AC", "7S", "KH", "QD"])
def test_rule_12_wearing_all_thirteen_of_a_suit_wins(last):
    wearer = gladiator("d4", suit(last[-1], but=last[:-1]))
    table = Table(gladiator(), wearer, cards={"d4": last}, turn=1)
    table.look()
    assert table.state.outcome is None
    table.equip(last)
    assert table.state.outcome.scores == (0, 1)


def test_rule_12_twelve_of_a_suit_and_one_of_another_do_not_win():
    table = Table(gladiator("d4", suit("D", but="5 6") + " 5H"), cards={"d4": "6D"})
    table.look()
    table.equip("6D")
    assert len(table[0].equipment) == 13
    assert table.state.outcome is None
