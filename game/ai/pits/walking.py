"""Getting somewhere and doing something there, which both opponents need."""

import functools
from collections.abc import Mapping, Sequence

from game.rules.contract import Action
from game.rules.pits import previews
from game.rules.pits.actions import Attack, Move, Threaten
from game.rules.pits.arena import Arena
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.state import View

Route = tuple[int, ...]
Routes = Mapping[int, Route]


def routes_for(view: View) -> Routes:
    """The way to every place that this seat can reach, nearest first, from the space underfoot."""
    me = view.gladiators[view.seat]
    underfoot: Routes = {} if me.in_gate else {me.place: ()}
    return {**underfoot, **previews.routes(view, me)}


@functools.lru_cache(maxsize=256)
def steps_from(arena: Arena, place: int) -> Mapping[int, int]:
    """To each space, if nobody is in the way."""
    return arena.steps_from(place)


@functools.lru_cache(maxsize=16)
def distances(arena: Arena) -> Sequence[Sequence[int]]:
    """Between any two places, if nobody is in the way. From gate to gate is far."""
    rows = [arena.steps_from(place) for place in range(len(arena.cells))]
    return [
        [row.get(to, rows[to].get(place, len(rows))) for to in range(len(rows))]
        for place, row in enumerate(rows)
    ]


def route_to_rival(view: View, routes: Routes, rival: Gladiator) -> Route | None:
    """The shortest way to a space from which `rival` can be attacked."""
    beside = () if rival.in_gate else view.terms.arena.neighbours[rival.place]
    return min((routes[space] for space in beside if space in routes), key=len, default=None)


def walk_then(route: Route, action: Action) -> Action:
    return Move(route[0]) if route else action


def attack(view: View, target: int, white_dice: int) -> Action:
    """The attack, or the threat that must come before it."""
    return Threaten(target) if view.must_threaten(target) else Attack(target, white_dice)
