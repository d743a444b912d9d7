"""Shown odds against real resolutions, and the reasons given for what cannot be chosen."""

import math
import random
import statistics
from fractions import Fraction

import pytest

from game import api
from game.rules.duel import previews
from game.rules.duel.actions import (
    Attack,
    Block,
    Catch,
    Dare,
    Focus,
    Heal,
    Retrieve,
    Signature,
    Snatch,
    Strike,
    Wager,
)
from game.rules.duel.builds import ready_gladiators
from game.rules.duel.daring import Daring, best_mean, strike_odds
from game.rules.duel.situation import Missile, Phase
from tests.rules.duel.bouts import Bout, daring, fighter, hammerer, under_way

RESOLUTIONS = 50_000
MACE = fighter("mace", attack=5, class_c=6, luck=3, signature=8)


def resolved(bout, *actions, times=RESOLUTIONS):
    """The preview of the first action, and the states that follow from really playing them."""
    shown, chance = previews.preview(bout.view, bout.view.seat, actions[0]), api.SeededChance(11)
    states = [bout.state.copy() for _ in range(times)]
    for state in states:
        for action in actions:
            state.apply(action, chance)
    return shown, states


def assert_agrees(shown, results):
    """Within four standard errors, which for a chance is under one point in a hundred."""
    mean = statistics.fmean(results)
    variance = statistics.fmean([result * result for result in results]) - mean * mean
    assert variance > 0
    assert abs(mean - shown) < 4 * math.sqrt(variance / len(results))


def assert_blow_agrees(shown, states):
    assert_agrees(shown.expected, [state.gladiators[0].dealt for state in states])
    assert_agrees(shown.fall, [state.outcome is not None for state in states])


def test_an_attack():
    bout = under_way(MACE, fighter(defence=2, shield=2, armour=2), rival={"health": 17})
    shown, states = resolved(bout, Attack("mace", 2))
    assert_blow_agrees(shown, states)
    assert_agrees(shown.chance, [state.gladiators[0].dealt > 0 for state in states])
    assert_agrees(shown.stun, [state.gladiators[1].stunned for state in states])


def then_struck(states):
    chance = api.SeededChance(12)
    for state in states:
        if state.phase is Phase.DARING and not state.outcome:
            state.apply(Strike(), chance)
    return states


@pytest.mark.parametrize(
    ("before", "action"),
    [
        (None, Attack("mace", 2)),
        ("665111", Strike()),
        ("665551", Strike("open_guard")),
        ("651111", Dare()),
    ],
    ids=str,
)
def test_each_choice_of_an_attack_with_daring(before, action, sample):
    bout = daring(MACE, fighter(defence=3, armour=1), rival={"health": 13})
    if before:
        bout.play(Attack("mace"), before)
    shown, states = resolved(bout, action, times=sample(10_000, RESOLUTIONS))
    assert_blow_agrees(shown, then_struck(states))
    whiffs = [state.gladiators[0].whiffed for state in states]
    stuns = [state.gladiators[1].stunned for state in states]
    for chance, results in ((shown.whiff, whiffs), (shown.stun, stuns)):
        if chance:
            assert_agrees(chance, results)
        else:
            assert not any(results)


@pytest.mark.parametrize(
    ("own", "rival"),
    [({}, {"under": "trip"}), ({}, {"under": "open_guard"}), ({"under": "keep_at_bay"}, {})],
    ids=["trip", "open guard", "keep at bay"],
)
def test_an_attack_that_an_art_changes(own, rival, sample):
    bout = daring(MACE, fighter(defence=3), own, rival | {"health": 12})
    shown, states = resolved(bout, Attack("mace"), times=sample(5_000, RESOLUTIONS))
    assert_blow_agrees(shown, then_struck(states))


def test_snatching(sample):
    swordsman, lucky = fighter("sica"), fighter("mace", retrieve=3, luck=2)
    bout = daring(swordsman, lucky).play(Attack("sica"), "6").play(Strike("disarm"))
    shown, states = resolved(bout, Snatch(2), times=sample(5_000, RESOLUTIONS))
    assert_agrees(shown.chance, [not state.gladiators[1].dropped for state in states])


def test_what_daring_well_is_said_to_bring_is_what_it_brings(sample):
    bout, chance = daring(MACE, fighter(defence=2), rival={"health": 16}), api.SeededChance(5)
    pool, taken = bout.state.pool(0, "mace"), []

    def strike(fives, sixes):
        return sum(min(n, 16) * p for n, p in strike_odds(pool.weapon, fives, sixes, 2, 0))

    plan = Daring(pool.dice, strike, 0)
    for _ in range(sample(5_000, RESOLUTIONS)):
        (state := bout.state.copy()).apply(Attack("mace"), chance)
        while blow := state.blow:
            bold = plan.throw(blow.fives, blow.sixes) > strike(blow.fives, blow.sixes)
            state.apply(Dare() if bold else Strike(), chance)
        taken.append(16 - state.gladiators[1].health)
    assert_agrees(mean := best_mean(pool, 16), taken)
    shown = previews.preview(bout.view, 0, Attack("mace"))
    assert shown.dared.damage > mean > shown.expected + 1


