"""The published rules, in their order: from the first turn to the final score."""

import pytest

from game.rules.roses import events
from game.rules.roses.kit import shipped_kit
from game.rules.roses.situation import Phase
from game.rules.roses.wheel import Wedge
from tests.rules.roses.table import SPARE, fight, fighter, season, wheel, won_by_seat_0

KIT = shipped_kit()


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
