"""What every level of every game must do."""

import itertools
import random

import pytest

from game import api
from game.ai.registry import levels
from tests.rules.audits import AUDITS

LEVELS = [(game, level) for game in api.GAMES for level in levels(game)]
TABLES = [(game, level, players) for game, level in LEVELS for players in api.GAMES[game].players]

LONGEST_GAME = 50_000


@pytest.fixture
def bot_game(sample):
    """In a quick run the Champion, who is slow, plays only the opening."""

    def play(game, level, *more):
        most = sample(30, None) if level == "champion" else None
        return itertools.islice(whole_game(game, level, *more), most)

    return play


def whole_game(game, level, players, seed, emit=None):
    """Yields each state with the bot's choice in it. Seed 0 has the default options."""
    rng, chance = random.Random(seed), api.SeededChance(seed)
    offered = api.GAMES[game].options if seed else ()
    options = {option.key: rng.choice(list(option.choices)) for option in offered}
    state = api.start(game, players, chance, **options)
    bot = api.make_bot(game, level, seed)
    while state.outcome is None:
        assert state.decision < LONGEST_GAME
        action = bot.choose(state.view(state.to_act))
        yield state, action
        state.apply(action, chance, emit)


@pytest.mark.parametrize(("game", "level", "players"), TABLES)
def test_a_level_plays_legal_actions_to_the_end(game, level, players, sample, bot_game):
    for seed in range(sample(1, 8)):
        for state, action in bot_game(game, level, players, seed):
            assert action in state.legal_actions()


@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_a_choice_depends_only_on_the_view_and_the_seed(game, level, sample, bot_game):
    for seed in range(sample(1, 10)):
        played = bot_game(game, level, api.GAMES[game].players[-1], seed)
        choices = [(state.view(state.to_act), action) for state, action in played]
        for view, action in reversed(choices[::3]):
            assert api.make_bot(game, level, seed).choose(view) == action


@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_choosing_leaves_the_view_as_it_was(game, level, bot_game):
    for state, _ in bot_game(game, level, api.GAMES[game].players[0], 1):
        view = state.view(state.to_act)
        api.make_bot(game, level).choose(view)
        assert view == state.view(state.to_act)


@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_states_that_differ_only_in_secrets_get_the_same_move(game, level, sample, bot_game):
    rng, changed = random.Random(0), 0
    for seed in range(sample(1, 10)):
        events, bot = [], api.make_bot(game, level, seed)
        for state, action in bot_game(
            game, level, api.GAMES[game].players[-1], seed, events.append
        ):
            if state.decision % 5 == 1:
                other = AUDITS[game].scramble(state, state.to_act, events, rng)
                changed += other != state
                assert bot.choose(other.view(other.to_act)) == action
    assert bool(changed) == AUDITS[game].has_secrets


@pytest.mark.parametrize("game", api.GAMES)
def test_the_seed_changes_how_a_bot_plays(game):
    players = api.GAMES[game].players[0]
    bot = api.make_bot(game, "random", seed=1)
    played = whole_game(game, "random", players, 0)
    assert any(bot.choose(state.view(state.to_act)) != action for state, action in played)


@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_a_bot_refuses_a_view_whose_seat_is_not_to_act(game, level):
    state = api.start(game, chance=api.SeededChance(0))
    with pytest.raises(api.IllegalActionError, match="not to act"):
        api.make_bot(game, level).choose(state.view(api.PUBLIC))


@pytest.mark.parametrize("game", api.GAMES)
def test_an_unknown_level_is_refused_with_the_known_ones(game):
    with pytest.raises(api.SetupError, match="no level 'emperor'; the levels are random, "):
        api.make_bot(game, "emperor")
