"""Fits the judgement of The Sands' Champion by self-play. Run it after retuning the rules' data."""

import argparse
import random
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Final

import numpy as np

from build_scripts.learning import Learner, Record, Step, untrained, write
from game.ai.sands import champion, injury
from game.ai.sands.foresight import foreseen, prospects
from game.ai.sands.injury import Injury
from game.ai.sands.veteran import veteran
from game.match.launch import prepare
from game.rules.chance import SeededChance
from game.rules.contract import Action
from game.rules.sands.actions import Declare, KeepRoll
from game.rules.sands.builds import Build, option_value, points_left, ready_gladiators, why_refused
from game.rules.sands.catalogue import ATTRIBUTES, catalogue
from game.rules.sands.deeds import Deed
from game.rules.sands.info import SANDS
from game.rules.sands.situation import Phase
from game.rules.sands.state import State

_UNITS: Final = 32
_LESSON: Final = 200
"""Bouts played between two spells of study."""
_WHIM: Final = 0.03
"""The share of choices that are made at random, to see what comes of them."""
_SIDES: Final = ((0,), (1,), (0, 1))
"""The seats that the learner takes in turn. The Veteran has any other."""


@dataclass
class School:
    learner: Learner
    rng: random.Random

    def __post_init__(self) -> None:
        self._fighters = [*ready_gladiators()] * 12 + [self._built() for _ in range(24)]

    def opening(self) -> State:
        """Mostly ready gladiators, and often the pair that the game offers first."""
        first, second = self.rng.choices(self._fighters, k=2)
        options = {} if self.rng.random() < 0.4 else {"first": first, "second": second}
        state = SANDS.start(prepare("sands", 2, options), SeededChance(self.rng.getrandbits(30)))
        assert isinstance(state, State)
        return state

    def bout(self, pupils: tuple[int, ...]) -> Record:
        state, chance = self.opening(), SeededChance(self.rng.getrandbits(30))
        positions, steps, whim = [], [], False
        while (seat := state.to_act) is not None:
            rerolling = state.phase is Phase.REROLLING
            if not rerolling and self.rng.random() < _WHIM:
                action, whim = self.rng.choice(list(prospects(state))).action, True
            elif seat in pupils:
                action = champion.decide(state, seat, self.learner.chances)
            else:
                action = veteran(state.view(seat), self.rng)
            before = state.copy() if rerolling else foreseen(state, action)
            if not rerolling and _tells(before, action):
                positions.append(champion.sides(before, 0))
                steps.append(Step(whim))
                whim = False
            state.apply(action, chance)
            if before.attack and (action == KeepRoll() or _about_to_roll(before)):
                steps[-1].add_luck(before.attack.seat, *_luck(before, state))
        assert state.outcome is not None
        return Record(np.array(positions, np.float16), steps, state.outcome.scores[0])

    def _built(self) -> str:
        known, rng = catalogue(), self.rng
        while True:
            scores = {key: rng.randint(2, 5) for key in ATTRIBUTES}
            traits = tuple(rng.sample(list(known.traits), rng.randint(0, 2)))
            build = Build("Tiro", rng.choice(list(known.classes)), traits=traits, **scores)
            if not why_refused(build) and points_left(build) < known.budget.points / 4:
                return option_value(build)


def _tells(bout: State, action: Action) -> bool:
    """Whether the Champion would ever judge the state foreseen after `action`."""
    pending = isinstance(action, Declare) and action.deed in (Deed.BREAK_FREE, Deed.YIELD)
    return not (pending or bout.declared or bout.outcome)


def _about_to_roll(bout: State) -> bool:
    return bool(bout.attack and bout.attack.pools and not bout.attack.attack_faces)


def _luck(before: State, after: State) -> tuple[float, float]:
    """By how much a throw of an attack's dice beat its exact odds: in finishing, and in wounds."""
    assert before.attack is not None
    target, due = before.attack.target, injury.expected(before, before.attack)
    old, new = before.gladiators[target], after.gladiators[target]
    beaten_by = old.profile.beaten_by
    if any(wounds >= beaten_by(area) for area, wounds in new.wounds.items()):
        dealt = Injury(finish=1)
    elif after.phase is Phase.REROLLING and after.attack and after.attack.target == target:
        dealt = injury.expected(after, after.attack)
    else:
        dealt = Injury(0, sum((new.wounds[a] - old.wounds[a]) / beaten_by(a) for a in old.wounds))
    return dealt.finish - due.finish, injury.WOUNDS * (dealt.wounds - due.wounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bouts", type=int, default=12_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="needed if the features change")
    asked = parser.parse_args()
    lessons = max(1, asked.bouts // _LESSON)
    state = SANDS.start(prepare("sands", 2, {}), SeededChance(0))
    assert isinstance(state, State)
    width = len(champion.sides(state, 0)[0])
    start = untrained(width, _UNITS) if asked.afresh else champion.fitted()
    school = School(Learner(start, memory=8000, trace=0.85), random.Random(asked.seed))
    for lesson in range(lessons):
        records = [school.bout(_SIDES[number % len(_SIDES)]) for number in range(_LESSON)]
        school.learner.records += records
        for _ in range(min(4, 1 + lesson // 3)):
            school.learner.study(3 * _LESSON, rate=0.001 * (1 - lesson / lessons) + 0.00003)
        print(f"{(lesson + 1) * _LESSON} bouts", flush=True)
    data = Path(str(files("game.ai.sands"))) / "data"
    write(school.learner.network(), data / "champion.toml", "build_scripts.train_sands")


if __name__ == "__main__":
    main()
