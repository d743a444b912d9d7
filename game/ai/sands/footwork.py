"""Where the Veteran likes to stand."""

import functools
import math
from typing import Final, NamedTuple

from game.ai.sands.worth import FATIGUE, attacks_left, fatigue_weight, favour_worth
from game.rules.hexes import Hex, direction_to, distance, in_front, neighbour
from game.rules.sands.arena import Arena, steps_to
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation
from game.rules.sands.terms import SURVIVOR, Goal

_PER_HEX: Final = 0.02
_ROOM_ENOUGH: Final = 3
_WALL: Final = (0.012, 0.005, 0, 0)
"""What a wall or pillar at his back costs, by the hexes of room before it."""
_FLANK: Final = 0.004
_SWERVE: Final = 0.001
"""Of two hexes that are as good, he falls back to the side."""
_NET: Final = 0.02
MARK: Final = 0.15
_PER_HEX_TO_MARK: Final = 0.03
_OUT_OF_REACH: Final = 2
"""Added to a rival's Speed, it is a gap that no Step Attack crosses."""


class _Outlook(NamedTuple):
    """All that makes one hex better than another."""

    arena: Arena
    rival: Hex
    rivals_facing: int
    best_gap: int
    net: Hex | None
    mark: Hex | None


def standing(view: Situation, seat: int, place: Hex) -> float:
    """What it is worth to `seat` to stand at `place`, against where his rival now is."""
    return _standing(_outlook(view, seat), place)


def falling_back(view: Situation, place: Hex) -> float:
    """What it is worth to Evade to `place`, once the attacker has followed up."""
    seat, own = 1 - view.advantage, view.rival
    followed = _outlook(view, seat)._replace(
        rival=own.at, rivals_facing=direction_to(own.at, place)
    )
    swerves = direction_to(own.at, place) != direction_to(view.holder.at, own.at)
    return _standing(followed, place) + _SWERVE * swerves


def best_step(view: Situation) -> tuple[float, Hex]:
    """How much better than his own the holder's best hex for a Step is, and which it is."""
    outlook, places = _outlook(view, view.advantage), view.destinations(Deed.STEP)
    best = (-math.inf, view.holder.at)
    for place in places:
        worth = _standing(outlook, place)
        if worth > best[0]:
            best = max(best, (worth - _toll(view, place), place))
    return best[0] - _standing(outlook, view.holder.at), best[1]


@functools.lru_cache(maxsize=1 << 14)
def room(arena: Arena, at: Hex, rival: Hex) -> int:
    """How many hexes one could be driven straight back."""
    back = direction_to(rival, at)
    for hexes in range(_ROOM_ENOUGH):
        if (at := neighbour(at, back)) not in arena.sand:
            return hexes
    return _ROOM_ENOUGH


def _toll(view: Situation, place: Hex) -> float:
    if view.gives_ground(place):
        return FATIGUE * fatigue_weight(view, view.holder) + favour_worth(view)
    return favour_worth(view) if view.fails_to_close(Deed.STEP, place) else 0


def _outlook(view: Situation, seat: int) -> _Outlook:
    own, rival = view.gladiators[seat], view.gladiators[1 - seat]
    fleeing = view.goal is Goal.SURVIVAL and seat == SURVIVOR
    best_gap = _OUT_OF_REACH + rival.speed if fleeing else _best_gap(own, rival)
    return _Outlook(view.arena, rival.at, rival.facing, best_gap, own.net_at, view.mark)


@functools.lru_cache(maxsize=1 << 15)
def _standing(outlook: _Outlook, place: Hex) -> float:
    arena, rival, rivals_facing, best_gap, net, mark = outlook
    gap = distance(place, rival)
    worth = -_PER_HEX * abs(steps_to(arena, rival)[place] - best_gap)
    if mark:
        worth += MARK if place == mark else -_PER_HEX_TO_MARK * steps_to(arena, mark)[place]
    if gap <= 2:
        worth += _WALL[room(arena, rival, place)] - _WALL[room(arena, place, rival)]
        worth += _FLANK * (not in_front(rival, rivals_facing, place))
    return worth + _NET * (net is not None and distance(place, net) <= 1)


def _best_gap(own: Gladiator, rival: Gladiator) -> int:
    """A spearman keeps his distance; so does one with no blows left, from a swordsman who has."""
    if rival.profile.weapon.lunges:
        return 1
    spear = own.profile.weapon.lunges and not own.disarmed
    return 2 if spear or (attacks_left(rival) and not attacks_left(own)) else 1
