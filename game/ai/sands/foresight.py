"""Where each choice leads, up to the next roll of the dice or the next question."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.sands.footwork import standing
from game.ai.sands.worth import blow
from game.rules.contract import Action
from game.rules.hexes import Hex, distance
from game.rules.sands.actions import Aim, Declare, MoveTo
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.odds import at_least
from game.rules.sands.situation import Phase
from game.rules.sands.state import State
from game.rules.sands.symbols import Symbol


class Prospect(NamedTuple):
    action: Action
    ends: list[tuple[float, State]]
    """Each state that may come of it, with its chance."""


class _DiceDueError(Exception):
    pass


class _NoDice:
    def roll(self, sides: int) -> int:
        raise _DiceDueError

    def shuffle(self, items: list[Any]) -> None:
        raise _DiceDueError


def prospects(state: State) -> Iterator[Prospect]:
    """An action that still needs its hex or its area comes once for each that is worth a look."""
    for action in _worth_a_look(state):
        after = foreseen(state, action)
        if after.declared:
            for completion in _worth_a_look(after):
                yield Prospect(action, [(1, foreseen(after, completion))])
        elif isinstance(action, Declare) and action.deed is Deed.BREAK_FREE:
            yield Prospect(action, _struggle(after))
        else:
            yield Prospect(action, [(1, after)])


def foreseen(state: State, action: Action) -> State:
    """The rules themselves play `action`, and are stopped when they reach for a die."""
    after = state.copy()
    with contextlib.suppress(_DiceDueError):
        after.apply(action, _NoDice())
    return after


def _worth_a_look(state: State) -> Iterable[Action]:
    if state.phase is Phase.MOVING:
        return map(MoveTo, _distinct_hexes(state))
    if state.phase is Phase.AIMING:
        attack = state.attack_with(Deed.AIMED_STRIKE)
        return [Aim(max(Area, key=lambda area: blow(state, replace(attack, area=area))))]
    return [action for action in state.legal_actions() if not _is_folly(state, action)]


def _is_folly(state: State, action: Action) -> bool:
    """Yielding; or, where any die will do, keeping a Skull or paying with the best of many."""
    if not isinstance(action, Declare):
        return False
    if action.deed in (Deed.STEP, Deed.NO_ACTION):
        dice = state.holder.dice
        spare = (Symbol.SKULL,) if Symbol.SKULL in dice else (Symbol.FOOT, Symbol.LAUREL, dice[0])
        return any(symbol not in spare for symbol in action.payment)
    return action.deed is Deed.YIELD


def _distinct_hexes(state: State) -> Iterable[Hex]:
    """The best of those that engage, of those a spear's length off, and of the farthest."""
    places, rival = state.destinations(state.declared), state.rival.at
    gaps = {place: distance(place, rival) for place in places}
    wanted = {1, 2, min(gaps.values()), max(gaps.values())}
    best: dict[tuple[int, bool], Hex] = {}
    for place in sorted(
        (place for place in places if gaps[place] in wanted),
        key=lambda place: standing(state, state.advantage, place),
    ):
        flanking = gaps[place] == 1 and state.attack_with(Deed.STEP_ATTACK, place).flanking
        best[gaps[place], flanking] = place
    return best.values()


def _struggle(paid: State) -> list[tuple[float, State]]:
    """Break Free, which is stopped before its Strength test."""
    chance = float(at_least(paid.numbers.break_free_successes, paid.holder.profile.build.strength))
    seat = paid.advantage
    if paid.rival.dice:
        paid.advantage = paid.to_act = 1 - seat
    freed = paid.copy()
    freed.gladiators[seat].entangled = False
    freed.gladiators[1 - seat].net_at = freed.gladiators[seat].at
    return [(chance, freed), (1 - chance, paid)]
