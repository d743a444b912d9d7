"""The published rules, in their order: from the deal to the bets."""

import pytest

from game import api
from game.rules.roses import events
from game.rules.roses.kit import FACE_DOWN, shipped_kit
from game.rules.roses.situation import Phase
from game.rules.roses.wheel import Wedge
from tests.rules.roses.table import SPARE, Table, fight, fighter, season

KIT = shipped_kit()
MARKET = ("achillia", "astyanax", "kalendio", "flamma", "priscus")
PLAIN = ("pompeii", "capua", "magnus", "messana", "ravenna")
"""The school with a discount sits last."""


def auction(players, **more):
    return season(
        players, PLAIN, position={"market": MARKET[: players + 1]}, sponsors=False, **more
    )


def test_1_each_player_is_dealt_a_school_with_money_tactics_and_three_favour():
    dealt = set()
    for seed in range(12):
        players = Table(4, api.SeededChance(seed)).state.players
        assert len({player.school for player in players}) == 4
        dealt.add(players[0].school)
        for player in players:
            assert player.wheel == KIT.schools[player.school].money != ()
            assert (player.favour, len(player.tactics)) == (3, 5)
    assert len(dealt) > 2


@pytest.mark.parametrize("length", [1, 3, 4, 5])
def test_1_a_season_has_three_to_five_different_events_or_just_one(length):
    state = Table(2, api.SeededChance(length), events=length).finish().state
    assert len(state.results) == len(set(state.programme)) == length


@pytest.mark.parametrize("length", [0, 2, 6])
def test_1_no_other_length_is_accepted(length):
    with pytest.raises(api.SetupError, match="option events takes 1 or 3 or 4 or 5"):
        Table(events=length)


def test_2_the_pool_is_the_event_cards_and_runs_out():
    assert (
        season(2, position={"programme": ["triumph"]}).state.pool == KIT.spectacles["triumph"].pool
    )
    table = fight(fighter("lunge", *SPARE, favour=0), fighter(*SPARE), position={"pool": 1})
    table.play("attack seat 1 with lunge", "pass")
    assert (table[1].life, table[0].favour, table.state.pool) == (2, 1, 0)


def test_3_a_sponsor_is_drawn_from_each_deck_and_the_other_goes_under_its_deck():
    tops = {"patricians": ["vestal", "consul"], "merchants": ["poet", "vintner"]}
    table = season(3, position={"decks": tops})
    assert table.legal == ["keep vestal", "keep poet"]
    table.play("keep poet")
    assert (table[0].sponsors, table.state.decks["patricians"][-1]) == (("poet",), "vestal")
    assert (table.state.to_act, table.legal) == (1, ["keep consul", "keep vintner"])
    assert table.view.players[0].sponsors == ("merchants",)


def test_3_a_sponsor_helps_once():
    table = fight(fighter(*SPARE, sponsors=["senator"]), fighter(*SPARE)).play("show senator")
    assert table.asked == (0, Phase.TURN)
    assert "show senator" not in table.legal


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_4_one_more_star_than_players_is_dealt_to_rows_from_free_upwards(players):
    state = Table(players, api.SeededChance(players)).state
    assert len({row.star for row in state.market}) == players + 1
    assert [row[0] for row in KIT.numbers.market[:2]] == [0, 1]
    assert len(set(KIT.numbers.market)) == len(KIT.numbers.market)


def test_4_the_first_player_drafts_and_bids_first_and_the_rest_bid_at_random():
    states = [Table(4, api.SeededChance(seed)).state for seed in range(12)]
    assert {(state.to_act, state.bidders[0]) for state in states} == {(0, 0)}
    assert len({state.bidders for state in states}) > 2


def test_4_the_outbid_player_picks_another_star_at_once_and_all_pay_at_the_end():
    table = auction(4)
    money = [player.money for player in table.state.players]
    table.play("bid for achillia", "bid for achillia")
    assert table.asked == (0, Phase.BIDDING)
    assert "bid for achillia" not in table.legal
    table.play("bid for astyanax", "bid for achillia", "bid for kalendio")
    assert [(row.bidder, row.column) for row in table.state.market[:3]] == [(2, 2), (0, 0), (1, 0)]
    assert table.asked == (3, Phase.BIDDING)
    assert "bid for achillia" not in table.legal
    assert [player.money for player in table.state.players] == money
    table.play("bid for astyanax", "bid for flamma").until(Phase.DRAWING)
    paid = [
        before - player.money for before, player in zip(money, table.state.players, strict=True)
    ]
    prices = KIT.numbers.market
    assert paid == [prices[3][0], prices[2][0], prices[0][2], prices[1][1]]
    assert [table[seat].star for seat in range(4)] == ["flamma", "kalendio", "achillia", "astyanax"]


