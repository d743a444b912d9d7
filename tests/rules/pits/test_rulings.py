"""The house rules that fill the published game's silences."""

from collections import Counter

import pytest

from game import api
from game.rules.pits import events
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move, PlaceShield
from game.rules.pits.arena import GATES, SPACES
from tests.rules.pits.table import Table, areas, dice_for, duel, gladiator, signs

ADJACENT = [
    *(areas(f"{side} foot", f"{side} leg") for side in ("left", "right")),
    *(areas(f"{side} arm", f"{side} shoulder") for side in ("left", "right")),
    *(areas(f"{side} leg", "chest") for side in ("left", "right")),
    *(areas(f"{side} shoulder", "chest") for side in ("left", "right")),
    *(areas(f"{side} shoulder", "neck") for side in ("left", "right")),
    areas("left leg", "right leg"),
    areas("chest", "neck"),
    areas("neck", "head"),
]


def covers_offered(king):
    table = Table(gladiator("d4", king))
    table.play(LiftShield())
    return {place.cover for place in table.state.legal_actions()}


@pytest.mark.parametrize(
    ("aim", "area"),
    [(3, "right leg"), (5, "left leg"), (6, "right arm"), (8, "left arm"), (9, "left shoulder")],
)
def test_our_areas_are_struck_and_armoured_by_their_numbers(aim, area):
    blow = duel("AC", f"{aim}H").attack(dice_for(aim), [1])
    assert (str(blow.area), blow.thickness) == (area, 4)


def test_the_jack_armours_the_neck_and_the_queen_the_head():
    table = duel("AC", "JC QD")
    assert [table.attack(dice_for(aim), [1]).thickness for aim in (11, 12)] == [2, 5]


def test_a_shield_may_cover_exactly_the_connected_groups():
    groups = set(ADJACENT)
    assert covers_offered("KS") == groups
    for king in ("KH", "KD"):
        groups = {group | pair for group in groups for pair in ADJACENT if len(group & pair) == 1}
        assert covers_offered(king) == groups


def test_the_default_board_has_its_rows_and_a_gate_in_the_middle_of_each_side():
    arena = Table().arena
    rows = Counter(arena.name_of(space)[1] for space in SPACES)
    assert list(rows.values()) == [4, 6, 8, 8, 8, 8, 6, 4]
    exits = [{arena.name_of(space) for space in arena.neighbours[gate]} for gate in GATES]
    assert exits == [{"d8", "e8"}, {"a4", "a5"}, {"d1", "e1"}, {"h4", "h5"}]


def test_two_players_face_each_other():
    table = Table()
    assert table.steps() == {"d8", "e8"}
    table.move("d8")
    table.end_turn(1)
    assert table.steps() == {"d1", "e1"}


def test_the_second_arena_has_pillars_that_nobody_enters():
    assert Table(gladiator("d4"), map="colonnade").steps() == {"d3", "c4", "d5"}


def test_nobody_passes_through_another_gladiator():
    assert duel().steps() == {"d3", "c4", "d5"}


def test_a_gate_admits_only_its_owner_and_only_injured():
    assert "gate 3" not in Table(gladiator("d1", wounds=["left arm"]), gladiator("d4")).steps()
    assert "gate 1" not in Table(gladiator("d8")).steps()


def test_no_attack_goes_into_or_out_of_a_gate():
    assert not Table(gladiator("d1", "AD"), gladiator()).legal(Attack)
    assert not Table(gladiator(worn="AD"), gladiator("d8")).legal(Attack)


def test_a_gladiator_in_a_gate_must_leave_with_his_next_action():
    table = Table(gladiator(worn="AD KD"))
    assert table.state.legal_actions() == table.legal(Move) != []


def test_with_both_exits_taken_he_comes_out_on_the_nearest_free_space():
    assert Table(gladiator(), gladiator("d8")).steps() == {"e8"}
    table = Table(gladiator(), gladiator("d8"), gladiator("e8"), gladiator("d7"))
    assert table.steps() == {"c8", "e7", "f8"}
    table.move("e7")
    assert table.state.points == 5


def test_the_killer_moves_even_on_his_last_point():
    table = duel("AC", roll=1)
    table.attack([3, 4], [1], then=[2])
    assert table.place_of(0) == "e4"


def test_a_look_is_private():
    table = Table(gladiator("d4"), cards={"d4": "9H"})
    table.look()
    assert [table.pile("d4", seat) for seat in (0, 1, api.PUBLIC)] == [["9H"], ["?"], ["?"]]
    (looked,) = table.heard(events.Looked)
    assert signs(looked.seen_by(0).cards) == {"9H"}
    assert looked.seen_by(1).cards == looked.seen_by(api.PUBLIC).cards == (None,)


