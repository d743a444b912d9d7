"""Measures The Pits' contracts between Veterans and what each edge of a runner is worth, and
searches for the simple policy that troubles the Veteran most."""

import argparse
import functools
import itertools
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from build_scripts.ladder import share
from build_scripts.sparring import FRESH_SEEDS, course_of
from build_scripts.sparring.pits import Routine, any_routine, staged
from game.ai.pits import LEVELS
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, ATTRIBUTES, WORST_HURT, Fighter
from game.rules.contract import Outcome
from game.rules.pits.booking import Scenario, contracts, runners

_SCORES: Final = (2, 3, 3, 4)
_ROUTINES: Final = 32
_ROUNDS: Final = 4
Change = Callable[[Fighter], Fighter]


class Fight(NamedTuple):
    outcome: Outcome
    choices: int
    """How many the first seat had."""


def fight(scenario: Scenario, seed: int, change: Change = lambda fighter: fighter) -> Fight:
    """Between two of one make, but for the change to the first."""
    rng = random.Random(seed)
    might, skill, speed, grit = rng.sample(_SCORES, len(_SCORES))
    rival = Fighter("Tiro", rng.choice(ARMATURAE), might, skill, speed, grit)
    choices, opening = 0, staged(scenario, change(rival), rival)
    for state, _ in course_of("pits", opening, [LEVELS["veteran"]] * 2, seed):
        choices += state.to_act == 0 and len(state.legal_actions()) > 1
    assert state.outcome is not None
    return Fight(state.outcome, choices)


def contract_rows(seeds: range) -> Iterator[str]:
    for scenario in contracts().values():
        fights = [fight(scenario, seed) for seed in seeds]
        wins = share([each.outcome.scores[0] for each in fights])
        choices = statistics.median(each.choices for each in fights)
        reasons = Counter(each.outcome.reason for each in fights).most_common()
        endings = ", ".join(f"{reason} {times / len(seeds):.0%}" for reason, times in reasons)
        yield f"| {scenario.title} | {wins} | {choices:g} | {endings} |"


def _with(**fields: object) -> Change:
    return lambda fighter: replace(fighter, **fields)


def _shifted(attribute: str, by: int) -> Change:
    return lambda fighter: replace(fighter, **{attribute: getattr(fighter, attribute) + by})


def comparisons(kind: str) -> dict[str, tuple[Change, Change]]:
    """By name: the first fighter with the edge, and without."""
    if kind == "attributes":
        return {f"{key} +2": (_shifted(key, 1), _shifted(key, -1)) for key in ATTRIBUTES} | {
            f"hurt {WORST_HURT}": (_with(hurt=WORST_HURT), _with())
        }
    if kind == "classes":
        return {each: (_with(armatura=each), _with()) for each in ARMATURAE}
    return {each: (_with(traits=(each,)), _with()) for each in runners().traits}


def edge_rows(kind: str, seeds: range) -> Iterator[str]:
    """The contracts take turns, and each seed is played with the edge and without."""
    for name, changes in comparisons(kind).items():
        gaps = []
        for seed, scenario in zip(seeds, itertools.cycle(contracts().values())):
            better, worse = (fight(scenario, seed, each).outcome.scores[0] for each in changes)
            gaps.append(100 * (better - worse))
        error = 1.96 * statistics.stdev(gaps) / len(gaps) ** 0.5
        yield f"| {name} | {statistics.fmean(gaps):+.0f} ± {error:.0f} |"


def routine_rows(seeds: range) -> Iterator[str]:
    """Simple policies play the Veteran. After each round the worse half are dropped, and the rest
    play as many games again as they have so far, until they have played all the seeds."""
    rng, opening = random.Random(seeds.start), prepare("pits", 2, {})
    scores: dict[Routine, list[float]] = {any_routine(rng): [] for _ in range(_ROUTINES)}
    for halvings in reversed(range(_ROUNDS)):
        for routine, own in scores.items():
            for seed in seeds[len(own) : max(1, len(seeds) >> halvings)]:
                seats = [routine if seat == seed % 2 else LEVELS["veteran"] for seat in range(2)]
                *_, (state, _) = course_of("pits", opening, seats, seed)
                assert state.outcome is not None
                own.append(state.outcome.scores[seed % 2])
        ranked = sorted(scores.items(), key=lambda each: -sum(each[1]))
        scores = dict(ranked[: len(ranked) // 2])
    for routine, own in ranked:
        yield f"| {routine} | {share(own)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "table", choices=("contracts", "attributes", "classes", "traits", "routines")
    )
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS)
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    tables = {"contracts": contract_rows, "routines": routine_rows}
    for row in tables.get(asked.table, functools.partial(edge_rows, asked.table))(seeds):
        print(row, flush=True)


if __name__ == "__main__":
    main()
