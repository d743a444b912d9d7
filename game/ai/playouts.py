"""Tries each choice in guessed worlds, by the rules themselves, and takes the fittest."""

import functools
import random
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from game.rules.chance import Chance, SeededChance
from game.rules.contract import View

Choice = TypeVar("Choice", bound=Hashable)


class _DiceOfEachSize(SeededChance):
    """Each size of die has a stream of its own, so play-outs that part keep much the same luck."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._stream = functools.cache(lambda sides: SeededChance(seed + sides))

    def roll(self, sides: int) -> int:
        return self._stream(sides).roll(sides)


def fittest(
    view: View,
    rng: random.Random,
    choices: Iterable[Choice],
    play_out: Callable[[Any, Choice, Chance], float],
    worlds: int,
) -> Choice:
    """All are tried in the same `worlds` with the same dice; then the better half, in as many more.

    `play_out` makes a choice in a state, plays on, and says how well that went. Of choices that
    fare alike, the earlier wins.
    """
    totals = dict.fromkeys(choices, 0.0)
    while len(totals) > 1:
        for _ in range(worlds):
            world, seed = view.guess(rng), rng.getrandbits(32)
            for choice in totals:
                totals[choice] += play_out(world.copy(), choice, _DiceOfEachSize(seed))
        better = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
        totals = {choice: total for choice, total in totals.items() if choice in better}
    return next(iter(totals))
