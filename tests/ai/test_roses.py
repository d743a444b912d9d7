"""The opponents of The Roses, and their advice."""

import random

import pytest

from game import api
from game.ai.roses import advise
from game.ai.roses.counting import Count
from game.rules.log_text import phrases
from game.rules.roses import actions as act
from game.rules.roses.kit import shipped_kit
from game.rules.roses.situation import Phase
from tests.rules.roses.table import SPARE, fight, fighter, season, wheel
from tests.rules.test_contract import random_game

KIT = shipped_kit()
thinkers = pytest.mark.parametrize("level", ["veteran", "champion"])


def choice(level, table, seed=0):
    return str(api.make_bot("roses", level, seed).choose(table.view))


@thinkers
def test_it_attacks_where_it_has_counted_no_counter(level):
    for rivals, best in (("block", "lunge"), ("dodge", "cleave")):
        rival = fighter(rivals, "slash", "thrust", "net", life=6)
        table = fight(fighter("cleave", "lunge", "parry", "dodge", "block"), rival)
        assert choice(level, table) == f"attack seat 1 with {best}"


@thinkers
def test_it_finishes_a_rival_off(level):
    table = fight(
        fighter("cleave", "parry", "block", "dodge"),
        fighter("slash", "thrust", "net"),
        fighter("net", "net", "thrust", life=2),
    )
    assert choice(level, table) == "attack seat 2 with cleave"


@thinkers
def test_it_holds_back_a_counter_that_would_exhaust_it(level):
    ample = fighter("riposte", "parry", "dodge", "leap", "net", life=2)
    table = fight(fighter("slash", "thrust", "thrust"), ample, fighter(*SPARE))
    assert choice(level, table.play("attack seat 1 with slash")) == "counter with riposte"
    table = fight(fighter("slash", "parry", "thrust"), fighter("riposte"), fighter(*SPARE))
    assert choice(level, table.play("attack seat 1 with slash")) == "pass"
    assert choice("novice", table) == "counter with riposte"


@thinkers
def test_it_keeps_a_healer_until_it_is_hurt(level):
    for life, shows in ((4, False), (2, True)):
        own = fighter("cleave", "parry", *SPARE, life=life, sponsors=["physician"])
        assert (choice(level, fight(own, fighter(*SPARE))) == "show physician") == shows


@thinkers
def test_it_bids_for_the_free_star_of_two_alike_and_borrows_to_keep_its_wheel(level):
    market = {"market": ["astyanax", "priscus", "spiculus"]}
    table = season(2, ("capua", "magnus"), position=market, sponsors=False)
    assert {choice(level, table, seed) for seed in range(5)} == {"bid for astyanax"}
    assert choice(level, table.play("bid for priscus", "bid for astyanax")) == "pay, borrowing 1"


@thinkers
def test_it_bets_on_the_long_odds_among_equals(level):
    table = season(4, ("capua", "ravenna", "pompeii", "messana")).until(Phase.BETTING)
    assert choice(level, table) == f"bet on {table[table.state.order[-1]].star}"


def test_the_counted_chance_of_a_card_agrees_with_many_deals():
    table = season(3).until(Phase.TURN)
    table.play(next(move for move in table.legal if move.startswith("attack")))
    view, rng = table.view, random.Random(0)
    rival = view.chain[-1].seat
    deals = [view.guess(rng).players[rival].hand for _ in range(600)]
    for card in KIT.cards:
        seen = sum(card in hand for hand in deals) / len(deals)
        assert Count(view).holds(rival, card) == pytest.approx(seen, abs=0.07)


def test_a_pass_is_remembered_until_the_passer_draws_again():
    table = fight(
        fighter("cleave", "cleave", *SPARE),
        fighter("slash", *["dodge"] * 4, life=6),
    )
    before = Count(table.view, tell=1).holds(1, "parry")
    table.play("attack seat 1 with cleave", "pass")
    assert Count(table.state.view(0), tell=1).holds(1, "parry") == 0 < before
    table.play("attack seat 0 with slash", "pass")
    assert 0 < Count(table.view, tell=1).holds(1, "parry") < before


def test_the_veteran_beats_the_novice(sample):
    games, won = sample(30, 200), 0
    for seed in range(games):
        chance = api.SeededChance(seed // 2)
        state = api.start("roses", 2, chance)
        bots = [api.make_bot("roses", level, seed) for level in ("veteran", "novice")]
        while (seat := state.to_act) is not None:
            state.apply(bots[(seat + seed) % 2].choose(state.view(seat)), chance)
        won += state.outcome.scores[seed % 2]
    assert won / games >= 0.62


def test_advice_is_one_sentence_for_every_legal_action(sample):
    advised = set()
    for seed in range(sample(7, 20)):
        for state in random_game("roses", 3, seed):
            if state.outcome is None and (state.decision % 13 == 0 or state.phase not in advised):
                advised.add(state.phase)
                view = state.view(state.to_act)
                for action in view.legal_actions():
                    words = "".join(p.text for p in phrases(advise(view, action), "ABC"))
                    assert (words[0].isupper(), words[-1], ". " in words) == (True, ".", False)
    assert advised == set(Phase)


@pytest.mark.parametrize(
    ("rival", "words"),
    [
        (fighter("slash"), "{1} holds no counter"),
        (fighter("block"), "{1} must spend a card to answer it"),
        (fighter("riposte"), "the chance that {1} holds a counter is 46%"),
    ],
)
def test_advice_says_what_the_count_shows(rival, words):
    view = fight(fighter("cleave", *SPARE), rival).view
    assert advise(view, act.Attack("cleave", 1)) == f"*Attack* {{1}} *with Cleave:* {words}."


def test_advice_names_the_counters_that_can_be_answered():
    view = fight(fighter("cleave", "shove"), fighter("block", "parry")).view
    assert advise(view, act.Attack("cleave", 1)).endswith("; you have a reply to Block.")


def test_advice_to_pass_says_what_that_costs_and_what_a_counter_risks():
    table = fight(fighter("cleave", "grab", face_up=True), fighter("parry", "slash", life=4))
    assert advise(table.play("attack seat 1 with cleave").view, act.Pass()) == (
        "*Pass:* the Cleave takes at most 2 of your 4 life, "
        "and the chance that {0} can counter your Parry is 100%."
    )


def test_advice_names_the_bonus_for_a_full_wheel():
    table = fight(fighter("parry", "leap"), fighter("parry"), given=[wheel(*["bronze"] * 10)])
    table.play("discard leap", "discard parry")
    assert advise(table.view, act.Place(10)).endswith("it fills your wheel, for 8 glory.")
