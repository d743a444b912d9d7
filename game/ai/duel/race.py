"""The chance to win a race of blows, from the exact odds of how many turns each side needs."""

import functools
import operator
from collections import defaultdict
from typing import Final

from game.ai.duel.spreads import Spread

_HORIZON: Final = 40
"""A race that lasts longer counts as even."""


class Runner:
    """One who makes the same attack turn after turn, with a stun counted as more damage."""

    def __init__(
        self, blow: Spread, stun_at: int, stun: int, last_blows: tuple[Spread, ...] = ()
    ) -> None:
        """`last_blows` are those that he makes instead with 1, 2, 3... damage left to deal."""
        self._usual, *self._last = (_gains(each, stun_at, stun) for each in (blow, *last_blows))
        self.mean = sum(gain * chance for gain, chance in self._usual.items())
        self._done_by = [[1.0] * _HORIZON]

    def done_by(self, distance: int) -> list[float]:
        """The chance that he has dealt that much after 0, 1, 2... turns."""
        rows = self._done_by
        while len(rows) <= distance:
            gains = self._last[len(rows) - 1] if len(rows) <= len(self._last) else self._usual
            onward, row = [0.0] * (_HORIZON - 1), [0.0]
            for gain, chance in gains.items():
                if gain:
                    rest = zip(onward, rows[max(0, len(rows) - gain)], strict=False)
                    onward = [total + chance * done for total, done in rest]
            for on in onward:
                row.append(gains[0] * row[-1] + on)
            rows.append(row)
        return rows[distance]


def _gains(blow: Spread, stun_at: int, stun: int) -> dict[int, float]:
    gains = defaultdict(float, {0: 0.0})
    for damage, chance in blow.chances:
        gains[damage + stun * (damage >= stun_at)] += chance
    return gains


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
