"""Where each choice leads, up to the next roll of the dice or the next question."""

import functools
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from game.ai.sands.footwork import room
from game.ai.sands.injury import softest_area
from game.rules.contract import Action
from game.rules.hexes import Hex, distance, in_front
from game.rules.sands.actions import Aim, Declare, KeepRoll, MoveTo, Relent, Reroll
from game.rules.sands.arena import Arena, approaches, steps_to, walks
from game.rules.sands.attack import Attack
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.state import State
from game.rules.sands.symbols import Symbol

_ONES: Final = (1,) * 16
_SIXES: Final = (6,) * 16


class Prospect(NamedTuple):
    actions: tuple[Action, ...]
    """An action, with the hex or the area that completes it."""
    end: State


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
    """Of the actions that are worth a look."""
    for action in _worth_a_look(state):
        yield from prospects_of(state, action)


def prospects_of(state: State, action: Action) -> Iterator[Prospect]:
    """An action that still needs its hex or its area comes once for each that is worth a look."""
    after = foreseen(state, action)
    if needs_completing(after):
        for completion in _worth_a_look(after):
            yield Prospect((action, completion), foreseen(after, completion))
    else:
        yield Prospect((action,), after)


def foreseen(state: State, action: Action, faces: tuple[int, ...] = ()) -> State:
    """The rules themselves play `action`, and are stopped when they need a die beyond `faces`.

    Where the bout ends whatever those dice show, they are let run to its outcome. A Break Free
    that waits for its dice is left as `declared`.
    """
    after = state.copy()
    try:
        after.apply(action, _GivenDice(faces))
    except _DiceDueError:
        if isinstance(action, Reroll) and (attack := after.attack):
            after.attack = attack.picked_up(action.seat)
        elif isinstance(action, Declare) and action.deed is Deed.YIELD:
            return foreseen(state, action, faces + _SIXES)
        elif isinstance(action, Declare) and action.deed is Deed.BREAK_FREE:
            after.declared = Deed.BREAK_FREE
        elif turn_is_closed(after):
            after.turn = state.turn
            if after.turn >= after.last_turn or after.holder.exhausted or after.rival.exhausted:
                return foreseen(state, action, faces + _SIXES)
    return after


def is_won_by_waiting(bout: State) -> bool:
    """Whether the holder wins as this turn ends, whatever he rolls, and nothing can stop him.

    His rival has no dice, and his own can go on No Action, which is free while he is engaged.
    """
    if bout.rival.dice or (bout.holder.dice and not bout.engaged) or turn_is_closed(bout):
        return False
    idle = bout.copy()
    idle.holder.dice, idle.declared = (), None
    idle.to_act, idle.phase = idle.advantage, Phase.PRESSING
    # The ones are for a bleeding test that would make him collapse too.
    outcomes = (foreseen(idle, Relent(), faces).outcome for faces in ((), _ONES))
    return all(each and each.scores[bout.advantage] == 1 for each in outcomes)


def needs_completing(bout: Situation) -> bool:
    """Whether what has been paid for still needs its hex or its area."""
    return bout.declared not in (None, Deed.BREAK_FREE)


def dice_are_due(bout: Situation) -> bool:
    """Whether a foreseen state was stopped at a roll, and so has no question to answer."""
    attack = pending(bout)
    return (
        bool(attack.pools) if attack else bout.declared is Deed.BREAK_FREE or turn_is_closed(bout)
    )


def turn_is_closed(bout: Situation) -> bool:
    return not (bout.holder.dice or bout.rival.dice or bout.attack or bout.declared)


def pending(bout: Situation) -> Attack | None:
    """The attack that is under way, unless it has done its harm and only the pushback is left."""
    return None if bout.phase in (Phase.RETREATING, Phase.FOLLOWING) else bout.attack


def _worth_a_look(state: State) -> list[Action]:
    holder, rival, attack = state.holder, state.rival, state.attack
    if state.phase is Phase.MOVING:
        striking = state.declared is Deed.STEP_ATTACK
        return _distinct_moves(
            state.arena,
            holder.at,
            holder.speed,
            state.mark or holder.net_at,
            rival.at,
            rival.facing,
            striking,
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
    arena: Arena, at: Hex, speed: int, lure: Hex | None, rival: Hex, facing: int, striking: bool
) -> list[Action]:
    """The best of those that engage, that are a spear's length off, as far as now, and farthest.

    The `lure` is the mark or his fallen net, which he likes to be near.
    """
    places, gaps = (
        (approaches if striking else walks)(arena, at, rival, speed),
        steps_to(arena, rival),
    )
    within = [gaps[place] for place in places]
    wanted = {1, 2, gaps[at], min(within), max(within)}

    def footing(place: Hex) -> tuple[int, int]:
        nearness = -min(3, distance(place, lure)) if lure else 0
        return nearness, room(arena, place, rival) - room(arena, rival, place)

    best = {
        (gaps[place], striking and in_front(rival, facing, place)): place
        for place in sorted(
            (each for each in places if gaps[each] in wanted or each == lure), key=footing
        )
    }
    return list(map(MoveTo, best.values()))
