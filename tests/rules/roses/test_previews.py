"""What the table is told before a choice is what the rules then do."""

import pytest

from game import api
from game.rules.roses import actions as act
from game.rules.roses import consequences, previews
from game.rules.roses.kit import shipped_kit
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.strengths import strength
from tests.rules.roses.table import SPARE, fight, fighter, season, wheel, won_by_seat_0
from tests.rules.test_contract import random_game

ROSES = api.GAMES["roses"]


def views(seeds, players=4):
    for seed in range(seeds):
        for state in random_game("roses", players, seed):
            if state.to_act is not None:
                yield state, state.view(state.to_act)


def ordered(key, table):
    answer = next(order for order in ROSES.orders if order.key == key).answer(table.view)
    return answer and str(answer)


@pytest.mark.parametrize(
    ("victim", "words"),
    [
        (fighter(*SPARE), "You lose 1 life and 1 card; Astyanax draws 1 defence."),
        (fighter(*SPARE, life=1), "You lose 1 life and are defeated."),
        (
            fighter("rally"),
            "You lose 1 life and 1 card and are exhausted; Astyanax draws 1 defence.",
        ),
    ],
)
def test_the_cost_of_passing_in_words(victim, words):
    table = fight(fighter("bash", *SPARE), victim).play("attack seat 1 with bash")
    assert consequences.cost_of_passing(table.view)[0] == words


def test_halves_that_do_nothing_are_told_once_and_with_the_reason():
    table = fight(fighter("bash", *SPARE), fighter("shove", *SPARE))
    table.play("attack seat 1 with bash", "counter with shove")
    table[0].discards = ()
    table.state.apply(act.Counter("rally"), table.chance)
    told = consequences.cost_of_passing(table.view)
    assert told == ("No effect: there is no discarded attack or defence to recover.",)


def test_a_text_is_told_from_the_side_of_whoever_reads_it():
    view = fight(fighter("net", *SPARE), fighter(*SPARE)).view
    text = view.kit.cards["net"].texts[0]
    assert [consequences.outcomes(view, (text,), 0, 1, reader)[0] for reader in (0, 1)] == [
        "Achillia loses 1 life; you steal 1 card.",
        "You lose 1 life; Astyanax steals 1 card.",
    ]


def test_replies_pair_each_known_counter_with_ones_own_answers():
    view = fight(fighter("slash", "shove"), fighter("block", "riposte", "taunt")).view
    assert previews.replies(view, 0, "slash", 1) == {"block": ["shove"]}
    view = fight(fighter("thrust", "shove"), fighter("parry", "dodge")).view
    assert previews.replies(view, 0, "thrust", 1) == {"parry": [], "dodge": []}


def test_open_actions_are_legal_and_need_no_secret(sample):
    for state, view in views(sample(2, 20)):
        offered = previews.open_actions(state.view(api.PUBLIC))
        assert offered == previews.open_actions(view)
        assert set(offered) <= set(view.legal_actions())
        assert view.phase is not Phase.ANSWERING or act.Pass() in offered


def test_a_stars_strength_is_read_off_the_kit():
    kit = shipped_kit()
    assert strength(kit, kit.stars["flamma"]) == "Tough: brings 5 life"
    assert strength(kit, kit.stars["kalendio"]) == "A thief: 3 of 9 cards steal"


def test_all_start_a_single_event_with_the_same_money_and_a_season_with_their_own():
    assert [player.money for player in season(5, events=1).state.players] == [4] * 5
    assert [player.money for player in season(5).state.players] == [4, 5, 4, 2, 8]


def test_a_forecast_is_what_passing_does(sample):
    checked = 0
    for state, view in views(sample(4, 40)):
        for half, text in enumerate(view.top.texts if view.phase is Phase.ANSWERING else ()):
            told, after = previews.harm_of(view, text, view.chain[-1].seat, view.seat), state.copy()
            for action in [act.Pass(), act.Choose(half)][: len(view.top.texts)]:
                after.apply(action, api.SeededChance(0))
            was, now = view.players[view.seat], after.players[view.seat]
            if after.event == state.event:
                assert (was.life - now.life, was.cards - now.cards) == told[:2]
                assert (told.fatal, told.exhausts) == (not now.life, now.life > 0 and not now.cards)
                checked += 1
    assert checked > 100


