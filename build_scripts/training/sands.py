"""Fits the judge of The Sands: first to a mixed field's bouts, then to its own among that field.

Whoever plays, a choice's regret and a blow's luck are taken out of the targets. So it learns the
chances under good play, from the positions that all kinds of play reach.
"""

import functools
import math
import random
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from build_scripts.sparring.sands import HABITS, any_opening
from build_scripts.training.learning import Array, Learner, Record, Weights, as_array
from game.ai.bot import Policy
from game.ai.network import Layer
from game.ai.sands import injury
from game.ai.sands.features import describe
from game.ai.sands.foresight import foreseen, needs_completing, pending, prospects
from game.ai.sands.injury import Injury
from game.ai.sands.novice import novice
from game.ai.sands.veteran import veteran
from game.ai.styles import Style
from game.match.launch import prepare
from game.rules.chance import SeededChance
from game.rules.contract import Action
from game.rules.info import Opening
from game.rules.sands.info import SANDS
from game.rules.sands.situation import Phase
from game.rules.sands.state import State

_UNITS: Final = (64, 24)
_WATCHED: Final = 2_400
"""The field's own bouts, which come first."""
_FOUGHT: Final = 6_000
_LESSON: Final = 200
"""The pupil's bouts between two rounds of training."""
_REMATCHES: Final = 4
"""Bouts from each opening, since the odds of a new pair's blows take long to work out."""
_USUAL_PAIR: Final = 0.15
"""The share of openings that are the default one, besides those of `any_opening`."""
_SELF_PLAY: Final = 0.6
_EXPLORATION: Final = {True: 0.12, False: 0.03}
"""The share of choices that are made at random, while the pupil watches and once it fights."""
_DOUBT: Final = 0.004
"""How far its judgement of each choice is blurred, so that it tries all the close ones."""

_MEMORY: Final = 7_000
_SITTING: Final = 300
"""The bouts that are studied before the targets are worked out again."""
_REVISIONS: Final = 16
"""How often a bout is studied."""
_RATE: Final = 0.002
_TD_LAMBDA: Final = 0.55
_DECAY: Final = 0.08

_VETERANS: Final[list[Policy]] = [
    veteran,
    *(functools.partial(veteran, style=style) for style in Style),
]
_HABITS: Final = [HABITS[key].policy for key in ("stall", "flee", "rush", "hoard", "preen")]
"""Any others are kept for trying the result."""
_FIELD: Final[list[Policy]] = [*_VETERANS * 3, novice, *_HABITS]


class Notes(NamedTuple):
    """A bout, with every option that was open in it, so that its regrets can be judged afresh."""

    positions: NDArray[np.float16]
    """Where each option leads, decision by decision."""
    holders: NDArray[np.int8]
    """By option: who then holds the advantage."""
    results: NDArray[np.float32]
    """By option: the first seat's score if it ends the bout, or else not a number."""
    firsts: NDArray[np.intp]
    """By decision: its first option."""
    chosen: NDArray[np.intp]
    choosers: NDArray[np.int8]
    luck: NDArray[np.float32]
    """By decision: how far the attack that it led to beat its odds of finishing and wounding."""
    score: float

    def record(self, weights: Weights) -> Record:
        """`abs(seat - chance)` turns the chance of `seat` into the first seat's, and back."""
        positions = self.positions.astype(np.float32)[:, None]
        judged = weights.chances(positions).ravel()
        first_seats = np.where(np.isnan(self.results), abs(self.holders - judged), self.results)
        most, least = (each.reduceat(first_seats, self.firsts) for each in (np.maximum, np.minimum))
        given_away = np.where(self.choosers, least, most) - first_seats[self.chosen]
        moments = self.chosen[np.isnan(self.results[self.chosen])]
        holders, chances = self.holders[moments], judged[moments]
        finishing, wounding = self.luck[: len(moments)].T
        regrets = np.append(given_away[1:], 0)[: len(moments)] * (1 - 2 * holders)
        luck = (1 - chances) * (finishing + 4 * chances * injury.WOUNDS * wounding)
        return Record(
            positions[moments],
            [abs(holders[-1] - self.score)],
            (luck - regrets).astype(np.float32)[:, None],
            turned=np.diff(holders, append=holders[-1]) != 0,
        )


class _Decision(NamedTuple):
    chooser: int
    options: list[State]
    positions: Array
    chosen: int
    luck: tuple[float, float]


