"""The games as PettingZoo environments."""

import os
import random
from unittest import mock

import numpy as np
import pytest

from game import api
from tests.match.matches import every_game

# Importing it chooses another audio driver for the whole process.
with mock.patch.dict(os.environ):
    from pettingzoo.test import api_test, seed_test


@every_game
@pytest.mark.filterwarnings("ignore:Observation")
def test_pettingzoo_s_own_tests_pass(game):
    api_test(api.environment(game), num_cycles=40)
    seed_test(lambda: api.environment(game), num_cycles=40)


@every_game
def test_the_mask_is_the_legal_actions_and_the_reward_is_the_score(game, sample):
    for seed in range(sample(3, 60)):
        rng, info = random.Random(seed), api.GAMES[game]
        options = {option.key: rng.choice(list(option.choices)) for option in info.options}
        options |= {"round_limit": 12} if game == "pits" else {}
        env, rewards = api.environment(game, rng.choice(info.players), **options), {}
        assert len(set(env.actions)) == len(env.actions)
        env.reset(seed)
        for agent in env.agent_iter():
            observation, rewards[agent], over, _, _ = env.last()
            assert env.observation_space(agent).contains(observation)
            offered = np.flatnonzero(observation["action_mask"])
            assert {env.actions[index] for index in offered} == set(env.view(agent).legal_actions())
            env.step(None if over else rng.choice(offered))
        scores = tuple(rewards[agent] for agent in env.possible_agents)
        assert scores == env.view("seat_0").outcome.scores


def test_a_masked_action_is_refused():
    env = api.environment("duel")
    masked = env.last()[0]["action_mask"].argmin()
    for action in (masked, -1, None):
        with pytest.raises(api.IllegalActionError, match="not in the action mask"):
            env.step(action)


def test_a_seat_observes_nothing_of_the_deal():
    env, seen = api.environment("pits"), {}
    for seed in range(12):
        env.reset(seed)
        seen.setdefault((env.agent_selection, env.view("seat_0").roll), set()).add(
            env.observe("seat_0")["observation"].tobytes()
        )
    assert len(seen) < 12 and all(len(each) == 1 for each in seen.values())
