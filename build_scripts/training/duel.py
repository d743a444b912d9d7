"""Fits The Duel's judge.

A mixed field plays the bouts, but only to reach positions. What each is worth comes from the
lookahead, which averages over the dice exactly, so a few thousand bouts are enough.
"""

import random
from collections.abc import Iterator
from typing import Final

from build_scripts.sparring import course_of
from build_scripts.sparring.duel import HABITS, any_opening
from build_scripts.training.learning import Learner, Record, as_array
from game.ai.bot import Policy
from game.ai.duel.candidates import sensible_actions
from game.ai.duel.features import Describer, by_the_race
from game.ai.duel.judge import ratings
from game.ai.network import Layer, Network
from game.ai.registry import make_bot
from game.rules.duel.situation import Phase, Situation
from game.rules.duel.state import State

_UNITS: Final = 24
_BOUTS: Final = (100, 100, 150, 150, 200, 200, 250, 300, 350, 400)
"""In each lesson. The first has no network yet, and goes by the race alone."""
_MEMORY: Final = 4
"""In lessons. What was learnt from a weaker judge is forgotten."""
_PASSES: Final = 25
_TD_LAMBDA: Final = 0.75
"""How much of the judge's error about the next turn is put right in the worth of this one."""
_FIELD: Final = (*["veteran"] * 5, "veteran:bold", "veteran:wary", "veteran:showman", "novice")


def train(seed: int, effort: float) -> list[Layer]:
    rng, network, learner, lessons = random.Random(seed), None, None, list[list[Record]]()
    field = [make_bot("duel", level).policy for level in _FIELD] * 2
    field += [habit.policy for habit in HABITS.values()]
    for bouts in [round(each * effort) for each in _BOUTS if each * effort >= 1] or [1]:
        pairs = [rng.choices(field, k=2) for _ in range(bouts)]
        lessons.append([record for pair in pairs for record in _records(pair, network, rng)])
        learner = learner or Learner((lessons[0][0].positions.shape[-1], _UNITS), seed)
        learner.records.clear()
        learner.records += [record for lesson in lessons[-_MEMORY:] for record in lesson]
        for number in range(_PASSES):
            learner.train_epoch(rate=0.005 * (1.02 - number / _PASSES), td_lambda=1, decay=0.1)
        network = Network(learner.settled.layers())
    assert network is not None
    return list(network.layers)


def _records(pair: list[Policy], network: Network | None, rng: random.Random) -> Iterator[Record]:
    """One for each turn of a bout, since the side whose chance is judged changes with the turn."""
    course = course_of("duel", any_opening(rng), pair, rng.getrandbits(30))
    turns = [
        state.copy()
        for state, action in course
        if action and isinstance(state, State) and state.phase is Phase.ACTING
    ]
    describe, error = Describer(turns[0]), 0.0

    def judge(bout: Situation) -> float:
        return network.chance(describe(bout)) if network else by_the_race(describe(bout))

    for bout in reversed(turns):
        side = -1 if bout.active else 1
        worth = (
            max(ratings(bout, sensible_actions(bout.view(bout.active)), judge).values())
            + _TD_LAMBDA * side * error
        )
        error = side * (worth - judge(bout))
        yield Record(as_array([[describe(bout)]]), [worth])
