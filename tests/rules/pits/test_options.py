import pytest

from game import api
from game.rules.pits.actions import Attack, EndTurn, LiftShield, PlaceShield, Threaten
from game.rules.pits.combat import Result
from tests.rules.pits.table import Table, areas, duel, gladiator, suit


def test_the_defaults():
    defaults = {option.key: option.default for option in api.GAMES["pits"].options}
    assert defaults == {
        "short": False,
        "kills": 0,
        "round_limit": 100,
        "memory_aid": True,
        "ask_shield": False,
    }


@pytest.mark.parametrize(
    ("first", "second", "scores"),
    [
        ("2C 3C 4C", "2D 3D 4H 5S", (1, 0)),
        ("2S 3S", "2H 3H", (0, 1)),
        ("2H 3H 4C", "4H 5H", (0.5, 0.5)),
        ("", "", (0.5, 0.5)),
    ],
)
def test_at_the_round_limit_most_of_one_suit_wins_then_the_better_suit(first, second, scores):
    table = Table(gladiator("d4", first), gladiator("f6", second), round=6, round_limit=7)
    for _ in range(3):
        table.end_turn(1)
    table.play(EndTurn())
    outcome = table.state.outcome
    assert (outcome.scores, outcome.rounds, outcome.limit_reached) == (scores, 7, True)


@pytest.mark.parametrize(
    ("worn", "last", "short", "wins"),
    [
        ("AH KH 2H 5H 9H JH", "QH", True, True),
        ("KH 2H 3H 4H 5H 6H 7H", "AH", True, True),
        ("AH KH 2H 5H 9H JH", "QH", False, False),
        ("AH KH 2H 5H 9H JD", "QH", True, False),
        (suit("H", but="K Q") + " KD", "QH", True, False),
        (suit("H", but="A Q"), "QH", True, False),
    ],
)
def test_the_short_game_takes_weapon_shield_and_any_five_armour(worn, last, short, wins):
    table = Table(gladiator("d4", worn), cards={"d4": last}, short=short)
    table.look()
    table.equip(last)
    assert (table.state.outcome and table.state.outcome.scores) == ((1, 0) if wins else None)


@pytest.mark.parametrize(("kills", "wins"), [(0, False), (2, True), (3, False)])
def test_enough_kills_win_when_the_option_says_so(kills, wins):
    table = Table(gladiator("d4", "AC"), gladiator("e4"), gladiator("f4", "2D 3D"), kills=kills)
    table.attack([3, 4], [1], target=1)
    table.attack([3, 4], [1], target=2)
    assert (table.state.outcome and table.state.outcome.scores) == ((1, 0, 0) if wins else None)


def test_a_full_suit_still_wins_when_kills_would():
    table = Table(gladiator("d4", suit("C", but="2")), cards={"d4": "2C"}, kills=3)
    table.look()
    table.equip("2C")
    assert table.state.outcome.scores == (1, 0)


def test_the_target_is_asked_for_his_shield_before_every_attack_and_its_dice():
    table = duel("AC", "KC", ask_shield=True)
    for area, aim in [("head", [6, 6]), ("left foot", [4])]:
        assert not table.legal(Attack)
        table.play(Threaten(1))
        assert (table.state.to_act, table.state.turn) == (1, 0)
        table.shield(area)
        assert table.state.legal_actions() == [Attack(1, 1), Attack(1, 2), Attack(1, 3)]
        assert table.attack(aim, [6]).result is Result.SHIELDED
    assert (table.state.to_act, table.state.points) == (0, 4)


def test_a_target_with_no_usable_shield_is_not_asked():
    table = duel("AC", "KC", wounds=["left arm"], ask_shield=True)
    assert table.legal(Attack)
    assert not table.legal(Threaten)


def test_asking_replaces_the_shields_move_in_ones_own_turn():
    table = Table(gladiator("d4"), cards={"d4": "KD"}, ask_shield=True)
    table.look()
    table.equip("KD")
    assert not table.legal((LiftShield, PlaceShield))


def test_standing_orders_answer_only_their_own_question():
    orders = {order.key: order.answer for order in api.GAMES["pits"].orders}

    def answers(table):
        view = table.state.view(table.state.to_act)
        return orders["end_spent_turn"](view), orders["keep_shield"](view)

    table = duel("AC KS", roll=1)
    assert answers(table) == (None, None)
    table.look()
    assert answers(table) == (EndTurn(), None)
    table.play(LiftShield())
    assert answers(table) == (None, None)

    table = duel("AC", "KC", cover=["head"], ask_shield=True)
    table.play(Threaten(1))
    assert answers(table) == (None, PlaceShield(areas("head")))
