"""Where each choice leads, up to the next roll of the dice or the next question."""

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.ai.sands.footwork import room
from game.ai.sands.injury import softest_area
from game.rules.contract import Action
from game.rules.hexes import Hex, distance, in_front
from game.rules.sands.actions import Aim, Declare, KeepRoll, MoveTo, Reroll
from game.rules.sands.arena import Arena, approaches, steps_to, walks
from game.rules.sands.attack import Attack
from game.rules.sands.deeds import Deed
from game.rules.sands.previews import break_free_chance
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.state import State
from game.rules.sands.symbols import Symbol


class Prospect(NamedTuple):
    actions: tuple[Action, ...]
    """An action, with the hex or the area that completes it."""
    ends: list[tuple[float, State]]
    """Each state that may come of it, with its chance."""


class _DiceDueError(Exception):
    pass


class _GivenDice:
    def __init__(self, faces: tuple[int, ...]) -> None:
        self._faces = list(faces)

    def roll(self, sides: int) -> int:
        if not self._faces:
            raise _DiceDueError
        return self._faces.pop(0)

    def shuffle(self, items: list[Any]) -> None:
        raise _DiceDueError


def prospects(state: State) -> Iterator[Prospect]:
    """An action that still needs its hex or its area comes once for each that is worth a look."""
    for action in _worth_a_look(state):
        after = foreseen(state, action)
        if after.declared:
            for completion in _worth_a_look(after):
                yield Prospect((action, completion), [(1, foreseen(after, completion))])
        elif isinstance(action, Declare) and action.deed is Deed.BREAK_FREE:
            yield Prospect((action,), _struggle(state, action))
        else:
            yield Prospect((action,), [(1, after)])


def foreseen(state: State, action: Action, faces: tuple[int, ...] = ()) -> State:
    """The rules themselves play `action`, and are stopped when they need a die beyond `faces`."""
    after = state.copy()
    try:
        after.apply(action, _GivenDice(faces))
    except _DiceDueError:
        if isinstance(action, Reroll) and (attack := after.attack):
            after.attack = attack.picked_up(action.seat)
    return after


def dice_are_due(bout: Situation) -> bool:
    """Whether a foreseen state was stopped at a roll, and so has no question to answer."""
    if attack := pending(bout):
        return bool(attack.pools)
    return not (bout.holder.dice or bout.rival.dice or bout.attack or bout.declared)


def pending(bout: Situation) -> Attack | None:
    """The attack that is under way, unless it has done its harm and only the pushback is left."""
    return None if bout.phase in (Phase.RETREATING, Phase.FOLLOWING) else bout.attack


def _worth_a_look(state: State) -> list[Action]:
    holder, rival, attack = state.holder, state.rival, state.attack
    if state.phase is Phase.MOVING:
        striking = state.declared is Deed.STEP_ATTACK
        return _distinct_moves(
            state.arena, holder.at, holder.speed, holder.net_at, rival.at, rival.facing, striking
        )
    if state.phase is Phase.AIMING:
        return [Aim(softest_area(state, 1 - state.advantage))]
    if state.phase is Phase.REROLLING and attack and attack.hit == (state.to_act == attack.seat):
        return [KeepRoll()]
    return list(_without_folly(state))


def _without_folly(state: State) -> Iterator[Action]:
    """He does not yield, or pay with a better die than he must."""
    last = None
    for action in state.legal_actions():
        if not isinstance(action, Declare):
            yield action
        elif action.deed in (Deed.STEP, Deed.NO_ACTION):
            dice = state.holder.dice
            spare = dice[:1] if Symbol.SKULL in dice else (dice[0], Symbol.LAUREL)
            if all(symbol in spare for symbol in action.payment):
                yield action
        elif action.deed is not Deed.YIELD and last != (last := (action.deed, len(action.payment))):
            yield action


@functools.lru_cache(maxsize=1 << 14)
def _distinct_moves(
    arena: Arena, at: Hex, speed: int, net: Hex | None, rival: Hex, facing: int, striking: bool
) -> list[Action]:
    """The best of those that engage, that are a spear's length off, as far as now, and farthest."""
    places, gaps = (
        (approaches if striking else walks)(arena, at, rival, speed),
        steps_to(arena, rival),
    )
    within = [gaps[place] for place in places]
    wanted = {1, 2, gaps[at], min(within), max(within)}

    def footing(place: Hex) -> tuple[bool, int]:
        by_net = net is not None and distance(place, net) <= 1
        return by_net, room(arena, place, rival) - room(arena, rival, place)

    best = {
        (gaps[place], striking and in_front(rival, facing, place)): place
        for place in sorted((place for place in places if gaps[place] in wanted), key=footing)
    }
    return list(map(MoveTo, best.values()))


def _struggle(state: State, break_free: Action) -> list[tuple[float, State]]:
    """With the best roll and with the worst, since the test is only ever passed or failed."""
    chance, dice = float(break_free_chance(state)), state.holder.profile.break_free_dice
    freed, held = (foreseen(state, break_free, (face,) * dice) for face in (6, 1))
    return [(chance, freed), (1 - chance, held)]