def test_a_block():
    bout = under_way(MACE, fighter(defence=5, armour=1, luck=2), rival={"health": 12})
    shown, states = resolved(bout.play(Attack("mace"), "665111"), Block(2))
    assert_blow_agrees(shown, states)
    assert_agrees(shown.chance, [state.gladiators[0].dealt == 0 for state in states])


def test_a_signature_move():
    shown, states = resolved(under_way(MACE, rival={"stun": "fading"}), Signature())
    assert_blow_agrees(shown, states)
    assert_agrees(shown.chance, [not state.gladiators[0].whiffed for state in states])


def test_healing_that_his_wounds_may_cut_short():
    shown, states = resolved(under_way(fighter(heal=6, luck=1), own={"health": 42}), Heal(1))
    healed = [state.gladiators[0].health - 42 for state in states]
    assert_agrees(shown.expected, healed)
    assert_agrees(shown.chance, [points > 0 for points in healed])


def test_retrieving():
    bout = under_way(
        fighter("harpoon", luck=1), None, {"thrown": {"harpoon": 2}}, {"whiffed": True}
    )
    shown, states = resolved(bout, Retrieve(Missile("harpoon", 0), 1))
    assert_agrees(shown.expected, [len(state.pieces(0)) for state in states])
    assert_agrees(shown.chance, [0 in state.holders for state in states])


def test_focusing():
    bout = under_way(hammerer(), fighter(focus=2, luck=2)).play(Attack("war_hammer"), "66")
    shown, states = resolved(bout, Focus(2))
    assert_agrees(shown.chance, [state.to_act == 1 for state in states])


def test_catching():
    bout = under_way(fighter("boomerang", retrieve=4, luck=1)).play(Attack("boomerang"), "1")
    shown, states = resolved(bout, Catch(1))
    assert_agrees(shown.chance, [set(state.holders) == {0} for state in states])


def test_initiative_through_ties():
    bout = Bout(fighter(luck=3), fighter(initiative=3, luck=1))
    shown, states = resolved(bout, Wager(2), Wager(0))
    assert_agrees(shown.chance, [state.first == 0 for state in states])
    assert shown.notes[0].startswith("If your rival adds 1 luck: ")


def test_equal_pools_have_exactly_even_initiative():
    bout = Bout(fighter(luck=2), fighter(luck=2))
    assert previews.preview(bout.view, 0, Wager(2)).notes[-1].endswith("2 luck: 50%.")
    assert previews.preview(bout.view, 0, Wager(0)).chance == 0.5


def test_a_stunned_rival_is_shown_as_unable_to_block_or_be_stunned_again():
    open_to_him = under_way(MACE, fighter(defence=9), rival={"stun": "fading"}).view
    shown = previews.preview(open_to_him, 0, Attack("mace"))
    undefended = previews.preview(under_way(MACE).view, 0, Attack("mace"))
    assert (shown.expected, shown.stun) == (undefended.expected, 0)


def test_one_die_against_two_health():
    shown = previews.preview(under_way(fighter(), rival={"health": 2}).view, 0, Attack("fists"))
    assert (shown.expected, shown.whiff, shown.fall) == (0.5, Fraction(2, 3), Fraction(1, 6))


@pytest.mark.parametrize(
    ("own", "action", "reason"),
    [
        ({"thrown": {"harpoon": 2}}, Attack("harpoon"), "You have no harpoon left to throw."),
        ({}, Signature(), "A signature move needs a stunned rival."),
        ({"health": 1, "heal_dice": 0}, Heal(), "You have no Heal dice left."),
        ({}, Retrieve(), "There is nothing on the sand to pick up."),
    ],
)
def test_an_offer_that_cannot_be_taken_says_why(own, action, reason):
    view = under_way(fighter("harpoon", heal=1, signature=1), own=own).view
    assert {offer.action: offer.why_not for offer in previews.offers(view, 0)}[action] == reason


@pytest.mark.parametrize(
    ("own", "reason"),
    [(fighter(shield=1), "needs two hands"), (fighter("mace"), "you can carry only 2 lb more")],
)
def test_a_weapon_out_of_reach_says_why(own, reason):
    view = under_way(own, fighter("harpoon"), rival={"thrown": {"harpoon": 1}}).view
    assert reason in previews.why_not(view, 0, Retrieve())


def test_an_offer_is_legal_exactly_when_it_has_no_reason_against_it(sample):
    rng, phases = random.Random(0), set()
    for seed in range(sample(20, 300)):
        first, second = rng.choices(list(ready_gladiators()), k=2)
        state = api.start(
            "duel", chance=(chance := api.SeededChance(seed)), first=first, second=second
        )
        while (seat := state.to_act) is not None:
            view, legal = state.view(seat), state.legal_actions()
            offered = {o.action for o in previews.offers(view, seat) if not o.why_not}
            plain = {previews.with_luck(action, 0) for action in legal}
            assert offered <= plain
            assert all(isinstance(action, Retrieve) for action in plain - offered)
            action = rng.choice(legal)
            assert 0 <= previews.preview(view, seat, action).chance <= 1
            phases.add(state.phase)
            state.apply(action, chance)
    assert {Phase.WAGERING, Phase.ACTING, Phase.DARING, Phase.BLOCKING} <= phases
