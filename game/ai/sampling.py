"""Averages what may follow each choice, over the dice and over what a seat cannot see."""

import functools
import random
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from game.rules.chance import Chance, SeededChance
from game.rules.contract import View

Choice = TypeVar("Choice", bound=Hashable)


class EvenDice(SeededChance):
    """The dice of one of several worlds, across which each roll shows every face equally often.

    Each size of die is counted apart, so that play-outs which part keep much the same luck.
    """

    def __init__(self, world: int, worlds: int) -> None:
        self._world, self._worlds = world, worlds
        self._rolled: dict[int, int] = {}

    def roll(self, sides: int) -> int:
        turn = self._rolled[sides] = self._rolled.get(sides, 0) + 1
        return _faces(sides, turn, self._worlds)[self._world]


@functools.lru_cache(maxsize=1 << 13)
def _faces(sides: int, turn: int, worlds: int) -> list[int]:
    chance = SeededChance(turn * 1009 + sides)
    offset = chance.roll(sides) - 1
    faces = [(world * sides + offset) // worlds + 1 for world in range(worlds)]
    chance.shuffle(faces)
    return faces


def averaged(
    view: View,
    choices: Iterable[Choice],
    play_out: Callable[[Any, Choice, Chance], float],
    worlds: int,
) -> dict[Choice, float]:
    """`play_out` makes a choice in a state, plays on as far as it likes, and says how that went.

    All choices meet the same worlds and the same dice, so their differences are far surer than
    the averages themselves. The result depends on the view alone.
    """
    totals, rng = dict.fromkeys(choices, 0.0), random.Random(view.decision)
    for number in range(worlds):
        world = view.guess(rng)
        for choice in totals:
            totals[choice] += play_out(world.copy(), choice, EvenDice(number, worlds))
    return {choice: total / worlds for choice, total in totals.items()}
