"""How far the Champion and the Veteran fall short of the best play, in Duels that can be solved."""

import math
import random
import statistics
from typing import Final

from build_scripts.duel_survey.bouts import Survey, header, row
from build_scripts.duel_survey.solver import Solution
from game.ai.bot import Policy
from game.ai.duel import LEVELS
from game.rules.chance import SeededChance
from game.rules.duel.builds import Build
from game.rules.duel.opening import fresh_bout
from game.rules.duel.state import State


def _build(*weapons: str, **ranks: int) -> Build:
    return Build("Tiro", ranks, weapons, points=99)


_SWORD: Final = {"attack": 5, "class_b": 4, "shield": 3, "focus": 2}
_BRUTE: Final = {"attack": 5, "class_a": 6, "class_c": 4, "focus": 2}
_DUELS: Final = {
    "Short swords": (75, _build("short_sword", **_SWORD), _build("short_sword", **_SWORD)),
    "Mace and dagger against a short sword": (
        75,
        _build("mace", "dagger", **_BRUTE),
        _build("short_sword", **_SWORD),
    ),
    "Spear against mace, two luck dice each": (
        40,
        _build("spear", attack=4, class_d=4, shield=1, luck=2, signature=10),
        _build("mace", attack=4, class_c=4, defence=2, luck=2, focus=2),
    ),
    "Javelins against a trident": (
        30,
        _build("javelin", attack=4, class_e=4, retrieve=6, luck=1),
        _build("trident", attack=4, class_d=4, strength=1, focus=3),
    ),
    "A healer against a spear": (
        30,
        _build("cestus", attack=3, class_a=5, heal=10),
        _build("spear", attack=4, class_d=4, shield=1),
    ),
}
"""The health of both, and the pair."""


def small_duel(health: int, first: Build, second: Build) -> State:
    """Seat 0 is about to act."""
    state = fresh_bout((first, second), 999, dare=True)
    state.first, state.turn = 0, 1
    for own in state.gladiators:
        own.health = health
    state.begin(SeededChance(0))
    return state


def shortfalls(start: State, solution: Solution, policy: Policy, seeds: range) -> list[float]:
    """For each bout against the best play, from either seat in turn: the chance that his choices
    threw away. Their mean is how much less he wins than the best play would, without the noise of
    the dice."""
    losses = []
    for seed in seeds:
        state, chance, lost = start.copy(), SeededChance(seed), 0.0
        while (seat := state.to_act) is not None:
            rated = solution.ratings(state)
            action = best = max(rated, key=rated.__getitem__)
            if seat == seed % 2:
                action = policy(state.view(seat), random.Random(seed))
                lost += rated[best] - rated[action]
            state.apply(action, chance)
        losses.append(lost)
    return losses


def best_play(survey: Survey) -> None:
    header("Duel", "Health", "Positions", "The Champion loses", "The Veteran loses")
    seeds = range(survey.seed, survey.seed + survey.games // 10)
    for name, (health, *pair) in _DUELS.items():
        solution, cells = Solution(start := small_duel(health, *pair)), []
        for level in ("champion", "veteran"):
            points = [100 * each for each in shortfalls(start, solution, LEVELS[level], seeds)]
            error = 1.96 * statistics.stdev(points) / math.sqrt(len(points))
            cells.append(f"{statistics.fmean(points):.1f} ± {error:.1f}")
        row(name, health, f"{solution.positions:,}", *cells)
