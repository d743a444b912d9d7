"""Fits The Hunt's judge. A mixed field leads up to each position, and good play goes on from it."""

import random
from collections.abc import Iterator
from functools import partial
from typing import Final

from build_scripts.sparring.hunt import HABITS, Play, any_opening
from build_scripts.training.learning import Learner, Record, as_array
from game.ai.hunt.champion import choose
from game.ai.hunt.judge import JUDGED_PHASES, description_of
from game.ai.hunt.novice import novice
from game.ai.hunt.tactics import MASTERLY
from game.ai.hunt.veteran import decide, veteran
from game.ai.network import Description, Layer, Network
from game.ai.styles import Style
from game.rules.chance import SeededChance
from game.rules.contract import Action
from game.rules.hunt.opening import lay_out
from game.rules.hunt.situation import Phase
from game.rules.hunt.state import State
from game.rules.info import Opening

_LESSONS: Final = (250, 800, 1200)
"""The openings that are fought between two rounds of training."""
_REMATCHES: Final = 3
"""Of a contract, where most of the cost is in meeting its kits and foes for the first time."""
_UNITS: Final = 24
_NOTED: Final = (0.5, 0.18, 0.09, 0.05)
"""The share of its moments that are studied, by the size of the party."""
_LED_ASTRAY: Final = 0.4
"""The share of fights that one side begins with a habit, a style or a Novice's play."""
_EXPLORATION: Final = 0.04
"""The share of a Champion's intents that are chosen at random, to see what comes of them."""
_BEASTMASTER_DOUBT: Final = 0.004
"""Less than in play, so that he tries what the network prefers and it learns what comes of it."""


def train(seed: int, effort: float) -> list[Layer]:
    rng, learner, network = random.Random(seed), None, None
    for lesson in _LESSONS:
        openings = [any_opening(rng) for _ in range(round(lesson * effort) or (not learner))]
        records = [record for each in openings for record in _fights(each, network, rng)]
        learner = learner or Learner((records[0].positions.shape[-1], _UNITS), seed)
        learner.records.extend(records)
        for rate, td_lambda, times in ((0.004, 0.8, 2), (0.003, 0.4, 12), (0.001, 0.4, 6)):
            for _ in range(times):
                learner.train_epoch(rate, td_lambda, decay=0.15)
        if network is None:  # those beastmasters had no judge to ask
            learner.records.clear()
        network = Network(learner.settled.layers())
    assert network
    return list(network.layers)


def _fights(opening: Opening, network: Network | None, rng: random.Random) -> Iterator[Record]:
    is_contract = "goal" in (opening.position or {})
    for _ in range(_REMATCHES if is_contract else 1):
        chance = SeededChance(rng.getrandbits(30))
        state, moments = lay_out(opening, chance), list[list[Description]]()
        state.begin(chance)
        if rng.random() < _LED_ASTRAY:
            state = _led_astray(state, chance, rng)
        while state.outcome is None:
            is_noted = not moments or rng.random() < _NOTED[len(state.champions) - 1]
            if is_noted and state.phase in JUDGED_PHASES:
                moments.append([description_of(state)])
            state.apply(_good_play(state, network, rng), chance)
        yield Record(as_array(moments), [1 - state.outcome.scores[-1]])


def _good_play(state: State, network: Network | None, rng: random.Random) -> Action:
    """A contract's odds are those of Veterans, who fight it when a gladiator is left alone."""
    if state.goal:
        return veteran(state, rng)
    if state.phase is Phase.COMMITTING and rng.random() < _EXPLORATION:
        return rng.choice(state.legal_actions())
    if network and state.to_act == state.beastmaster:
        return choose(state, MASTERLY, network, _BEASTMASTER_DOUBT)
    # Asking the judge costs a champion ten times as much as planning, so only a lone one does.
    if network and len(state.champions) == 1:
        return choose(state, MASTERLY, network)
    return decide(state, MASTERLY)


def _led_astray(state: State, chance: SeededChance, rng: random.Random) -> State:
    """Some way into the fight, and just after a choice that was made at random."""
    is_beastmaster = rng.random() < 0.4
    field: list[Play] = [
        each.policy for each in HABITS.values() if each.last_seat == is_beastmaster
    ]
    field += [novice, *(partial(veteran, style=style) for style in Style)]
    stray = rng.choice(field)
    reached = state.copy()
    for left in reversed(range(rng.randint(1, 16 * len(state.champions)))):
        play = stray if (state.to_act == state.beastmaster) == is_beastmaster else veteran
        state.apply(play(state, rng) if left else rng.choice(state.legal_actions()), chance)
        if state.outcome:
            break
        if state.phase in JUDGED_PHASES:
            reached = state.copy()
    return reached
