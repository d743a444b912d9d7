"""The one source of every die and shuffle."""

import random
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, Protocol


class Chance(Protocol):
    def roll(self, sides: int, /) -> int:
        """A face from 1 to `sides`."""

    def shuffle(self, items: list[Any], /) -> None:
        """Put `items` in a random order, in place."""


class SeededChance:
    """Fair dice that repeat for a seed.

    Only `random.random()` is promised to give the same stream in every Python version,
    so both methods are built on it.
    """

    def __init__(self, seed: int) -> None:
        self._generator = random.Random(seed)

    def roll(self, sides: int) -> int:
        return int(self._generator.random() * sides) + 1

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.roll(last + 1) - 1
            items[last], items[other] = items[other], items[last]


class RecordedChance(SeededChance):
    """A seed's dice, which keep their results until `take`. A script replaces the first ones."""

    def __init__(self, seed: int, script: Sequence[int] = ()) -> None:
        super().__init__(seed)
        self._script = deque(script)
        self._results: list[int] = []

    def roll(self, sides: int) -> int:
        face = super().roll(sides)
        if self._script:
            face = min(max(1, self._script.popleft()), sides)
        self._results.append(face)
        return face

    def take(self) -> tuple[int, ...]:
        results, self._results = tuple(self._results), []
        return results

    def skip(self, results: int) -> None:
        """Every result uses one number of the stream, whatever the die."""
        for _ in range(results):
            self.roll(6)
        self.take()


class ScriptedChance:
    """Dice that show the given faces in order, for worked examples. Shuffles change nothing."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.faces = deque(faces)

    def roll(self, sides: int) -> int:
        if not self.faces:
            raise LookupError(f"the script has no face left for a d{sides}")
        face = self.faces.popleft()
        if not 1 <= face <= sides:
            raise ValueError(f"a d{sides} cannot show {face}")
        return face

    def shuffle(self, items: list[Any]) -> None:
        return


def roll_dice(chance: Chance, count: int, sides: int = 6) -> tuple[int, ...]:
    return tuple([chance.roll(sides) for _ in range(count)])
