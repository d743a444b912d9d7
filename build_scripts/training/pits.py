"""Fits The Pits' judge to matches in a mixed field of levels, styles and habits."""

import functools
import random
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from build_scripts.sparring import course_of
from build_scripts.sparring.pits import HABITS, any_contract, any_head_start, any_opening
from build_scripts.training.learning import Learner, Record, as_array
from game.ai.bot import Policy
from game.ai.network import Description, Layer
from game.ai.pits import LEVELS, inference, veteran
from game.ai.pits.features import describe
from game.ai.styles import Style
from game.rules.contract import OPEN, PUBLIC, Action
from game.rules.info import Opening
from game.rules.pits.state import State, View

_MATCHES: Final = 6000
_MORE_CONTRACTS: Final = 0.5
"""The share of matches that are contracts whatever else is drawn, since those are so short."""
_HEAD_STARTS: Final = 1200
"""Matches besides."""
_UNITS: Final = (24,)
_PASSES: Final = 32
_RATE: Final = 0.003
_TD_LAMBDA: Final = 0.9
_EXPLORATION: Final = 0.02
"""The share of choices that are made at random, so that the judge sees what comes of bad ones."""
_ONLOOKERS: Final = 0.15

_READER: Final = functools.partial(veteran.choose, explorer=inference.explore)
"""The Champion without the judge."""
_FIELD: Final[Sequence[tuple[Policy, float]]] = (
    (_READER, 30),
    (veteran.choose, 30),
    *((functools.partial(veteran.choose, style=style), 6) for style in Style),
    (HABITS["rush"].policy, 6),
    (HABITS["rob"].policy, 8),
    *((HABITS[name].policy, 1) for name in ("race", "flee", "hoard")),
    (LEVELS["novice"], 1),
)


def _exploring(policy: Policy, view: View, rng: random.Random) -> Action:
    return rng.choice(view.legal_actions()) if rng.random() < _EXPLORATION else policy(view, rng)


def _course(opening: Opening, seed: int) -> Iterator[State]:
    policies, shares = zip(*_FIELD, strict=True)
    drawn = random.Random(seed).choices(policies, shares, k=opening.players)
    seats = [functools.partial(_exploring, policy) for policy in drawn]
    for state, _ in course_of("pits", opening, seats, seed):
        assert isinstance(state, State)
        yield state


def _any_match(rng: random.Random) -> Opening:
    return any_contract(rng) if rng.random() < _MORE_CONTRACTS else any_opening(rng)


def _record(draw: Callable[[random.Random], Opening], seed: int) -> Record:
    """One viewer's: each turn before its roll, and at about one of its decisions."""
    rng = random.Random(seed)
    opening = draw(rng)
    viewer = rng.randrange(opening.players)
    if rng.random() < _ONLOOKERS:
        viewer = rng.choice((PUBLIC, OPEN))
    moments: list[list[Description]] = []
    last_turn = None
    for state in _course(opening, seed):
        if state.outcome:
            return Record(as_array(moments), state.outcome.scores)
        if (turn := (state.round, state.turn)) != last_turn:
            moments.append(describe(state.view(viewer), viewer, rolled=False))
        if rng.random() < 0.25 or last_turn is None:
            moments.append(describe(state.view(viewer), viewer))
        last_turn = turn
    raise AssertionError("a course ends with an outcome")


def train(seed: int, effort: float) -> list[Layer]:
    rng = random.Random(seed)
    records = [
        _record(draw, rng.getrandbits(30))
        for draw, matches in ((_any_match, _MATCHES), (any_head_start, _HEAD_STARTS))
        for _ in range(max(1, round(matches * effort)))
    ]
    learner = Learner((records[0].positions.shape[-1], *_UNITS), seed)
    learner.records += records
    for number in range(_PASSES):
        learner.train_epoch(_RATE * (1.05 - number / _PASSES), _TD_LAMBDA)
    return learner.settled.layers()
