"""How a champion sees the sand: which beasts can get at which hexes."""

import functools
from collections.abc import Callable
from typing import Final, NamedTuple

from game.ai.hunt.defence import Peril, Volley, volley_of, weight_of
from game.rules.hexes import Hex, distance
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.ground import Ground, Region
from game.rules.hunt.situation import Situation

_WORST: Final = 2
"""How many of the beasts that threaten a hex are reckoned with."""


class Threat(NamedTuple):
    weight: float
    beast: int
    region: Region
    volley: Volley


Sight = Callable[[Situation, Beast, Champion], Region]
"""Where a beast could attack that champion."""


def by_distance(view: Situation, beast: Beast, champion: Champion) -> Region:
    """As the crow flies, with no thought for what is in the beast's way."""
    reach = max([blow.reach for blow in beast.blows])
    return disc(view.arena.ground, beast.at, view.spaces_left(beast) + reach)


@functools.lru_cache(maxsize=1 << 13)
def disc(ground: Ground, centre: Hex, radius: int) -> Region:
    return sum(bit for place, bit in ground.bit.items() if distance(centre, place) <= radius)


def threats_to(view: Situation, champion: Champion, sight: Sight) -> list[Threat]:
    """The heaviest first."""
    threats = [
        Threat(
            weight_of(each.blows), each.number, sight(view, each, champion), volley_of(each.blows)
        )
        for each in view.beasts
        if each.blows
    ]
    threats.sort(reverse=True)
    return threats


def safest(region: Region, threats: list[Threat]) -> tuple[Region, Peril]:
    """The part of `region` that is out of the heaviest threats, and what threatens it still."""
    peril = []
    for threat in threats:
        if clear := region & ~threat.region:
            region = clear
        else:
            peril.append(threat.volley)
    return region, tuple(peril[:_WORST])


def nearest(ground: Ground, region: Region, goal: Region) -> Region:
    """The part of `region` that is the fewest steps from `goal`. Neither may be empty."""
    while not region & goal:
        goal = ground.around(goal)
    return region & goal


def furthest(ground: Ground, region: Region, danger: Region) -> Region:
    while danger and region & ~danger:
        region &= ~danger
        danger = ground.around(danger)
    return region
