"""Solves a small Duel exactly, by value iteration over what the rules themselves do.

Health decides only when a bout ends. So each position is explored once, without it, and has a table
of values over both healths. It takes no goals, and no turn limit.
"""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import Any, Final

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.duel.candidates import sensible_actions
from game.rules.chance import ScriptedChance
from game.rules.contract import Action
from game.rules.duel.events import Purpose
from game.rules.duel.play import perform
from game.rules.duel.resolver import Resolver
from game.rules.duel.situation import Phase, Situation
from game.rules.duel.state import State

Table = NDArray[np.float32]
"""Seat 0's chance, by its health and its rival's."""
_Result = tuple[Hashable, int, int]
"""The next position, and the health that each seat loses on the way."""

_AMPLE: Final = 500
_SETTLED: Final = 1e-4
_LAST_FIRST: Final = (
    *(Phase.BLOCKING, Phase.CATCHING, Phase.DARING),
    *(Phase.ACTING, Phase.SNATCHING, Phase.FOCUSING),
)
_SKILL_FACES: Final = {
    Purpose.ATTACK: {2: 4, 5: 1, 6: 1},
    Purpose.DARE: {2: 4, 5: 1, 6: 1},
    Purpose.HEAL: {1: 1, 2: 3, 5: 1, 6: 1},
}
"""The faces that differ in a roll, each with how many it stands for. In others only a 6 does."""
_LUCK_FACES: Final = {1: 3, 4: 1, 5: 1, 6: 1}


class _OneRoll(Resolver):
    """It asks before every roll, so that an action makes one at most, which shows `faces`."""

    def __init__(self, state: State, faces: tuple[int, ...] | None) -> None:
        super().__init__(state, ScriptedChance(faces or ()), None)
        self._known = faces is not None
        self.pool: tuple[Purpose, int, int] | None = None

    def offers_luck(self, seat: int) -> bool:
        return True

    def roll(
        self, seat: int, purpose: Purpose, dice: int, luck: int = 0, weapon: str | None = None
    ) -> tuple[int, ...]:
        self.pool = purpose, dice, luck
        return super().roll(seat, purpose, dice, luck) if self._known else ()


@functools.cache
def _throws(purpose: Purpose, dice: int, luck: int) -> list[tuple[tuple[int, ...], float]]:
    def hands(number: int, faces: dict[int, int]) -> Iterator[tuple[tuple[int, ...], float]]:
        for hand in itertools.combinations_with_replacement(faces, number):
            orders = math.factorial(number) / math.prod(map(math.factorial, Counter(hand).values()))
            yield hand, orders * math.prod(faces[face] / 6 for face in hand)

    skill = hands(dice, _SKILL_FACES.get(purpose, {2: 5, 6: 1}))
    pairs = itertools.product(skill, hands(luck, _LUCK_FACES))
    return [(own + lucky, share * lucky_share) for (own, share), (lucky, lucky_share) in pairs]


def _key(bout: Situation) -> Hashable:
    """All that bears on what is to come, but health."""
    fetches = bout.missiles or any(
        art.disarms for each in bout.weapons.values() if (art := bout.arts.get(each.letter))
    )
    sides = [
        (own.luck, own.heal_dice, own.stun, own.under, own.whiffed and bool(fetches))
        for own in bout.gladiators
    ]
    blow = bout.blow and replace(bout.blow, rest_luck=0, dares=0)
    if blow and bout.to_act != bout.active:
        blow = replace(blow, rest=0)
    return bout.active, bout.phase, blow, bout.holders, *sides


class Solution:
    def __init__(self, start: State) -> None:
        """`start` is past Initiative. A punch by one who holds a better weapon is left out."""
        self._most = [
            own.profile.health if own.heal_dice else own.health for own in start.gladiators
        ]
        self._moves: dict[Hashable, dict[Action, dict[_Result, float]]] = {}
        self._seats: dict[Hashable, int] = {}
        self._explore(start)
        even = np.full([most + 1 for most in self._most], 0.5, np.float32)
        even[0, :], even[:, 0] = 0, 1
        self._tables: dict[Hashable, Table] = dict.fromkeys(self._moves, even)
        while self._sweep() > _SETTLED:
            pass

    @property
    def positions(self) -> int:
        return len(self._tables) * math.prod(self._most)

    def ratings(self, bout: Situation) -> dict[Action, float]:
        """The chance of the seat to act after each action, if both then play their best."""
        healths = tuple(own.health for own in bout.gladiators)
        moves = self._moves[_key(bout)].items()
        chances = {action: float(self._worth(results)[healths]) for action, results in moves}
        return {action: 1 - p if bout.to_act else p for action, p in chances.items()}

    def _explore(self, start: State) -> None:
        start = replace(start.copy(), turn_limit=10**9)
        for own in start.gladiators:
            own.profile = replace(own.profile, health=2 * _AMPLE)
        waiting = {_key(start): start}
        while waiting:
            key, state = waiting.popitem()
            assert state.to_act is not None
            for own in state.gladiators:
                own.health = _AMPLE
            if state.blow:
                state.blow = replace(state.blow, rest_luck=0)
            self._seats[key], moves = state.to_act, self._moves.setdefault(key, {})
            for action in sensible_actions(state.view(state.to_act)):
                results = moves[action] = defaultdict(float)
                for after, share in _results(state, action):
                    first, second = (_AMPLE - own.health for own in after.gladiators)
                    results[following := _key(after), first, second] += share
                    if following not in self._moves:
                        waiting[following] = after
        # Within a turn, what follows a position is then worked out before it.
        self._order = sorted(self._moves, key=_depth)

    def _sweep(self) -> float:
        change = 0.0
        for key in self._order:
            best = np.minimum if self._seats[key] else np.maximum
            table = functools.reduce(best, map(self._worth, self._moves[key].values()))
            table[0, :], table[:, 0] = 0, 1
            change = max(change, float(np.abs(table - self._tables[key]).max()))
            self._tables[key] = table
        return change

    def _worth(self, results: dict[_Result, float]) -> Table:
        total = np.zeros([most + 1 for most in self._most], np.float32)
        for (key, *losses), share in results.items():
            table = self._tables[key]
            for seat, loss in enumerate(losses):
                if loss:
                    table = table.take(_left(self._most[seat], loss), seat)
            total += share * table
        return total


def _depth(key: Any) -> tuple[int, ...]:
    active, phase, blow, *_ = key
    return active, _LAST_FIRST.index(phase), blow.rest if blow else 0


@functools.cache
def _left(most: int, loss: int) -> NDArray[np.int_]:
    return np.clip(np.arange(most + 1) - loss, 0, most)


def _results(state: State, action: Action) -> Iterator[tuple[State, float]]:
    perform(probe := _OneRoll(state.copy(), None), action)
    for faces, share in _throws(*probe.pool) if probe.pool else [((), 1.0)]:
        perform(_OneRoll(after := state.copy(), faces), action)
        yield after, share
