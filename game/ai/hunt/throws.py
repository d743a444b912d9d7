"""Every way in which the dice can fall after an action, with its exact chance."""

from collections.abc import Callable, Hashable, Iterator
from typing import Final

from game.rules.chance import SeededChance
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.state import State
from game.rules.hunt.track import ATTACK_DIE, LUCK_DIE

_UNLIKELY: Final = 0.03
"""In a course that is less likely than this, every further luck test is taken to fail."""


class _FixedDice(SeededChance):
    """A face for the die that the action throws, if any, and then which luck tests pass."""

    def __init__(self, state: State, face: int | None, passes: frozenset[int]) -> None:
        self._state, self._face, self._passes = state, face, passes
        self._is_units = False
        self.lucks: list[float] = []
        """The chance of each luck test so far."""

    def roll(self, sides: int) -> int:
        if face := self._face:
            self._face = None
            return face
        self._is_units = not self._is_units
        if self._is_units:  # the tens, which always show 0: so the roll is 1 or 100
            return LUCK_DIE
        assert self._state.assault
        luck = self._state.champions[self._state.assault.seat].kit.luck
        self.lucks.append(luck / 100)
        return 1 if len(self.lucks) - 1 in self._passes else LUCK_DIE


def outcomes(state: State, action: Action) -> Iterator[tuple[float, State]]:
    for share, face in _faces(state, action):
        yield from _by_luck(state, action, face, frozenset(), share)


def _by_luck(
    state: State, action: Action, face: int | None, passes: frozenset[int], share: float
) -> Iterator[tuple[float, State]]:
    """`share` is the chance of the face, and of the luck tests up to the last that passes."""
    after = state.copy()
    dice = _FixedDice(after, face, passes)
    after.apply(action, dice)
    for test in range(max(passes, default=-1) + 1, len(dice.lucks)):
        if share >= _UNLIKELY and (luck := dice.lucks[test]):
            yield from _by_luck(state, action, face, passes | {test}, share * luck)
            share *= 1 - luck
    yield share, after


def _faces(state: State, action: Action) -> list[tuple[float, int | None]]:
    if isinstance(action, actions.Boost):
        assert state.strike
        return _alike(ATTACK_DIE, state.attack_track(state.strike, action.stamina).result)
    if isinstance(action, actions.Evade | actions.Block):
        assert state.assault
        spent = action.stamina if isinstance(action, actions.Evade) else 0
        track = state.defence_track(state.assault, spent)
        return _alike(track.sides, lambda face: (track.evades(face), track.staggers(face)))
    return [(1, None)]


def _alike(sides: int, result: Callable[[int], Hashable]) -> list[tuple[float, int | None]]:
    """One face for each result, with the chance of them all."""
    results = [result(face) for face in range(1, sides + 1)]
    return [
        (results.count(each) / sides, results.index(each) + 1) for each in dict.fromkeys(results)
    ]
