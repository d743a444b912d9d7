"""Tries actions out in guessed worlds. Work is counted, not timed, so a choice repeats."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from game.ai.bot import Policy
from game.rules.chance import SeededChance
from game.rules.contract import Action, View

_FEWEST_WORLDS: Final = 6
"""Fewer say nothing of how far apart two actions are."""
_HOPELESS: Final = 2.0
"""An action this many standard errors behind the leader is tried no further."""


def _never(state: Any, start: Any) -> bool:
    return False


@dataclass(frozen=True)
class Search:
    """Every candidate meets the same worlds and the same dice, so luck mostly cancels out."""

    policy: Policy
    """Plays every seat on from the candidate, each from its own view."""
    evaluate: Callable[[Any, int], float]
    """A seat's prospects in an unfinished state, from 0 for lost to 1 for won."""
    budget: int
    """About how many decisions may be played out for one choice."""
    horizon: int
    """The most decisions that follow a candidate before the state is evaluated."""
    settled: Callable[[Any, Any], bool] = _never
    """From a state and the view that the search began with: whether to evaluate it already."""
    caution: float = 0.0
    """By how many standard errors another candidate must beat the first to be chosen."""

    def best(self, view: View, candidates: Sequence[Action], rng: random.Random) -> Action:
        """The candidate that turns out best. Put first the one to fall back on."""
        results: dict[Action, list[float]] = {action: [] for action in candidates}
        usual, work = candidates[0], 0
        while len(results) > 1 and work < self.budget:
            world, seed = view.guess(rng), rng.getrandbits(32)
            for action, worths in results.items():
                worth, decisions = self._play_out(world.copy(), view, action, seed)
                worths.append(worth)
                work += decisions
            results = _contenders(results)
        leader = _leader(results)
        if usual in results and _lead(results[leader], results[usual]) <= self.caution:
            return usual
        return leader

    def _play_out(self, state: Any, start: View, action: Action, seed: int) -> tuple[float, int]:
        """What `action` comes to in this world, and how many decisions it took to see."""
        chance, rng, played = SeededChance(seed), random.Random(~seed << 1), 1
        state.apply(action, chance)
        while state.outcome is None:
            if played > self.horizon or self.settled(state, start):
                return self.evaluate(state, start.seat), played
            state.apply(self.policy(state.view(state.to_act), rng), chance)
            played += 1
        return state.outcome.scores[start.seat], played


def _leader(results: dict[Action, list[float]]) -> Action:
    return max(results, key=lambda action: sum(results[action]))


def _contenders(results: dict[Action, list[float]]) -> dict[Action, list[float]]:
    best = results[_leader(results)]
    if len(best) < _FEWEST_WORLDS:
        return results
    return {action: worths for action, worths in results.items() if _lead(best, worths) < _HOPELESS}


def _lead(ahead: list[float], behind: list[float]) -> float:
    """How far one action is ahead of another, world by world, in standard errors."""
    gaps = [one - other for one, other in zip(ahead, behind, strict=True)]
    if not any(gaps):
        return 0.0
    mean = sum(gaps) / len(gaps)
    error = math.sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)
    return mean / error if error else math.copysign(math.inf, mean)
