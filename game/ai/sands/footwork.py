"""Where the Veteran likes to stand."""

from typing import Final

from game.ai.sands.worth import FATIGUE, FAVOUR, attacks_left
from game.rules.hexes import Hex, direction_to, distance, in_front, neighbour
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation

_PER_HEX: Final = 0.012
_WALL: Final = 0.008
_FLANK: Final = 0.004
_NET: Final = 0.02


def standing(view: Situation, seat: int, place: Hex) -> float:
    """What it is worth to `seat` to stand at `place`, against where his rival now is."""
    own, rival = view.gladiators[seat], view.gladiators[1 - seat]
    gap = distance(place, rival.at)
    worth = -_PER_HEX * abs(gap - _best_gap(own, rival))
    if gap <= 2:
        away = direction_to(rival.at, place)
        worth -= _WALL * (neighbour(place, away) not in view.arena.sand)
        worth += _WALL * (neighbour(rival.at, away + 3) not in view.arena.sand)
        worth += _FLANK * (not in_front(rival.at, rival.facing, place))
    if own.net_at is not None and distance(place, own.net_at) <= 1:
        worth += _NET
    return worth


def best_step(view: Situation) -> tuple[float, Hex]:
    """The holder's best hex for a Step, and how much better it is than his own."""
    seat, rival = view.advantage, view.rival.at
    places = view.destinations(None)
    nearest = min([distance(place, rival) for place in places])
    worth, place = max(
        (standing(view, seat, place) - (FATIGUE + FAVOUR) * view.gives_ground(place), place)
        for place in places
        if distance(place, rival) <= max(nearest, 2)
    )
    return worth - standing(view, seat, view.holder.at), place


def _best_gap(own: Gladiator, rival: Gladiator) -> int:
    """A spearman keeps his distance; so does one with no blows left, from a swordsman who has."""
    if rival.profile.weapon.lunges:
        return 1
    spear = own.profile.weapon.lunges and not own.disarmed
    return 2 if spear or (attacks_left(rival) and not attacks_left(own)) else 1