def test_equipping_needs_a_look_which_holds_until_he_leaves_the_space():
    table = Table(gladiator("d4"), gladiator("f6"), cards={"d4": "9H"})
    assert not table.legal(Equip)
    table.look()
    table.end_turn(1)
    table.end_turn(6)
    assert table.legal(Equip)
    assert not table.legal(Look)
    table.move("d5")
    table.move("d4")
    assert table.legal(Look)
    assert not table.legal(Equip)
    assert table.pile("d4", 0) == ["9H"]


def test_the_killer_must_look_at_the_spoils_though_he_had_looked_where_he_stood():
    table = duel("AC", "2H")
    table.look()
    table.attack([3, 4], [1])
    assert table.legal(Look)
    assert not table.legal(Equip)


def test_there_is_no_looking_at_an_empty_space():
    table = Table(gladiator("d4"), cards={"d4": "9H"})
    table.look()
    table.equip("9H")
    table.move("d5")
    table.move("d4")
    assert not table.legal(Look)


def test_everyone_knows_where_swapped_out_and_dropped_cards_lie():
    table = duel("AC 5C", "2H", cards={"d4": "5S", "e4": "9D"})
    table.look()
    table.equip("5S")
    table.attack([3, 4], [1])
    for seat in (1, api.PUBLIC):
        assert (table.pile("d4", seat), table.pile("e4", seat)) == (["5C"], ["?", "2H"])


def test_the_shield_moves_free_once_a_turn_and_stays_in_public_view():
    table = Table(gladiator("d4", "KC"), gladiator("f6"))
    table.play(LiftShield())
    table.shield("left foot")
    assert table.state.points == 6
    assert not table.legal(LiftShield)
    table.end_turn(1)
    table.end_turn(1)
    assert table.state.view(1).gladiators[0].cover == areas("left foot")
    assert table.legal(LiftShield)


def test_a_spent_turn_waits_for_the_shields_move():
    table = Table(gladiator("d4", "KC"), roll=1)
    table.move("d5")
    assert table.state.legal_actions() == [LiftShield(), EndTurn()]
    table.play(LiftShield())
    table.play(PlaceShield(areas("head")), 3)
    assert table.state.turn == 1


def test_a_new_shield_is_placed_free_even_after_the_turns_move():
    table = Table(gladiator("d4", "KC"), cards={"d4": "KS"})
    table.play(LiftShield())
    table.shield("head")
    table.look()
    table.equip("KS")
    table.shield("left leg", "left foot")
    assert (table[0].cover, table.state.points) == (areas("left leg", "left foot"), 4)


@pytest.mark.parametrize(
    ("king", "before", "lapses"),
    [
        ("KD", ["head", "neck", "chest", "right leg"], "right leg"),
        ("KD", ["chest", "neck", "right shoulder", "right arm"], "right arm"),
        ("KH", ["chest", "right leg", "right foot"], "right foot"),
        ("KH", ["head", "neck", "right shoulder"], "right shoulder"),
        ("KC", ["chest"], "chest"),
    ],
)
def test_shrinking_cover_stays_connected_and_keeps_vital_areas(king, before, lapses):
    table = duel("AC", king, cover=before)
    table.attack(dice_for(8), [1])
    assert table[1].cover == areas(*before) - areas(lapses)
    assert table.heard(events.CoverShrank) == [events.CoverShrank(1, areas(lapses))]


def test_action_points_never_go_below_zero():
    table = duel(wounds=["left leg", "right leg", "left foot"])
    table.play(EndTurn(), 1, 4)
    assert table.heard(events.TurnBegan) == [events.TurnBegan(1, 1, 0), events.TurnBegan(0, 4, 4)]


def test_a_turn_may_end_early_and_its_points_are_lost():
    table = duel()
    table.end_turn(2)
    table.end_turn(3)
    assert (table.state.turn, table.state.round, table.state.points) == (0, 2, 3)


def test_no_blue_dice_left_means_no_attack():
    assert not Table(gladiator("d4", "AC", ["right arm"]), gladiator("e4")).legal(Attack)


def test_tagging_out_clears_wounds_keeps_equipment_and_ends_the_turn():
    table = Table(gladiator("d8", "AH KD 2S", ["left arm", "left leg"]))
    table.move("gate 1", 2)
    assert table.state.turn == 1
    assert signs(table[0].equipment) == {"AH", "KD", "2S"}
    assert (len(table[0].wounds), len(table[0].cover)) == (0, 4)


def test_one_who_concedes_drops_his_cards_and_the_rest_play_on():
    table = Table(gladiator("d4", "AD"), gladiator("f6"), gladiator("b3"), cards={"d4": "2C"})
    table.state.concede(0, api.ScriptedChance([3]))
    assert table.pile("d4") == ["2C", "AD"]
    table.end_turn(3)
    table.end_turn(3)
    assert (table.state.turn, table.state.round) == (1, 2)
    table.state.concede(1, api.ScriptedChance([]))
    assert table.state.outcome.scores == (0, 0, 1)
