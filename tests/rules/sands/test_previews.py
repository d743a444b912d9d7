"""What a table is told agrees with what the rules then do."""

import math
import random

import msgspec
import pytest

from game import api
from game.rules.sands import events, previews
from game.rules.sands.actions import Boost, Follow, KeepRoll, MoveTo, Reroll
from game.rules.sands.builds import ready_gladiators
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Fate, Phase
from game.rules.sands.state import State
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SKULL, SWORDS, declare, facing_off, fighter

STRIKE = declare(Deed.BASIC_ATTACK, SWORDS)
PLAIN = fighter("murmillo")
ORDERS = {order.key: order for order in api.GAMES["sands"].orders}

SCENES = {
    "gladius": lambda: (facing_off(PLAIN), "Basic Attack"),
    "sica": lambda: (facing_off("titus", PLAIN), "Basic Attack"),
    "net": lambda: (facing_off(fighter("retiarius")), "Cast Net"),
    "press": lambda: (
        facing_off(PLAIN, own={"dice": (SWORDS, BOTH)}).strike("111 11111").play(Follow()),
        "Basic Attack",
    ),
    "evade": lambda: (facing_off("titus", PLAIN, rival={"dice": (FOOT,)}).play(STRIKE), "Evade"),
    "boost": lambda: (
        facing_off(PLAIN, own={"dice": (LAUREL, SWORDS)}, rival={"dice": (SKULL,)}).play(STRIKE),
        "Both",
    ),
    "reroll": lambda: (facing_off("titus", "marcus").play(STRIKE, "441 444111"), "Unlucky"),
}


def offer_named(bout, name):
    (found,) = [offer for offer in previews.offers(bout.view) if offer.name == name]
    return found


def assert_share(count, trials, chance):
    assert 0 < chance < 1
    assert abs(count / trials - chance) < 4 * math.sqrt(chance * (1 - chance) / trials)


def random_views(games):
    for seed in range(games):
        rng, chance = random.Random(seed), api.SeededChance(seed)
        first, second = rng.choices(list(ready_gladiators()), k=2)
        arena = rng.choice(["arena", "pillars", "ludus"])
        state = api.start("sands", chance=chance, first=first, second=second, map=arena)
        while state.outcome is None:
            yield state.view(state.to_act)
            state.apply(rng.choice(state.legal_actions()), chance)


@pytest.mark.parametrize("scene", SCENES)
def test_the_chance_to_hit_agrees_with_real_resolutions(scene, sample):
    bout, name = SCENES[scene]()
    offer, chance, hits, trials = (
        offer_named(bout, name),
        api.SeededChance(1),
        0,
        sample(3000, 50_000),
    )
    for _ in range(trials):
        heard = []
        bout.state.copy().apply(offer.actions[0], chance, heard.append)
        hits += next(event.hit for event in heard if isinstance(event, events.AttackResolved))
    assert_share(hits, trials, offer.matchup.hit)


def test_the_chance_of_missio_agrees_with_real_verdicts(sample):
    bout = facing_off(own={"fatigue": 8, "favour": 3})
    offer, chance, spared, trials = (
        offer_named(bout, "Yield"),
        api.SeededChance(1),
        0,
        sample(3000, 50_000),
    )
    for _ in range(trials):
        (state := bout.state.copy()).apply(offer.actions[0], chance)
        spared += state.fate is Fate.SPARED
    assert_share(spared, trials, offer.chance)


def test_offers_and_routes_are_the_legal_actions_and_the_rest_say_why_not(sample):
    phases = set()
    for view in random_views(sample(30, 300)):
        offers = previews.offers(view)
        shown = [action for offer in offers for action in offer.actions]
        assert shown + list(map(MoveTo, previews.routes(view))) == view.legal_actions()
        assert all(bool(offer.actions) != bool(offer.why_not) for offer in offers)
        assert previews.prompt(view)
        phases.add(view.phase)
    assert phases == set(Phase)


def test_standing_orders_give_only_legal_answers(sample):
    used = set()
    for view in random_views(sample(20, 200)):
        for key, order in ORDERS.items():
            if answer := order.answer(view):
                assert answer in view.legal_actions()
                used.add(key)
    assert used == set(ORDERS)


def test_a_state_survives_json():
    for view in random_views(2):
        state = view.guess(random.Random(0))
        loaded = msgspec.json.decode(msgspec.json.encode(state), type=State)
        assert (loaded, loaded.legal_actions()) == (state, state.legal_actions())


def test_one_click_pays_cheapest_and_a_dragged_die_pays_otherwise():
    offer = offer_named(facing_off(own={"dice": (FOOT, SWORDS, BOTH)}), "Basic Attack")
    assert offer.actions[0] == STRIKE
    assert declare(Deed.BASIC_ATTACK, BOTH) in offer.actions


def test_a_closed_offer_names_its_obstacle_or_its_price():
    assert offer_named(facing_off(), "Feint").why_not == "You need Swords & Laurel."
    assert "engaged" in offer_named(facing_off(rival={"at": (8, 4)}), "Basic Attack").why_not


def test_the_pushback_hex_is_shown_unless_he_is_cornered():
    bout = facing_off()
    assert previews.pushback(bout.view) == bout.strike("111 11111").second.at
    assert previews.pushback(facing_off(own={"at": (9, 4)}, rival={"at": (10, 4)}).view) is None


def test_a_route_round_the_flank_shows_the_lost_shield():
    bout = facing_off("titus", PLAIN, own={"dice": (FOOT, SWORDS)}, rival={"at": (6, 4)})
    routes = previews.routes(bout.view, Deed.STEP_ATTACK)
    assert routes[bout.hex(5)].matchup.defence.size == 6
    assert (len(routes[bout.hex(6, 3)].path), routes[bout.hex(6, 3)].matchup.defence.size) == (4, 3)


def test_the_usual_orders_leave_real_choices_to_the_player():
    lost = facing_off().play(STRIKE, "444 11111")
    won = facing_off().play(STRIKE, "411 44411")
    assert Reroll(0) in lost.state.legal_actions()
    assert [ORDERS["keep_won_rolls"].answer(bout.view) for bout in (lost, won)] == [
        None,
        KeepRoll(),
    ]
    skull, both = (
        facing_off(own={"dice": dice}, rival={"dice": (SKULL,)}).play(STRIKE)
        for dice in [(SWORDS,), (LAUREL, SWORDS)]
    )
    assert [ORDERS["spend_skulls"].answer(b.view) for b in (skull, both)] == [
        Boost(skull=True),
        None,
    ]
