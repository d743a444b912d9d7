"""What the judge of every game must do. `build_scripts.calibration` measures how true it is."""

import itertools
import random

import pytest

from build_scripts.sparring import course_of, sparring_for
from build_scripts.training.__main__ import main as train
from game import api
from game.ai.registry import STYLED_LEVELS, levels
from game.ai.styles import Style
from tests.rules.audits import AUDITS


def positions(game, seed, level="veteran", every=9):
    """Of a match with any opening, at every few decisions and at its end."""
    opening = sparring_for(game).any_opening(random.Random(seed))
    course = course_of(game, opening, [levels(game)[level]] * opening.players, seed)
    for state, action in course:
        if action is None or state.decision % every == seed % every:
            yield state.copy(), opening.players


@pytest.mark.parametrize("game", api.GAMES)
def test_every_viewer_is_given_a_chance_for_each_seat_and_the_scores_at_the_end(game, sample):
    for seed in range(sample(3, 60)):
        for state, players in positions(game, seed, "random", every=41):
            for viewer in (*range(players), api.PUBLIC, api.OPEN):
                chances = api.win_chances(state.view(viewer))
                assert len(chances) == players
                assert all(0 <= chance <= 1 for chance in chances)
                sides = (max(chances[:-1]), chances[-1]) if api.GAMES[game].last_seat else chances
                assert state.outcome or sum(sides) == pytest.approx(1, abs=0.02)
        assert chances == state.outcome.scores


@pytest.mark.parametrize("game", api.GAMES)
def test_every_legal_action_is_rated_the_same_each_time_and_the_view_is_left_alone(game, sample):
    for seed in range(sample(2, 30)):
        for state, _ in itertools.islice(positions(game, seed), sample(8, None)):
            if not state.outcome:
                view = state.view(state.to_act)
                ratings = api.rate_actions(view)
                assert list(ratings) == list(view.legal_actions())
                assert all(0 <= rating <= 1 for rating in ratings.values())
                assert view == state.view(state.to_act)
                assert api.rate_actions(state.view(state.to_act)) == ratings


@pytest.mark.parametrize("game", [game for game in api.GAMES if AUDITS[game].has_secrets])
def test_the_judge_sees_no_secret(game):
    chance, events, rng, changed = api.SeededChance(2), [], random.Random(0), 0
    state, bot = api.start(game, chance=chance), api.make_bot(game, "veteran")
    while not state.outcome and changed < 8:
        view = state.view(state.to_act)
        other = AUDITS[game].scramble(state, state.to_act, events, rng)
        if other != state and (state.decision % 7 == 1 or not changed):
            changed += 1
            assert api.win_chances(other.view(view.seat)) == api.win_chances(view)
            assert api.rate_actions(other.view(view.seat)) == api.rate_actions(view)
        state.apply(bot.choose(view), chance, events.append)
    assert changed


@pytest.mark.parametrize("game", api.GAMES)
def test_near_the_end_the_judge_knows_who_is_winning_better_than_a_coin(game, sample):
    errors = []
    for seed in range(sample(8, 100)):
        *before, (end, _) = positions(game, seed, every=2)
        for state, _ in before[-len(before) // 4 :]:
            chances = api.win_chances(state.view(api.OPEN))
            errors += [(a - b) ** 2 for a, b in zip(chances, end.outcome.scores, strict=True)]
    assert sum(errors) / len(errors) < 0.2


def test_the_judge_says_why_it_cannot_answer():
    state = api.start("duel", chance=api.SeededChance(0))
    with pytest.raises(api.SetupError, match="not a view"):
        api.win_chances(state)
    with pytest.raises(api.IllegalActionError, match="not to act"):
        api.rate_actions(state.view(api.PUBLIC))


@pytest.mark.parametrize("level", STYLED_LEVELS)
@pytest.mark.parametrize("game", api.GAMES)
def test_each_style_chooses_differently_from_the_others(game, level):
    alike = set(itertools.combinations(Style, 2))
    states = (state for seed in range(20) for state, _ in positions(game, seed, every=2))
    for state in states:
        if not alike:
            break
        if not state.outcome:
            view = state.view(state.to_act)
            chosen = {style: api.make_bot(game, f"{level}:{style}").choose(view) for style in Style}
            assert set(chosen.values()) <= set(view.legal_actions())
            alike = {(one, other) for one, other in alike if chosen[one] == chosen[other]}
    assert not alike


@pytest.mark.parametrize(
    ("level", "complaint"), [("veteran:sly", "no style 'sly'"), ("novice:bold", "novice has none")]
)
def test_a_style_that_there_is_not_is_refused(level, complaint):
    with pytest.raises(api.SetupError, match=complaint):
        api.make_bot("pits", level)


@pytest.mark.parametrize("game", api.GAMES)
def test_every_game_keeps_four_habits_that_play_by_the_rules(game):
    habits = sparring_for(game).HABITS
    assert len(habits) >= 4
    for seed, habit in enumerate(habits.values()):
        opening = sparring_for(game).any_opening(random.Random(seed))
        policies = [levels(game)["novice"]] * opening.players
        policies[-1 if habit.last_seat else 0] = habit.policy
        for state, action in course_of(game, opening, policies, seed):
            assert state.outcome or action in state.legal_actions()


@pytest.mark.parametrize("game", api.GAMES)
@pytest.mark.one_case_unless_full
def test_training_gives_the_same_weights_from_the_same_seed(game, tmp_path):
    def weights(seed):
        train([game, "--seed", str(seed), "--effort", "0.0005", "--into", str(tmp_path)])
        return (tmp_path / f"{game}.toml").read_text().split("\n", 1)[1]

    assert weights(3) == weights(3) != weights(4)
