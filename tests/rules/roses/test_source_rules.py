"""The published rules, in their order."""

import pytest

from game import api
from game.rules.roses import events
from game.rules.roses.kit import FACE_DOWN, shipped_kit
from game.rules.roses.situation import Phase
from game.rules.roses.wheel import Wedge
from tests.rules.roses.table import SPARE, Table, fight, fighter, season, wheel, won_by_seat_0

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


def test_9_a_turn_is_an_attack_a_marked_effect_or_a_discard():
    table = fight(fighter("cleave", "parry", "grab", "bind"), fighter(*SPARE), fighter(*SPARE))
    assert set(table.legal) == {
        "attack seat 1 with cleave",
        "attack seat 2 with cleave",
        "use bind",
        *[f"discard {card}" for card in table[0].hand],
    }


@pytest.mark.parametrize(("before", "after"), [(3, 2), (0, 0)])
def test_9_a_discard_ends_the_turn_and_costs_a_favour_if_there_is_one(before, after):
    table = fight(fighter("parry", "grab", favour=before), fighter(*SPARE)).play("discard grab")
    assert (table[0].hand, table[0].favour, table.asked) == (("parry",), after, (1, Phase.TURN))


def test_10_only_a_named_card_counters_and_the_top_card_applies_against_who_passed():
    table = fight(
        fighter("cleave", "grab", "shove", *SPARE),
        fighter("parry", "block", "dodge", "leap", "bind"),
    ).play("attack seat 1 with cleave")
    assert table.legal == ["counter with parry", "counter with block", "pass"]
    table.play("counter with parry")
    assert (table.state.to_act, table.legal) == (0, ["counter with grab", "pass"])
    table.play("counter with grab", "pass")
    assert [(e.seat, e.card) for e in table.heard(events.Resolved)] == [(0, "grab")]
    assert (table[0].life, table[1].life) == (4, 3)


def test_10_a_defenders_card_applies_against_the_attacker_and_he_picks_its_half():
    table = fight(fighter("cleave", *SPARE), fighter("block", *SPARE))
    table.play("attack seat 1 with cleave", "counter with block", "pass")
    assert table.asked == (1, Phase.CHOOSING)
    table.play("choose text 0")
    assert (table[0].life, table[1].life) == (3, 4)


def test_10_a_card_that_is_drawn_and_played_at_once_can_be_countered():
    table = fight(
        fighter("thrust", *SPARE),
        fighter("block", *SPARE),
        position={"decks": {"attack": ["cleave"]}},
    )
    table.play(
        "attack seat 1 with thrust", "pass", "attack seat 1 with cleave", "counter with block"
    )
    assert [link.card for link in table.state.chain] == ["thrust", "cleave", "block"]
    assert table.asked == (0, Phase.ANSWERING)


def test_11_an_ability_ends_the_combat_and_comes_back_after_the_owners_next_turn():
    briton = fighter("parry", *SPARE, star="britannicus", resting=False)
    table = fight(fighter("net", "thrust", "grab"), fighter("net", *SPARE), briton)
    table.play("attack seat 2 with net", "ability leap")
    assert (table.asked, table[2].life, table[2].cards) == ((1, Phase.TURN), 4, 3)
    assert table.play("attack seat 2 with net").legal == ["pass"]
    table.play("pass", "choose text 0")
    assert table[2].resting
    assert not table.play(table.legal[-1])[2].resting


def test_11_an_ability_used_on_ones_own_turn_waits_for_the_end_of_the_next():
    briton = fighter("cleave", "parry", "grab", star="britannicus", resting=False)
    table = fight(briton, fighter("block", "parry", "dodge", "leap"))
    table.play("attack seat 1 with cleave", "counter with block", "ability leap", "discard dodge")
    assert table[0].resting
    assert not table.play("discard grab")[0].resting


@pytest.mark.parametrize(("life", "earned"), [(4, 1), (1, 2)])
def test_12_a_wound_earns_one_favour_from_the_pool_and_the_last_life_two(life, earned):
    table = fight(fighter("slash", *SPARE, favour=0), fighter(*SPARE, life=life), fighter(*SPARE))
    pool = table.state.pool
    table.play("attack seat 1 with slash", "pass")
    assert (table[1].life, table[0].favour, table.state.pool) == (life - 1, earned, pool - earned)
    assert table.state.fallen == ((1,) if life == 1 else ())


def test_12_an_exhausted_star_is_out_and_is_no_target():
    table = fight(fighter("parry"), fighter("cleave", *SPARE), fighter(*SPARE)).play(
        "discard parry"
    )
    assert (table.state.fallen, table[0].life) == ((0,), 4)
    assert [move for move in table.legal if "attack" in move] == ["attack seat 2 with cleave"]
    assert table.play("discard salute", "discard salute").state.to_act == 1


def test_13_prizes_go_to_the_last_in_and_the_last_out_then_favour_and_bets_are_paid():
    table = fight(
        fighter("parry", favour=7, bet="kalendio"),
        fighter("parry", favour=3, bet="achillia"),
        fighter(*SPARE, favour=0, bet="astyanax"),
    ).play("discard parry", "discard parry")
    card = KIT.spectacles["ludi_romani"]
    assert (table.state.results, card.rate) == (((2, 1, 0),), 3)
    assert sorted(table[2].due) == sorted(card.first)
    assert sorted(table[1].due) == sorted(card.second)
    paid = table.heard(events.Rewarded)[-1]
    assert (paid.favour, paid.traded, paid.winnings) == (6, (Wedge.SILVER,), Wedge.SILVER)
    table.finish()
    assert [event.seat for event in table.heard(events.Placed)][-2:] == [0, 0]


