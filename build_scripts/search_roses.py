"""Searches the simple ways of playing The Roses for the one that does best against the Veteran."""

import argparse
import functools
import statistics
from dataclasses import replace
from typing import Any, Final

from build_scripts.sparring import course_of
from build_scripts.sparring.roses import Routine
from game.ai.bot import Policy
from game.ai.roses import veteran
from game.match.launch import prepare
from game.rules.roses.effects import Verb

_SETTINGS: Final[dict[str, tuple[Any, ...]]] = {
    "mix": ((0.25, 0.4, 0.35), (0.1, 0.45, 0.45), (0.15, 0.3, 0.55), (0.4, 0.3, 0.3)),
    "attacks_below": (2, 0.95, 0.6),
    "likes": (Verb.DRAW, Verb.WOUND, Verb.FAVOUR),
    "ability_first": (True, False),
    "counters_at": (99, 3),
}


def best_routine(seeds: range) -> tuple[Routine, float]:
    """Tries each setting in turn and keeps the best. Its score flatters it, being the best."""

    @functools.cache
    def score(routine: Routine) -> float:
        return statistics.fmean(_score(routine, seed, seat) for seed in seeds for seat in (0, 1))

    best = Routine(**{key: values[0] for key, values in _SETTINGS.items()})
    for key, values in _SETTINGS.items():
        best = max([replace(best, **{key: value}) for value in values], key=score)
    return best, score(best)


def _score(routine: Routine, seed: int, seat: int) -> float:
    policies: list[Policy] = [veteran.choose, routine] if seat else [routine, veteran.choose]
    *_, (end, _) = course_of("roses", prepare("roses", 2, {"events": 1}), policies, seed)
    assert end.outcome is not None
    return end.outcome.scores[seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=60, help="each is played from both seats")
    if (seeds := parser.parse_args().seeds) < 1:
        parser.error("it takes at least one seed")
    routine, score = best_routine(range(seeds))
    print(f"{routine} wins {score:.0%} of {2 * seeds} quick games.")


if __name__ == "__main__":
    main()
