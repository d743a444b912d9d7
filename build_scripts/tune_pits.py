"""Tunes the weights of The Pits' Champion against Veterans, by an evolution strategy."""

import argparse
import functools
import math
import random
from collections.abc import Mapping
from typing import Final

from msgspec.structs import asdict, replace

from game.ai.bot import Bot, Policy
from game.ai.pits import champion, veteran
from game.ai.pits.weights import TUNED, Cunning
from game.match.launch import start
from game.rules.chance import SeededChance

_FIXED: Final = (
    "own_suit",
    "curiosity",
    "fight_for_card",
    "win_by_kills",
    "patience",
    "doubt_left",
)
"""The unit of worth, what the default game never asks, and what keeps a match moving."""
_SPREAD: Final = 0.4
"""Each trial scales each weight up or down by this much, as a logarithm."""


def scaled(weights: Cunning, nudges: Mapping[str, float], by: float) -> Cunning:
    old = asdict(weights)
    return replace(weights, **{key: old[key] * math.exp(by * each) for key, each in nudges.items()})


def score(weights: Cunning, players: int, seed: int) -> float:
    own, chance = seed % players, SeededChance(seed)
    policies: list[Policy] = [veteran.choose] * players
    policies[own] = functools.partial(champion.choose, weights=weights)
    state = start("pits", players, chance)
    while (seat := state.to_act) is not None:
        state.apply(Bot(policies[seat], seed + seat).choose(state.view(seat)), chance)
    assert state.outcome is not None
    return state.outcome.scores[own]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.025, help="the step after a telling trial")
    asked = parser.parse_args()
    rng, weights, shares = random.Random(asked.seed), TUNED, list[float]()
    for trial in range(1, asked.games // 2 + 1):
        nudges = {key: rng.choice((-1, 1)) for key in asdict(weights) if key not in _FIXED}
        players, seed = rng.choice((3, 4, 4)), rng.getrandbits(30)
        up, down = (score(scaled(weights, nudges, by), players, seed) for by in (_SPREAD, -_SPREAD))
        weights = scaled(weights, nudges, asked.rate * (up - down))
        shares += up * players, down * players
        if trial % 250 == 0:
            print(f"{2 * trial} games, {sum(shares[-500:]) / 500:.2f} of his share of late")
            print(*(f"{key}={each:.3g}," for key, each in asdict(weights).items()), flush=True)


if __name__ == "__main__":
    main()
