import random

import pytest

from build_scripts import learning, train_sands
from game import api
from game.ai.sands import champion, injury
from game.ai.sands.features import describe
from game.ai.sands.foresight import dice_are_due, foreseen
from game.match.launch import prepare
from game.match.simulate import Batch, Tally
from game.rules.sands.actions import Aim, Follow, KeepRoll, Relent, Reroll
from game.rules.sands.body import Area
from game.rules.sands.builds import ready_gladiators
from game.rules.sands.deeds import Deed
from game.rules.sands.pools import pool_sizes
from tests.rules.sands.bouts import BOTH, FOOT, SWORDS, declare, facing_off, fighter

STRIKE = declare(Deed.BASIC_ATTACK, SWORDS)


def veterans_choice(bout):
    return api.make_bot("sands", "veteran").choose(bout.view)


@pytest.mark.parametrize("level", ["novice", "veteran"])
@pytest.mark.parametrize("gladiator", ready_gladiators())
def test_a_choice_is_legal_and_depends_only_on_view_and_seed(level, gladiator, sample):
    for seed in range(sample(2, 20)):
        chance, bots = api.SeededChance(seed), [api.make_bot("sands", x) for x in (level, "random")]
        state = api.start("sands", chance=chance, first=gladiator, second="kalendio", map="pillars")
        while (seat := state.to_act) is not None:
            view = state.view(seat)
            action = bots[seat].choose(view)
            assert action in state.legal_actions()
            assert (action, view) == (bots[seat].choose(view), state.view(seat))
            state.apply(action, chance)


def test_the_veteran_beats_the_novice(sample):
    wins, games = 0, sample(40, 400)
    for seed, gladiator in enumerate(ready_gladiators()):
        opening = prepare("sands", 2, {"first": gladiator, "second": gladiator})
        tally = Tally(Batch("sands", opening, ("veteran", "novice"), games, seed))
        for outcome in tally.batch.outcomes(1):
            tally.add(outcome)
        wins += tally.wins[0]
    assert wins / games / len(ready_gladiators()) > sample(0.58, 0.62)


@pytest.mark.parametrize(
    ("armatura", "deed"), [("hoplomachus", Deed.LUNGE), ("retiarius", Deed.CAST_NET)]
)
def test_he_uses_his_classs_weapon(armatura, deed):
    assert veterans_choice(facing_off(fighter(armatura), rival={"at": (6, 4)})).deed is deed


@pytest.mark.parametrize(
    ("pair", "dice", "rival", "deed"),
    [
        (("verus", "priscus"), (BOTH, SWORDS, SWORDS, SWORDS), {}, Deed.SHIELD_CHARGE),
        (("flamma", "verus"), (BOTH, BOTH), {}, Deed.OFFHAND_STRIKE),
        (("priscus", "verus"), (BOTH,), {}, Deed.FEINT),
        (("priscus", "verus"), (BOTH,), {"facing": 0}, Deed.AIMED_STRIKE),
    ],
    ids=["blows to follow", "a better blow to follow", "a closed guard", "an open flank"],
)
def test_each_advanced_attack_has_its_moment(pair, dice, rival, deed):
    assert veterans_choice(facing_off(*pair, own={"dice": dice}, rival=rival)).deed is deed


def test_he_stands_up_before_a_rival_with_blows_left():
    own, rival = {"dice": (FOOT, SWORDS), "prone": True}, {"dice": (SWORDS, SWORDS)}
    bout = facing_off("priscus", "verus", own=own, rival=rival)
    assert veterans_choice(bout).deed is Deed.STAND_UP


def test_with_no_shield_on_either_side_he_counters_rather_than_save_the_die():
    def defence(attacker):
        bout = facing_off(attacker, "kalendio", rival={"dice": (BOTH,)})
        return veterans_choice(bout.play(STRIKE)).deed

    assert (defence("kalendio"), defence("titus")) == (Deed.COUNTER, Deed.STANDARD_DEFENCE)


