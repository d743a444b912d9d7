"""A game as a PettingZoo environment, in which the seats act in turn."""

import importlib
import random
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from game.environments.numbers import one_hot
from game.rules.chance import SeededChance
from game.rules.contract import PUBLIC, Event, View
from game.rules.errors import IllegalActionError
from game.rules.info import GameInfo, Opening
from game.rules.log_text import unmarked

Observation = dict[str, NDArray[Any]]

_LARGEST: Final = 1e6


class Environment(AECEnv):  # type: ignore[misc]
    """The reward is a seat's score, and comes at the end."""

    def __init__(self, info: GameInfo, opening: Opening) -> None:
        super().__init__()
        self.metadata = {"name": f"munera_{info.id}_v0", "render_modes": ["ansi"]}
        self.render_mode = "ansi"
        self.possible_agents = [f"seat_{seat}" for seat in range(opening.players)]
        self._info, self._opening, self._seeds = info, opening, random.Random()
        self._encoding = importlib.import_module(f"{__package__}.{info.id}")
        self.reset()
        self.actions = tuple(self._encoding.every_action(self.view("seat_0")))
        """What each index stands for."""
        self._indices = {action: index for index, action in enumerate(self.actions)}
        shape = self.observe("seat_0")["observation"].shape
        self.action_spaces = {each: spaces.Discrete(len(self.actions)) for each in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the matches that follow a seeded one repeat too."""
        if seed is None:
            seed = self._seeds.getrandbits(48)
        self._seeds, self._chance = random.Random(int(seed)), SeededChance(int(seed))
        self._log: list[str] = []
        self._state = self._info.start(self._opening, self._chance)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._state.to_act or 0]

    def view(self, agent: str) -> View:
        """As `game.api` has it, for the computer's levels and the judge."""
        return self._state.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view, mask = self.view(agent), np.zeros(len(self.actions), np.int8)
        mask[[self._indices[action] for action in view.legal_actions()]] = 1
        numbers = one_hot(agent, self.possible_agents) + self._encoding.observe(view)
        return {"observation": np.array(numbers, np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        is_listed = action is not None and 0 <= action < len(self.actions)
        chosen = self.actions[action or 0] if is_listed else None
        if chosen not in self._state.legal_actions():
            raise IllegalActionError(f"action {action} ({chosen}) is not in the action mask")
        self._state.apply(chosen, self._chance, self._note)
        if (seat := self._state.to_act) is not None:
            self.agent_selection = self.agents[seat]
        elif outcome := self._state.outcome:
            self.rewards = dict(zip(self.agents, outcome.scores, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str:
        """What everyone has seen happen since the last call."""
        lines, self._log = self._log, []
        named = (unmarked(line, self.possible_agents) for line in lines)
        return "\n".join(named)

    def close(self) -> None:
        """It holds nothing."""

    def _note(self, event: Event) -> None:
        if line := self._info.narrate(event.seen_by(PUBLIC), self._state.view(PUBLIC)):
            self._log.append(line)
