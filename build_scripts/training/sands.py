"""Fits the judgement of The Sands' Champion by play. Run it if a retuning weakens him."""

import argparse
import random
import statistics
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Final

from build_scripts.learning import Learner, Record, Step, Weights, as_array, untrained
from game.ai.network import Description
from game.ai.sands import champion, injury
from game.ai.sands.features import describe
from game.ai.sands.foresight import Prospect, foreseen, pending, prospects
from game.ai.sands.injury import Injury
from game.ai.sands.veteran import veteran
from game.match.launch import prepare
from game.rules.chance import SeededChance
from game.rules.contract import Action
from game.rules.info import Opening
from game.rules.sands.actions import Declare
from game.rules.sands.builds import Build, option_value, points_left, ready_gladiators, why_refused
from game.rules.sands.catalogue import ATTRIBUTES, catalogue
from game.rules.sands.deeds import Deed
from game.rules.sands.info import SANDS
from game.rules.sands.situation import Phase
from game.rules.sands.state import State

_UNITS: Final = (96, 32)
_LESSON: Final = 250
"""Bouts played between two spells of study."""
_MIRRORED: Final = 0.1
"""The share of bouts that he fights against himself. The Veteran is his rival in the rest."""
_WHIM: Final = 0.02
"""The share of his choices that are made at random, to see what comes of them."""
_DOUBT: Final = 0.004
"""How far his judgement of each choice is blurred, so that he tries all the close ones."""
_TRACE: Final = 0.65
_TRACE_PAST_A_TURN: Final = 0.35
"""Lower, since the luck of the Arena Dice is not taken out of the targets."""


@dataclass
class Bout:
    """One of the pupil's, and his notes of it."""

    state: State
    seat: int
    weights: Weights
    rng: random.Random
    positions: list[Description] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    def fight(self, mirrored: bool) -> Record:
        state, chance = self.state, SeededChance(self.rng.getrandbits(30))
        while (seat := state.to_act) is not None:
            if seat == self.seat or mirrored:
                actions = self._choice(seat).actions
            else:
                actions = (veteran(state.view(seat), self.rng),)
            for action in actions:
                self._play(action, chance)
        assert state.outcome is not None
        return Record(as_array(self.positions), self.steps, state.outcome.scores[self.seat])

    def _choice(self, seat: int) -> Prospect:
        ahead, rng = list(prospects(self.state)), self.rng
        if len(ahead) == 1:
            return ahead[0]
        ends = [end for prospect in ahead for _, end in prospect.ends]
        judged = self.weights.chances(as_array([describe(end, seat) for end in ends]))
        chances = (
            end.outcome.scores[seat] if end.outcome else chance
            for end, chance in zip(ends, judged, strict=True)
        )
        worths = [sum([share * next(chances) for share, _ in each.ends]) for each in ahead]
        doubt = 1 if seat == self.seat and rng.random() < _WHIM else _DOUBT
        chosen = max(range(len(ahead)), key=lambda each: rng.gauss(worths[each], doubt))
        if seat == self.seat and self.steps:
            self.steps[-1].regret += max(worths) - worths[chosen]
        return ahead[chosen]

    def _play(self, action: Action, chance: SeededChance) -> None:
        state, before = self.state, foreseen(self.state, action)
        turn = state.turn
        state.apply(action, chance)
        if _tells(before, action):
            self.positions.append(describe(before, self.seat))
            self.steps.append(Step(_TRACE))
        if self.steps and state.turn > turn:
            self.steps[-1].trace = _TRACE_PAST_A_TURN
        if (attack := pending(before)) and attack.pools:
            due, dealt = injury.expected(before, attack), _dealt(before, state)
            step, swing = self.steps[-1], injury.WOUNDS * (dealt.wounds - due.wounds)
            if attack.seat == self.seat:
                step.finishing, step.swing = dealt.finish - due.finish, swing
            else:
                step.falling, step.swing = dealt.finish - due.finish, -swing


def _tells(bout: State, action: Action) -> bool:
    """Whether the Champion would ever judge the state foreseen after `action`."""
    halfway = isinstance(action, Declare) and action.deed in (Deed.BREAK_FREE, Deed.YIELD)
    return not (halfway or bout.declared or bout.outcome)


def _dealt(before: State, after: State) -> Injury:
    """What came of a throw of an attack's dice."""
    assert before.attack is not None
    target = before.attack.target
    old, new = before.gladiators[target], after.gladiators[target]
    beaten_by = old.profile.beaten_by
    if any(wounds >= beaten_by(area) for area, wounds in new.wounds.items()):
        return Injury(finish=1)
    if after.phase is Phase.REROLLING and after.attack and after.attack.target == target:
        return injury.expected(after, after.attack)
    return Injury(wounds=sum((new.wounds[a] - old.wounds[a]) / beaten_by(a) for a in old.wounds))


def _openings(rng: random.Random) -> list[Opening]:
    """Often the pair that the game offers first; else mostly ready gladiators, in any arena."""
    fighters = [*ready_gladiators()] * 12 + [_built(rng) for _ in range(16)]
    pairs = [{"first": rng.choice(fighters), "second": rng.choice(fighters)} for _ in range(12)]
    arenas = rng.choices(["arena", "pillars", "ludus"], [10, 1, 1], k=len(pairs))
    others = [prepare("sands", 2, *each) for each in zip(pairs, arenas, strict=True)]
    return others + [prepare("sands", 2, {})] * 14


def _built(rng: random.Random) -> str:
    known = catalogue()
    while True:
        scores = {key: rng.randint(2, 5) for key in ATTRIBUTES}
        traits = tuple(rng.sample(list(known.traits), rng.randint(0, 2)))
        build = Build("Tiro", rng.choice(list(known.classes)), traits=traits, **scores)
        if not why_refused(build) and points_left(build) < known.budget.points / 4:
            return option_value(build)


def _started(opening: Opening, rng: random.Random) -> State:
    state = SANDS.start(opening, SeededChance(rng.getrandbits(30)))
    assert isinstance(state, State)
    return state


def _lesson(weights: Weights, rng: random.Random) -> list[Record]:
    openings = sorted(rng.choices(_openings(rng), k=_LESSON), key=id)
    bouts = (Bout(_started(each, rng), rng.randrange(2), weights, rng) for each in openings)
    return [bout.fight(mirrored=rng.random() < _MIRRORED) for bout in bouts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bouts", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.0008, help="at the start; it then falls")
    parser.add_argument("--afresh", action="store_true", help="needed if the features change")
    asked = parser.parse_args()
    rng, lessons = random.Random(asked.seed), max(1, asked.bouts // _LESSON)
    width = sum(map(len, describe(_started(prepare("sands", 2, {}), rng), 0)))
    start = untrained(width, *_UNITS) if asked.afresh else champion.fitted().layers
    learner, data = Learner(start, memory=12_000), Path(str(files("game.ai.sands"))) / "data"
    for number in range(lessons):
        records = _lesson(learner.settled, rng)
        learner.records += records
        for _ in range(5):
            learner.study(3 * _LESSON, asked.rate * (1.1 - number / lessons))
        learner.settled.write(data / "champion.toml", "build_scripts.train_sands")
        won = statistics.fmean(record.score for record in records)
        print(f"{(number + 1) * _LESSON} bouts, {won:.0%} won of late", flush=True)


if __name__ == "__main__":
    main()