@dataclass
class Bout:
    state: State
    pupil: Weights | None
    rng: random.Random

    def fight(self, policies: Sequence[Policy | None]) -> Notes:
        """The pupil takes each seat that has no policy."""
        state, dice, decisions = self.state, SeededChance(self.rng.getrandbits(30)), []
        while (seat := state.to_act) is not None:
            decisions.append(self._decide(seat, policies[seat], dice))
        assert state.outcome is not None
        options = [option for each in decisions for option in each.options]
        firsts = np.cumsum([0, *(len(each.options) for each in decisions[:-1])])
        return Notes(
            np.concatenate([each.positions[:, 0] for each in decisions], dtype=np.float16),
            np.array([each.advantage for each in options], np.int8),
            np.array(
                [each.outcome.scores[0] if each.outcome else np.nan for each in options], np.float32
            ),
            firsts,
            firsts + [each.chosen for each in decisions],
            np.array([each.chooser for each in decisions], np.int8),
            np.array([each.luck for each in decisions], np.float32),
            state.outcome.scores[0],
        )

    def _decide(self, seat: int, policy: Policy | None, dice: SeededChance) -> _Decision:
        ahead, rng = {each.actions: each.end for each in prospects(self.state)}, self.rng
        actions = None
        if len(ahead) == 1 or rng.random() < _EXPLORATION[self.pupil is None]:
            actions = rng.choice(list(ahead))
        elif policy:
            actions = self._choice_of(policy, seat, ahead)
        options = list(ahead.values())
        positions = as_array([[describe(each)] for each in options])
        chosen = list(ahead).index(actions) if actions else self._best(options, positions, seat)
        for action in list(ahead)[chosen]:
            self.state.apply(action, dice)
        return _Decision(seat, options, positions, chosen, _luck(options[chosen], self.state))

    def _choice_of(
        self, policy: Policy, seat: int, ahead: dict[tuple[Action, ...], State]
    ) -> tuple[Action, ...]:
        """It joins the options `ahead`, if it is not among them."""
        actions: tuple[Action, ...] = (policy(self.state.view(seat), self.rng),)
        if actions not in ahead:
            after = foreseen(self.state, actions[0])
            if needs_completing(after):
                actions += (policy(after.view(seat), self.rng),)
                after = foreseen(after, actions[1])
            ahead[actions] = after
        return actions

    def _best(self, options: list[State], positions: Array, seat: int) -> int:
        assert self.pupil is not None
        judged = self.pupil.chances(positions).ravel().tolist()
        chances = [
            each.outcome.scores[seat] if each.outcome else abs((each.advantage != seat) - chance)
            for each, chance in zip(options, judged, strict=True)
        ]
        return max(range(len(options)), key=lambda each: self.rng.gauss(chances[each], _DOUBT))


def _luck(before: State, after: State) -> tuple[float, float]:
    """It averages nothing, so taking it out takes only noise away."""
    if before.outcome or not (attack := pending(before)) or not attack.pools:
        return 0, 0
    due, dealt = injury.expected(before, attack), _dealt(before, after, attack.target)
    return dealt.finish - due.finish, dealt.wounds - due.wounds


def _dealt(before: State, after: State, target: int) -> Injury:
    old, new = before.gladiators[target], after.gladiators[target]
    if any(new.wounds_to_beat(area) <= 0 for area in new.wounds):
        return Injury(finish=1)
    if after.phase is Phase.REROLLING and after.attack and after.attack.target == target:
        return injury.expected(after, after.attack)
    filled = sum((new.wounds[a] - old.wounds[a]) / old.profile.beaten_by(a) for a in old.wounds)
    return Injury(wounds=filled + injury.RESPITE * (old.stubborn - new.stubborn))


def _started(opening: Opening, rng: random.Random) -> State:
    state = SANDS.start(opening, SeededChance(rng.getrandbits(30)))
    assert isinstance(state, State)
    return state


def _bouts(pupil: Weights | None, rng: random.Random, bouts: int) -> Iterator[Notes]:
    for number in range(bouts):
        if number % _REMATCHES == 0:
            opening = prepare("sands", 2, {}) if rng.random() < _USUAL_PAIR else any_opening(rng)
        policies = [
            None if pupil else rng.choice(_VETERANS),
            None if pupil and rng.random() < _SELF_PLAY else rng.choice(_FIELD),
        ]
        rng.shuffle(policies)
        yield Bout(_started(opening, rng), pupil, rng).fight(policies)


def _train_on(
    learner: Learner, memory: Sequence[Notes], rng: random.Random, new: int, rate: float
) -> None:
    for _ in range(math.ceil(_REVISIONS * new / _SITTING)):
        sitting = rng.sample(memory, min(len(memory), _SITTING))
        learner.records = deque(notes.record(learner.settled) for notes in sitting)
        learner.train_epoch(rate, _TD_LAMBDA, _DECAY)


def train(seed: int, effort: float) -> list[Layer]:
    watched, fought = (math.ceil(effort * bouts) for bouts in (_WATCHED, _FOUGHT))
    memory = deque(_bouts(None, random.Random(seed), watched), _MEMORY)
    learner = Learner((memory[0].positions.shape[1], *_UNITS), seed)
    rng = random.Random(f"pupil {seed}")
    _train_on(learner, memory, rng, watched, _RATE)
    lesson = min(fought, _LESSON)
    for done in range(0, fought, lesson):
        memory += _bouts(learner.settled, rng, lesson)
        _train_on(learner, memory, rng, lesson, _RATE * (1 - done / fought))
    return learner.settled.layers()