def test_he_presses_a_spent_rival_but_keeps_his_foot_against_a_dangerous_one():
    def after_a_blow(rivals_dice):
        own = {"dice": (FOOT, SWORDS, SWORDS), "wounds": {"torso": 3}, "fatigue": 6}
        bout = facing_off(fighter("secutor"), "titus", own=own, rival={"dice": rivals_dice})
        return veterans_choice(bout.strike("111 11111").play(Follow()))

    assert after_a_blow(()) == declare(Deed.BASIC_ATTACK, FOOT, SWORDS)
    assert after_a_blow((SWORDS, SWORDS)) == Relent()


def test_he_aims_where_one_wound_ends_it():
    bout = facing_off(own={"dice": (BOTH,)}, rival={"wounds": {"head": 3}})
    assert veterans_choice(bout.do(Deed.AIMED_STRIKE, BOTH)) == Aim(Area.HEAD)


def test_he_keeps_unlucky_for_a_roll_that_he_is_losing():
    assert veterans_choice(facing_off().play(STRIKE, "444 44111")) == Reroll(0)
    assert veterans_choice(facing_off().play(STRIKE, "411 44111")) == KeepRoll()


def champions_choice(bout):
    return api.make_bot("sands", "champion").choose(bout.view)


def test_the_champions_weights_fit_his_features_and_judge_as_they_did_in_training():
    network, bout = champion.fitted(), facing_off()
    positions = [describe(state, 0) for state in (bout.state, foreseen(bout.state, STRIKE))]
    in_training = learning.Weights(network.layers).chances(learning.as_array(positions))
    assert list(map(network.chance, positions)) == pytest.approx(in_training, abs=1e-4)


def test_a_learner_who_studies_one_bout_comes_to_expect_its_result():
    state, rng = api.start("sands", chance=api.SeededChance(0)), random.Random(0)
    learner = learning.Learner(learning.untrained(sum(map(len, describe(state, 0))), 8), memory=1)
    record = train_sands.Bout(state, 0, learner.settled, rng).fight(mirrored=False)
    for score in (1, 0):
        learner.records.append(
            record._replace(steps=[learning.Step(1)] * len(record.steps), score=score)
        )
        for _ in range(800):
            learner.study(1, rate=0.02)
        assert learner.settled.chances(record.positions)[0] == pytest.approx(score, abs=0.2)


def test_the_champion_knows_who_is_winning():
    def chance(**own):
        state = facing_off("verus", "verus", own=own, rival={"dice": (SWORDS, SWORDS)}).state
        return champion.chance(state, 0)

    assert 0.4 < chance() < 0.7
    for plight in ({"fatigue": 7}, {"wounds": {"torso": 3, "head": 3}}, {"prone": True}):
        assert chance(**plight) < chance() - 0.02


def test_foreseeing_an_attack_stops_at_its_dice_and_keeps_its_pools():
    bout = facing_off("verus", "verus")
    bout.first.offhand_bonus, bout.second.cornered = 1, True
    ahead = foreseen(bout.state, STRIKE)
    assert (pool_sizes(ahead, ahead.attack), ahead.attack.attack_faces) == ((5, 6), ())
    assert bout.state.attack is None
    assert dice_are_due(ahead) and not dice_are_due(bout.state)


def test_a_foreseen_reroll_has_the_odds_of_the_new_throw():
    state = facing_off().play(STRIKE, "444 44111").state
    ahead = foreseen(state, Reroll(0))
    assert injury.expected(state, state.attack).hit == pytest.approx(1)
    assert injury.expected(ahead, ahead.attack).hit == pytest.approx(1 / 8)


def test_the_expected_injury_is_what_attacks_do_on_average(sample):
    rival, tries = {"wounds": {"torso": 2}}, sample(1500, 20_000)
    state = facing_off("verus", "kalendio", rival=rival).state
    ended = 0
    for seed in range(tries):
        bout = state.copy()
        bout.apply(STRIKE, api.SeededChance(seed))
        ended += bout.outcome is not None
    finish = injury.expected(state, state.attack_with(Deed.BASIC_ATTACK)).finish
    assert ended / tries == pytest.approx(finish, abs=0.8 / tries**0.5)


def test_the_champion_rerolls_a_deadly_blow_but_not_one_that_has_failed():
    def answer(faces):
        bout = facing_off("verus", "priscus", rival={"wounds": {"torso": 3}})
        return champions_choice(bout.play(STRIKE, faces))

    assert answer("4441 11111") == Reroll(1)
    assert answer("4111 44411") == KeepRoll()
