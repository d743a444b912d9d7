"""The Novice walks straight in, swings at every chance and keeps nothing back."""

import random

from game.rules.contract import Action
from game.rules.hexes import distance
from game.rules.sands.actions import Declare, Follow, MoveTo
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase
from game.rules.sands.state import View

_REMEDIES = (Deed.STAND_UP, Deed.PICK_UP, Deed.BREAK_FREE)
_HABITS = (Deed.BASIC_ATTACK, Deed.LUNGE, Deed.CAST_NET, Deed.STEP_ATTACK)
_EVADES = 0.25


def novice(view: View, rng: random.Random) -> Action:
    legal = view.legal_actions()
    match view.phase:
        case Phase.ACTING | Phase.PRESSING:
            idle = (Deed.NO_ACTION,) if view.engaged else (Deed.STEP, Deed.NO_ACTION)
            return _first_of(legal, (*_REMEDIES, *_HABITS, *idle))
        case Phase.DEFENDING if rng.random() < _EVADES:
            return _first_of(legal, (Deed.EVADE, Deed.STANDARD_DEFENCE))
        case Phase.DEFENDING:
            return Declare(Deed.STANDARD_DEFENCE)
        case Phase.MOVING:
            places = view.destinations(view.declared)
            return MoveTo(
                min(places, key=lambda to: (distance(to, view.rival.at), len(places[to])))
            )
        case Phase.FOLLOWING:
            return Follow()
    return rng.choice(legal)


def _first_of(legal: list[Action], wishes: tuple[Deed, ...]) -> Action:
    declarations = [action for action in legal if isinstance(action, Declare)]
    return next(action for deed in wishes for action in declarations if action.deed is deed)
