"""Source rule 18: each variant, off and on."""

import pytest

from game.rules.roses import events
from game.rules.roses.kit import FACE_DOWN, shipped_kit
from game.rules.roses.situation import Phase
from tests.rules.roses.table import SPARE, fight, fighter, season, wheel, won_by_seat_0

both_ways = pytest.mark.parametrize("on", [False, True])


@both_ways
def test_events_shown_in_advance(on):
    table = season(2, foresight=on)
    first, *later = table.state.programme
    assert table.view.programme == ((first, *later) if on else (first, FACE_DOWN, FACE_DOWN))


@pytest.mark.parametrize(
    ("on", "his", "left", "from_pool"), [(False, 3, 3, 2), (True, 3, 1, 0), (True, 1, 0, 1)]
)
def test_a_wound_takes_favour_from_the_victim(on, his, left, from_pool):
    table = fight(fighter("lunge", *SPARE, favour=0), fighter(*SPARE, favour=his), plunder=on)
    pool = table.state.pool
    table.play("attack seat 1 with lunge", "pass")
    assert (table[0].favour, table[1].favour, pool - table.state.pool) == (2, left, from_pool)


@both_ways
def test_sponsors(on):
    table = season(3, sponsors=on).until(Phase.TURN)
    assert [len(player.sponsors) for player in table.state.players] == [on] * 3


@both_ways
def test_betting(on):
    assert len(season(3, betting=on).until(Phase.TURN).heard(events.BetPlaced)) == 3 * on


@both_ways
def test_wheel_perks(on):
    space = shipped_kit().numbers.boons[0].space
    assert len(won_by_seat_0(wheel_perks=on).play(f"place on space {space}")[0].boons) == on


@pytest.mark.parametrize("price", [1, 2, 3])
def test_a_bronze_buys_the_top_sponsor_a_silver_one_of_two_and_a_gold_one_of_three(price):
    tops = ["poet", "vintner", "smuggler", "armourer"]
    position = {"decks": {"merchants": tops}}
    table = season(2, given=[wheel("gold", "gold")], position=position, buy_sponsors=True)
    table.play("keep poet", f"buy one of {price} merchants")
    assert table.legal == [f"keep {sponsor}" for sponsor in tops[1 : 1 + price]]
    table.play(f"keep {tops[price]}")
    assert (table[0].sponsors, table[0].money) == (("poet", tops[price]), 6 - price)
    assert table.asked == (1, Phase.DRAFTING)


def test_sponsors_are_bought_only_with_the_variant_and_with_ones_own_wedges():
    plain = season(2)
    assert plain.play(plain.legal[0]).asked == (1, Phase.DRAFTING)
    poor = season(2, given=[wheel("bronze")], buy_sponsors=True)
    assert poor.play(poor.legal[0]).legal == [
        "buy one of 1 patricians",
        "buy one of 1 merchants",
        "pass",
    ]


@both_ways
def test_tactics_that_can_be_used_again(on):
    table = fight(fighter(*SPARE, tactic="broadside"), fighter(*SPARE), lasting_tactics=on)
    table.play("show broadside at seat 1")
    assert ("broadside" in table[0].tactics) == on
    assert not [move for move in table.legal if move.startswith("show")]