def test_there_is_a_reason_for_exactly_what_cannot_be_done(sample):
    for _, view in views(sample(3, 30)):
        legal, me = view.legal_actions(), view.players[view.seat]
        reasons = [
            (previews.why_not_bid(view, r.star), act.Bid(r.star) in legal) for r in view.market
        ]
        if view.phase in FIGHT:
            plays = {a.card for a in legal if isinstance(a, act.Attack | act.Counter | act.Use)}
            able = any(isinstance(a, act.Ability) for a in legal)
            reasons += [(previews.why_not_card(view, card), card in plays) for card in me.hand]
            reasons += [(previews.why_not_ability(view, view.seat), able)]
        for reason, possible in reasons:
            assert (reason is None) == possible
            assert possible or reason.endswith(".")


def test_suggestions_and_standing_orders_are_legal(sample):
    for _, view in views(sample(3, 30)):
        given = [order.answer(view) for order in ROSES.orders]
        if view.phase is Phase.DRAWING:
            given.append(previews.suggested_draw(view, view.seat))
        assert set(filter(None, given)) <= set(view.legal_actions())


def test_a_good_placing_fills_the_wheel_and_throws_out_the_least():
    table = won_by_seat_0(given=[wheel(*["gold"] * 4, None, "bronze", *["gold"] * 5)])
    assert [str(wedge) for wedge in table[0].due] == ["wide silver", "silver"]
    assert [laid.wedge for laid in previews.thrown_out_by(table.view, 0, 4)] == ["bronze"]
    table.play(*map(str, previews.good_placing(table.view, 0)))
    assert (table[0].bonus, table[0].thrown_out) == (8, 1)


def test_a_good_placing_gives_up_a_wedge_rather_than_a_better_one():
    table = won_by_seat_0(given=[wheel(*["gold"] * 12)])
    table[0].bonus = 8
    assert previews.good_placing(table.view, 0) == [act.Pass(), act.Pass()]


def test_the_leaders_are_ranked_as_the_outcome_ranks_them():
    for seed in range(3):
        *_, state = random_game("roses", 5, seed)
        assert [state.outcome.ranks[s] for s in previews.leaders(state.view(0))] == [1, 2, 3, 4, 5]


def test_the_last_card_is_noticed():
    assert previews.is_last_card(fight(fighter("parry"), fighter(*SPARE)).view)
    assert not previews.is_last_card(fight(fighter(*SPARE), fighter("parry")).view)


@pytest.mark.parametrize(
    ("victim", "only_move", "no_counter"),
    [
        (fighter(*SPARE), "pass", "pass"),
        (fighter(*SPARE, sponsors=["vestal"]), None, "pass"),
        (fighter("dodge"), None, None),
    ],
)
def test_standing_orders_pass_only_without_a_counter(victim, only_move, no_counter):
    table = fight(fighter("lunge", *SPARE), victim).play("attack seat 1 with lunge")
    assert (ordered("only_move", table), ordered("no_counter", table)) == (only_move, no_counter)


def test_orders_that_tell_of_a_hand_are_marked_as_such():
    assert {order.key for order in ROSES.orders if order.betrays} == {"only_move", "no_counter"}


def test_the_other_standing_orders():
    table = fight(fighter("lunge", *SPARE, sponsors=["poet"]), fighter(*SPARE))
    assert ordered("after_wounds", table.play("attack seat 1 with lunge", "pass")) == "pass"
    market = season(2, ("capua", "magnus")).until(Phase.PAYING)
    assert ordered("borrow", market) == "pay, borrowing 1"
    assert ordered("place_wedges", won_by_seat_0()).startswith("place on")
