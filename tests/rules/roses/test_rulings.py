"""The house rules, where the published game is silent."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import api
from game.rules.roses import events
from game.rules.roses import wheel as wheels
from game.rules.roses.kit import shipped_kit
from game.rules.roses.situation import Phase
from game.rules.roses.wheel import Laid, Wedge
from tests.rules.roses.table import SPARE, fight, fighter, season, wheel, won_by_seat_0

KIT = shipped_kit()


def test_each_card_has_two_or_three_counters_and_counters_something():
    assert len(KIT.cards) >= 12
    for card in KIT.card_list:
        assert len(set(card.counters)) in (2, 3)
        assert KIT.answered_by(card.id)
    assert [len(cards) for cards in KIT.decks.values()] == [48, 48, 48, 6, 6]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_there_is_one_column_fewer_than_players(players):
    table = season(players, sponsors=False)
    wanted, bids = table.legal[0], 0
    while table.state.phase is Phase.BIDDING:
        bids += wanted in table.legal
        empty = next(row.star for row in table.state.market[1:] if row.bidder is None)
        table.play(wanted if wanted in table.legal else f"bid for {empty}")
    assert bids == players - 1


def test_a_bidder_who_can_pay_for_nothing_takes_the_cheapest_open_row_for_what_he_has():
    broke = {**wheel(), "loan": KIT.numbers.loan_limit}
    table = season(3, given=[{}, broke], sponsors=False)
    stars = [row.star for row in table.state.market]
    assert table.play(f"bid for {stars[0]}").legal == [f"bid for {stars[1]}"]
    table.play(f"bid for {stars[1]}", f"bid for {stars[3]}").until(Phase.DRAWING)
    assert (table[1].star, table[1].glory) == (stars[1], -KIT.numbers.loan_limit)


def test_wedges_are_worth_one_two_and_three_a_space():
    assert [(w.width, w.worth) for w in Wedge] == [(1, 1), (1, 2), (1, 3), (2, 2), (2, 4), (2, 6)]


@given(st.lists(st.builds(Laid, st.integers(0, 11), st.sampled_from(Wedge))), st.data())
def test_paying_takes_exactly_the_price_and_change_needs_no_new_space(placed, data):
    before = ()
    for laid in placed:
        before = wheels.with_wedge(before, laid)
    price = data.draw(st.integers(0, wheels.worth(before)))
    after = wheels.after_paying(before, price)
    spaces = [space for laid in after for space in laid.spaces]
    assert wheels.worth(after) == wheels.worth(before) - price
    assert len(spaces) == len(set(spaces))
    assert set(spaces) <= {space for laid in before for space in laid.spaces}


def test_exact_wedges_are_paid_before_one_is_broken():
    gold, bronze = Laid(0, Wedge.GOLD), Laid(1, Wedge.BRONZE)
    assert wheels.after_paying((gold, bronze), 1) == (gold,)
    assert wheels.after_paying((gold, bronze), 2) == (Laid(0, Wedge.BRONZE), bronze)


def test_a_wide_wedge_can_lie_across_the_top_of_the_wheel_and_gives_no_change():
    table = won_by_seat_0(given=[wheel("gold")]).play("place on space 11")
    assert (table[0].wheel, table[0].thrown_out) == ((Laid(11, Wedge.WIDE_SILVER),), 3)


def test_an_ability_never_opens_a_combat():
    table = fight(fighter("parry", star="britannicus", resting=False), fighter(*SPARE))
    assert "cleave" in KIT.stars["britannicus"].ability
    assert table.legal == ["discard parry"]


def test_a_card_played_this_turn_cannot_be_recovered():
    table = fight(
        fighter(*KIT.stars["astyanax"].cards, tactic="relentless"),
        fighter(*SPARE),
        schools=("magnus", "capua"),
    )
    table.play("attack seat 1 with slash", "pass", "show relentless")
    assert not table.heard(events.Recovered)
    assert "slash" not in table[0].hand


def test_an_empty_deck_is_made_again_from_the_discards():
    table = fight(fighter("lunge", *SPARE), fighter(*SPARE))
    state = table.state
    table[1].discards += state.decks["effect"]
    state.decks["effect"] = ()
    table.play("attack seat 1 with lunge", "pass")
    assert table.heard(events.DeckRemade)
    assert table[0].cards == 3
    assert all(KIT.backs[card] != "effect" for p in state.players for card in p.discards)


def test_untraded_favour_is_lost():
    table = won_by_seat_0(favour=3)
    paid = table.heard(events.Rewarded)[0]
    assert (paid.favour, paid.traded, table[0].favour) == (5, (Wedge.BRONZE,), 0)


@pytest.mark.parametrize(
    ("sponsors", "offered"), [([], False), (["poet"], True), (["vestal"], True)]
)
def test_a_moment_is_offered_to_anyone_with_a_card_face_down(sponsors, offered):
    table = fight(fighter("lunge", *SPARE, sponsors=sponsors), fighter(*SPARE))
    table.play("attack seat 1 with lunge", "pass")
    assert (table.asked == (0, Phase.SHOWING)) == offered
    assert ("show poet" in table.legal) == (sponsors == ["poet"])
    assert table.view.forced_action() is None or not offered


def test_the_blow_that_ends_the_fight_is_a_moment_too():
    table = fight(fighter("lunge", *SPARE, favour=0, sponsors=["poet"]), fighter(*SPARE, life=1))
    table.play("attack seat 1 with lunge", "pass", "show poet")
    assert table.heard(events.Rewarded)[0].favour == 2 + KIT.aids["poet"].text[0].amount


def test_wheels_fill_in_the_order_of_the_result():
    table = fight(fighter("parry", favour=4), fighter("parry"), fighter(*SPARE))
    table.play("discard parry", "discard parry").finish()
    assert list(dict.fromkeys(event.seat for event in table.heard(events.Placed))) == [2, 1, 0]


def test_a_chain_is_resolved_before_exhaustion_is_checked():
    table = fight(fighter("slash"), fighter(*SPARE)).play("attack seat 1 with slash", "pass")
    assert (table.state.fallen, table[0].cards) == ((), 2)


@pytest.mark.parametrize(("order", "result"), [([0, 1], (0, 1)), ([1, 0], (1, 0))])
def test_of_two_who_go_out_together_the_one_whose_card_resolved_ranks_higher(order, result):
    table = fight(fighter("bash"), fighter("bash", life=4), position={"order": order})
    attacker = order[0]
    table[1 - attacker].life = 2
    table.play(f"attack seat {1 - attacker} with bash", "pass", "choose text 1")
    assert (len(table.state.fallen), table.state.results) == (2, (result,))


@pytest.mark.parametrize("order", [[0, 1], [1, 0]])
def test_of_two_who_are_exhausted_together_the_last_word_wins(order):
    hands = [fighter("bash"), fighter("feint")]
    table = fight(*[hands[place] for place in order], position={"order": order})
    table.play(f"attack seat {order[1]} with bash", "counter with feint", "pass", "choose text 0")
    assert [event.exhausted for event in table.heard(events.WentOut)] == [True, True]
    assert table.state.results == ((order[1], order[0]),)


def test_a_tie_in_glory_goes_to_the_last_events_result():
    card = KIT.spectacles["ludi_romani"]
    assert sum(w.worth for w in card.first) - sum(w.worth for w in card.second) == 2
    table = won_by_seat_0(given=[wheel(), wheel("silver")]).finish()
    assert table[0].glory == table[1].glory
    assert table.state.outcome.ranks == (1, 2)


def test_at_the_round_limit_an_event_is_ranked_by_life_then_cards():
    table = fight(
        fighter(*["parry"] * 3, life=3),
        fighter(*["parry"] * 4, life=2),
        fighter(*["parry"] * 2, life=3),
        round_limit=1,
    ).play(*["discard parry"] * 3)
    assert table.state.results == ((0, 2, 1),)
    assert table.finish().state.outcome.limit_reached
    assert season(2).state.terms.round_limit == 40


def test_a_pass_for_lack_of_a_counter_looks_like_a_pass_by_choice():
    def seen(card):
        table = fight(fighter("lunge", *SPARE), fighter(card, "salute", star="amazon"))
        table.play("attack seat 1 with lunge")
        asked = [table.state.view(seat) for seat in (0, api.PUBLIC)]
        secrecy = table.view.forced_action(), asked[1].needs_privacy()
        choices = len(table.legal)
        table.play("pass")
        return choices, (asked, secrecy, [e.seen_by(0) for e in table.events], table.state.view(0))

    (by_choice, chosen), (for_lack, forced) = seen("sand"), seen("taunt")
    assert (by_choice, for_lack) == (2, 1)
    assert chosen == forced
    assert forced[1] == (None, True)


def test_a_pass_that_anyone_can_see_is_forced_needs_no_hand_over():
    table = fight(fighter("lunge", *SPARE), fighter("block")).play("attack seat 1 with lunge")
    assert str(table.view.forced_action()) == "pass"
    assert not table.state.view(api.PUBLIC).needs_privacy()


def test_a_players_private_set_up_is_in_consecutive_decisions():
    table = season(5).until(Phase.TURN)
    private = (Phase.TOUGHENING, Phase.DRAWING, Phase.LAYING)
    seats = [event.seat for event in table.heard(events.Asked) if event.phase in private]
    assert seats == sorted(seats, key=seats.index)
    assert next(e.seat for e in table.heard(events.Asked) if e.phase is Phase.BETTING) == seats[-1]


def test_a_concession_ends_his_combat_and_the_others_fight_on():
    table = fight(fighter("lunge", *SPARE), fighter(*SPARE), fighter(*SPARE))
    table.play("attack seat 1 with lunge").state.concede(0, table.chance)
    assert (table.asked, table[1].life, table.state.chain) == ((1, Phase.TURN), 4, ())
