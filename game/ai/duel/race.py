"""The chance to win a race of blows, from the exact odds of how many turns each side needs."""

import functools
import itertools
import operator
from collections import defaultdict
from typing import Final

from game.ai.duel.spreads import Spread

_HORIZON: Final = 40
"""A race that lasts longer counts as even."""


class Runner:
    """One who makes the same attack turn after turn, with a stun counted as more damage."""

    def __init__(self, blow: Spread, stun_at: int, stun: int) -> None:
        self._gains = defaultdict[int, float](float)
        for damage, chance in blow.chances:
            self._gains[damage + stun * (damage >= stun_at)] += chance
        self._nothing = self._gains.pop(0, 0.0)
        self.mean = sum(gain * chance for gain, chance in self._gains.items())
        self._done_by = [[1.0] * _HORIZON]

    def done_by(self, distance: int) -> list[float]:
        """The chance that he has dealt that much after 0, 1, 2... turns."""
        rows = self._done_by
        while len(rows) <= distance:
            onward = [0.0] * (_HORIZON - 1)
            for gain, chance in self._gains.items():
                rest = rows[max(0, len(rows) - gain)]
                onward = [total + chance * done for total, done in zip(onward, rest, strict=False)]
            row = itertools.accumulate(
                onward, lambda done, on: self._nothing * done + on, initial=0.0
            )
            rows.append(list(row))
        return rows[distance]


runner = functools.lru_cache(maxsize=64)(Runner)


@functools.lru_cache(maxsize=16384)
def _chance(leader: Runner, distance: int, chaser: Runner, chaser_distance: int) -> float:
    done, beaten = leader.done_by(distance), chaser.done_by(chaser_distance)
    finishing = map(operator.sub, done[1:], done)
    won: float = sum(chance * (1 - lost) for chance, lost in zip(finishing, beaten, strict=False))
    return won + (1 - done[-1]) * (1 - beaten[-1]) / 2


def chance_to_win(leader: Runner, distance: float, chaser: Runner, chaser_distance: float) -> float:
    """For the one who attacks next. Each distance is the damage that he has still to deal."""
    return sum(
        share * other_share * _chance(leader, whole, chaser, other_whole)
        for whole, share in _between(distance)
        for other_whole, other_share in _between(chaser_distance)
    )


def _between(distance: float) -> tuple[tuple[int, float], tuple[int, float]]:
    whole, part = divmod(max(1.0, distance), 1)
    return (int(whole), 1 - part), (int(whole) + 1, part)
