"""Searches the simple ways of playing The Sands for the one that does best against the Veteran."""

import functools
import itertools
import random
import statistics
from collections.abc import Mapping
from typing import Any, Final

from build_scripts.sparring import course_of
from build_scripts.sparring.sands import PLAIN_BLOWS, Routine, any_opening
from game.ai.sands.veteran import veteran
from game.rules.sands.deeds import Deed

_WISHES: Final = {
    "defence": ((), (Deed.EVADE,), (Deed.COUNTER,), (Deed.COUNTER, Deed.EVADE)),
    "breather": ((), (Deed.CATCH_BREATH,), (Deed.PLAY_TO_CROWD,)),
    "speciality": ((), (Deed.CAST_NET,), (Deed.CAST_NET, Deed.SHIELD_CHARGE)),
    "advanced": ((), (Deed.FEINT,), (Deed.AIMED_STRIKE,), (Deed.OFFHAND_STRIKE,)),
    "plain": (PLAIN_BLOWS, (*PLAIN_BLOWS, Deed.STEP_ATTACK)),
}
"""A routine wishes for one of each, in this order."""
_SWITCHES: Final = dict.fromkeys(("presses", "follows", "spends_laurels"), (True, False))
_ROUNDS: Final = 2


def best_routine(seeds: range) -> tuple[Routine, float]:
    """Tries each setting in turn and keeps the best. Its score flatters it, being the best."""

    @functools.cache
    def score(routine: Routine) -> float:
        return statistics.fmean(_score(routine, seed, seat) for seed in seeds for seat in (0, 1))

    settings: dict[str, tuple[Any, ...]] = {**_WISHES, **_SWITCHES}
    best = {key: values[0] for key, values in settings.items()}
    for key in [*settings] * _ROUNDS:
        tried = [best | {key: value} for value in settings[key]]
        best = max(tried, key=lambda each: score(_routine(each)))
    return _routine(best), score(_routine(best))


def _routine(settings: Mapping[str, Any]) -> Routine:
    wishes = tuple(itertools.chain.from_iterable(settings[key] for key in _WISHES))
    return Routine(wishes, **{key: settings[key] for key in _SWITCHES})


def _score(routine: Routine, seed: int, seat: int) -> float:
    policies = (veteran, routine) if seat else (routine, veteran)
    *_, (end, _) = course_of("sands", any_opening(random.Random(seed)), policies, seed)
    assert end.outcome is not None
    return end.outcome.scores[seat]
