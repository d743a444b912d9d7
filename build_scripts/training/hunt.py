"""Fits The Hunt's judge to the course of encounters between a mixed field."""

import random
from typing import Final

from build_scripts.sparring.hunt import Play, any_opening
from build_scripts.training.learning import Learner, Record, as_array
from game.ai.hunt.judge import JUDGED_PHASES, description_of
from game.ai.hunt.tactics import MASTERLY
from game.ai.hunt.veteran import decide, veteran
from game.ai.network import Layer
from game.rules.chance import SeededChance
from game.rules.hunt.opening import lay_out
from game.rules.hunt.situation import Phase

_GAMES: Final = 5000
_UNITS: Final = 24
_NOTED: Final = (0.6, 0.2, 0.1, 0.06)
"""The share of its moments that are studied, by the size of the party."""


def train(seed: int, effort: float) -> list[Layer]:
    rng = random.Random(seed)
    records = [_fight(rng) for _ in range(max(1, round(_GAMES * effort)))]
    learner = Learner((records[0].positions.shape[-1], _UNITS), seed)
    learner.records.extend(records)
    for rate, trace, times in ((0.004, 1, 2), (0.004, 0.4, 20), (0.0015, 0.4, 10)):
        for _ in range(times):
            learner.study(rate, trace, decay=0.3)
    return learner.settled.layers()


def _fight(rng: random.Random) -> Record:
    chance = SeededChance(rng.getrandbits(30))
    state, moments = lay_out(any_opening(rng), chance), []
    state.begin(chance)
    party: Play = veteran if state.goal else lambda state, rng: decide(state, MASTERLY)
    while state.outcome is None:
        is_noted = not moments or rng.random() < _NOTED[len(state.champions) - 1]
        if is_noted and state.phase in JUDGED_PHASES:
            moments.append([description_of(state)])
        action = (veteran if state.to_act == state.beastmaster else party)(state, rng)
        if state.phase is Phase.COMMITTING and rng.random() < 0.15:
            action = rng.choice(state.legal_actions())
        state.apply(action, chance)
    return Record(as_array(moments), [1 - state.outcome.scores[-1]])