def test_4_with_two_players_nobody_can_be_outbid():
    assert auction(2).play("bid for achillia").legal == ["bid for astyanax", "bid for kalendio"]


def test_5_a_loan_pays_for_a_star_and_comes_off_the_score():
    table = auction(2).play("bid for astyanax", "bid for achillia")
    money = table[0].money
    table.play("pay, borrowing 1")
    assert (table[0].money, table[0].loan, table[0].glory) == (money, 1, money - 1)


def test_5_at_the_limit_a_player_pays_with_his_own_wedges():
    table = auction(2, given=[{"loan": KIT.numbers.loan_limit}])
    assert table.play("bid for astyanax", "bid for achillia").legal == ["pay, borrowing 0"]


def test_6_a_star_brings_life_favour_from_the_supply_and_nine_cards_and_five_are_drawn():
    table = auction(3)
    pool = table.state.pool
    table.play("bid for achillia", "bid for astyanax", "bid for kalendio").until(Phase.DRAWING)
    star = KIT.stars["achillia"]
    assert (table[0].life, table[0].favour, table.state.pool) == (star.life, 3 + star.favour, pool)
    assert sorted(table[0].hand) == sorted(star.cards)
    assert len(table.legal) == 21
    table.play("draw 1 attack, 0 defence, 4 effect")
    assert sorted(KIT.backs[card] for card in table[0].hidden) == ["attack"] + ["effect"] * 4
    assert table[0].cards == 14


def test_7_capua_starts_every_event_with_extra_favour():
    table, extra = season(2, ("capua", "pompeii")), KIT.schools["capua"].amount
    assert extra > 0
    for event in range(3):
        table.until(Phase.BIDDING, event)
        boon = sum(boon.amount for boon in table[0].boons if boon.perk == "favour")
        table.until(Phase.TURN, event)
        assert table[0].favour == 3 + table.state.star_of(0).favour + boon + extra


def test_7_messana_adds_one_life_in_up_to_two_events():
    table = season(2, ("messana", "pompeii"), events=4, wheel_perks=False)
    for event, move in enumerate(["toughen", "pass", "toughen"]):
        assert table.until(Phase.TOUGHENING, event)[0].hidden
        table.play(move)
        assert table[0].life == table.state.star_of(0).life + (move == "toughen")
    table.until(Phase.TURN, 3)
    assert len(table.heard(events.Toughened)) == 2


def test_7_a_tactic_lies_face_down_and_leaves_the_game_once_it_is_used():
    table = season(2, ("capua", "pompeii")).until(Phase.LAYING).play("lay grand_entrance")
    assert table.state.view(1).players[0].tactic == FACE_DOWN
    table.until(Phase.TURN).play("show grand_entrance").until(Phase.LAYING, 1)
    assert len(table[0].tactics) == 4
    assert "grand_entrance" not in table[0].tactics


def test_8_the_turn_order_is_random_and_is_drawn_after_the_hands_are_built():
    orders = set()
    for seed in range(10):
        table = Table(3, api.SeededChance(seed)).until(Phase.LAYING)
        assert not table.state.order
        orders.add(table.until(Phase.TURN).state.order)
        assert table.state.to_act == table.state.order[0]
    assert len(orders) > 3


def test_8_a_bet_is_on_any_star_in_the_event_and_is_never_named_before_the_end():
    table = season(3).until(Phase.BETTING)
    assert sorted(table.legal) == sorted(f"bet on {player.star}" for player in table.state.players)
    seat = table.state.to_act
    table.play(table.legal[0])
    assert table.view.players[seat].bet == FACE_DOWN
    line = api.GAMES["roses"].narrate(table.heard(events.BetPlaced)[0], table.state.view(seat))
    assert line == f"{{{seat}}} places a bet."


def test_8_later_places_pay_more_and_the_third_pays_a_silver():
    odds = KIT.numbers.odds
    assert odds[2] is Wedge.SILVER
    ranked = [(wedge.worth, -wedge.width) for wedge in odds]
    assert ranked == sorted(set(ranked))