def test_13_a_bets_winnings_are_placed_after_everyones_prizes():
    table = fight(
        fighter("parry"),
        fighter("parry", favour=0),
        fighter(*SPARE, favour=0, bet="kalendio"),
        given=[{}, wheel(*["gold"] * 10), wheel(*["gold"] * 8)],
    )
    table.play("discard parry", "discard parry").finish()
    assert [table[seat].bonus for seat in range(3)] == [0, 8, 6]


def test_14_a_wedge_is_thrown_out_to_make_room_and_nothing_moves():
    table = won_by_seat_0(given=[wheel("bronze", "gold", "bronze")])
    assert all(move.startswith("place on") for move in table.legal[:-1])
    table.play("place on space 2")
    assert [(each.space, each.wedge) for each in table[0].wheel] == [
        (0, "bronze"),
        (1, "gold"),
        (2, "wide silver"),
    ]


def test_14_only_a_wider_or_dearer_wedge_throws_another_out():
    table = won_by_seat_0(given=[wheel("wide gold", "wide silver", "wide bronze", *["gold"] * 6)])
    assert table[0].due == (Wedge.WIDE_SILVER, Wedge.SILVER)
    assert table.legal == [*[f"place on space {space}" for space in range(4, 11)], "pass"]
    assert table.play("pass").legal == ["pass"]


def test_14_a_perk_is_given_once_and_serves_in_the_next_event():
    boon = next(boon for boon in KIT.numbers.boons if boon.perk == "life")
    table = won_by_seat_0(favour=7, events=3).play("pass", f"place on space {boon.space}")
    table[0].due = (Wedge.WIDE_GOLD, *table[0].due)
    table[0].earned += Wedge.WIDE_GOLD.worth
    table.play(f"place on space {boon.space}")
    assert [event.boon for event in table.heard(events.BoonTaken)] == [boon]
    assert table.until(Phase.TURN, 1)[0].life == table.state.star_of(0).life + 1
    assert table.until(Phase.TURN, 2)[0].life == table.state.star_of(0).life


def test_14_the_first_full_wheel_scores_8_the_second_6_and_the_third_nothing():
    nearly = wheel(None, None, *["bronze"] * 10)
    table = fight(
        fighter("parry", favour=13), fighter("parry"), fighter(*SPARE), given=[nearly] * 3
    ).play("discard parry", "discard parry")
    while table.state.outcome is None:
        empty = {0, 1} - {s for laid in table[table.state.to_act].wheel for s in laid.spaces}
        table.play(f"place on space {min(empty)}" if empty else "pass")
    assert [sum(laid.wedge.width for laid in table[seat].wheel) for seat in range(3)] == [12] * 3
    assert [table[seat].bonus for seat in range(3)] == [0, 6, 8]


def test_14_printed_starting_money_does_not_fill_a_space():
    table = won_by_seat_0(given=[wheel(None, None, None, *["bronze"] * 9)])
    assert KIT.schools[table[0].school].money[0].space == 0
    assert not table.play("place on space 1")[0].bonus
    assert table.play("place on space 0")[0].bonus == 8


def test_15_between_events_all_is_restored_and_the_result_sets_the_orders():
    table = fight(
        fighter("parry", sponsors=["vestal"]),
        fighter("cleave", *SPARE, sponsors=["senator"]),
        fighter("parry"),
        events=3,
    ).play("discard parry", "show senator", "discard cleave", "discard parry")
    state = table.until(Phase.DRAFTING, 1).state
    assert (state.results, state.to_act, state.bidders) == (((1, 2, 0),), 1, (0, 2, 1))
    assert [len(state.decks[deck]) for deck in ("attack", "defence", "effect")] == [48] * 3
    assert len(state.decks["patricians"] + state.decks["merchants"] + state.offer) == 12
    assert [(p.favour, p.hand, p.sponsors) for p in state.players] == [(3, (), ())] * 3
    assert table.until(Phase.BIDDING).state.to_act == 0


@pytest.mark.parametrize(("loan", "scores"), [(0, (0, 1)), (5, (1, 0))])
def test_16_most_glory_after_loans_wins(loan, scores):
    rich = {**wheel("gold", "gold", "silver"), "loan": loan}
    table = won_by_seat_0(given=[wheel("gold"), rich]).finish()
    assert table.state.outcome.scores == scores


def test_17_two_players_do_not_bet_and_hold_eighteen_cards():
    table = season(2).until(Phase.TURN)
    assert [player.cards for player in table.state.players] == [18, 18]
    assert not table.heard(events.BetPlaced)


def test_19_the_published_counters_and_counts():
    counters = {card: set(KIT.cards[card].counters) for card in ("cleave", "parry", "block")}
    assert counters == {
        "cleave": {"parry", "block"},
        "parry": {"disarm", "grab"},
        "block": {"shove", "leap"},
    }
    assert {"thrust", "dodge", "feint"} <= set(KIT.cards)
    assert "leap" in KIT.stars["britannicus"].ability
    assert sum(star.life == 4 for star in KIT.star_list) > 4
    assert [len(KIT.tactics_of(school)) for school in KIT.schools] == [5] * 5
    assert (len(KIT.stars), len(KIT.sponsor_list), len(KIT.spectacles)) == (8, 12, 6)
