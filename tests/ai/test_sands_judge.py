"""The judge of The Sands, its training, and the Champion who goes by it."""

import random

import pytest

from build_scripts.training import learning
from build_scripts.training import sands as training
from game import api
from game.ai.network import fitted
from game.ai.sands import injury, judge
from game.ai.sands.features import describe
from game.ai.sands.foresight import dice_are_due, foreseen
from game.ai.sands.preselect import preselected
from game.match.match import Match
from game.rules.sands.actions import KeepRoll, Reroll
from game.rules.sands.deeds import Deed
from game.rules.sands.pools import pool_sizes
from game.ui.playback.lesson import lesson
from tests.rules.sands.bouts import SKULL, SWORDS, Bout, declare, facing_off

STRIKE = declare(Deed.BASIC_ATTACK, SWORDS)


def champions_choice(bout):
    return api.make_bot("sands", "champion").choose(bout.view)


def test_the_weights_fit_the_features_and_judge_as_they_did_in_training():
    network, bout = fitted("sands"), facing_off()
    positions = [describe(state) for state in (bout.state, foreseen(bout.state, STRIKE))]
    batch = learning.as_array([[each] for each in positions])
    in_training = learning.Weights(network.layers).chances(batch).ravel()
    assert list(map(network.chance, positions)) == pytest.approx(in_training, abs=1e-4)


def test_a_learner_who_studies_one_bout_expects_its_result_from_either_side():
    state, weights = (
        api.start("sands", chance=api.SeededChance(0)),
        learning.Weights(fitted("sands").layers),
    )
    notes = training.Bout(state, weights, random.Random(0)).fight([None, None])
    record = notes.record(weights)._replace(corrections=None)
    learner = learning.Learner((record.positions.shape[-1], 8), seed=0)
    learner.records.append(record)
    for _ in range(300):
        learner.train_epoch(rate=0.02, td_lambda=1, decay=0)
    holders = notes.holders[notes.chosen][: len(record.positions)]
    assert set(holders) == {0, 1}
    expected = [state.outcome.scores[holder] for holder in holders]
    assert learner.settled.chances(record.positions).ravel() == pytest.approx(expected, abs=0.2)


def test_the_judge_knows_who_is_winning():
    def chance(**own):
        view = facing_off("verus", "verus", own=own, rival={"dice": (SWORDS, SWORDS)}).view
        return api.win_chances(view)[0]

    assert 0.4 < chance() < 0.65
    for plight in ({"fatigue": 7}, {"wounds": {"torso": 3, "head": 3}}, {"prone": True}):
        assert chance(**plight) < chance() - 0.02


def test_a_yield_is_rated_as_the_loss_that_it_is():
    ratings = api.rate_actions(facing_off(own={"fatigue": 8}).view)
    assert ratings[declare(Deed.YIELD)] == 0 < ratings[STRIKE]


@pytest.mark.parametrize(("on_terms", "held"), [(True, 1 / 2), (False, 2 / 3)])
def test_a_lead_is_stated_with_caution_but_a_yield_is_still_a_loss(on_terms, held):
    own, rival = {"at": (4, 4), "dice": (SKULL,), "fatigue": 8}, {"at": (8, 4)}
    terms = {"turns": 4, "goal": "mark", "mark": (3, 2), "target": 2}
    position = {"gladiators": [own, rival], "advantage": 0} | ({"terms": terms} if on_terms else {})
    bout = Bout("marcus", position=position)
    ratings, idle = api.rate_actions(bout.view), declare(Deed.NO_ACTION, SKULL)
    best, at_first_sight = max(ratings.values()), judge.chance(foreseen(bout.state, idle), 0)
    assert at_first_sight < ratings[idle] == pytest.approx(best - held * (best - at_first_sight))
    assert ratings[declare(Deed.YIELD)] == 0


def test_a_collapse_that_nothing_can_prevent_is_foreseen_through_the_dice_of_missio():
    view = facing_off(own={"dice": (SKULL,), "fatigue": 15, "bleeding": 2}).view
    assert api.win_chances(view) == (0, 1)


@pytest.mark.parametrize("dice", [(SWORDS,), (SWORDS, SKULL)])
def test_no_blow_is_blamed_when_the_rival_has_no_dice_and_must_collapse(dice):
    def rating(rival, **own):
        return api.rate_actions(facing_off(own={"dice": dice, **own}, rival=rival).view)[STRIKE]

    spent = {"fatigue": 11, "dice": (), "favour": 5}
    assert rating(spent) == 1
    assert rating(spent | {"fatigue": 10}) < 1
    assert rating(spent | {"dice": (SWORDS,)}) < 1
    assert rating(spent, fatigue=14, bleeding=2) < 1, "he may collapse too, with less favour"


@pytest.mark.parametrize("chapter", lesson("sands").chapters, ids=lambda chapter: chapter.title)
def test_the_champion_gives_the_answer_that_a_lesson_teaches_and_none_poorer_is_preselected(
    chapter,
):
    chapter.play_steps(match := Match(chapter.plan("sands")))
    view, bot = match.view(chapter.learner), api.make_bot("sands", "champion")
    chosen = [bot.choose(view)]
    if (after := foreseen(view.as_state(), chosen[0])).declared:
        chosen.append(bot.choose(after.view(chapter.learner)))
    assert chapter.question.answer_to(chosen).good
    ratings = api.rate_actions(view)
    assert ratings[preselected(view)[0]] > max(ratings.values()) - 0.03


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
