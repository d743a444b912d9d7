"""How a champion sees the sand: which beasts can get at which hexes."""

import functools
from collections.abc import Callable
from typing import Final, NamedTuple

from game.ai.hunt.defence import Peril, Volley, altered, volley_of, weight_of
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
"""Where a beast could attack that champion, if it went for him."""


def by_distance(view: Situation, beast: Beast, champion: Champion) -> Region:
    """As the crow flies, with no thought for what is in the beast's way."""
    return disc(view.arena.ground, beast.at, view.spaces_left(beast) + reach_of(beast))


def by_ground(view: Situation, beast: Beast, champion: Champion) -> Region:
    """Round pillars, hazards and his allies. Other beasts are taken to make room."""
    ground, (foes, barred) = view.arena.ground, view.obstacles(beast)
    others, spaces = foes & ~ground.bit[champion.at], view.spaces_left(beast)
    stands, reach = ground.walk(ground.bit[beast.at], spaces, others, barred), reach_of(beast)
    shot, region = beast.blows[0].shot, 0
    if reach == 1:
        return ground.around(stands)
    for place in ground.hexes(stands & ~ground.around(others) if shot else stands):
        region |= ground.within(place, reach) & ~(ground.beside[place] if shot else 0)
    return region


def reach_of(beast: Beast) -> int:
    return max([blow.reach for blow in beast.blows])


@functools.lru_cache(maxsize=1 << 13)
def disc(ground: Ground, centre: Hex, radius: int) -> Region:
    return sum(bit for place, bit in ground.bit.items() if distance(centre, place) <= radius)


def lane_of(view: Situation, beast: Beast) -> Region:
    bit = view.arena.ground.bit
    return sum([bit.get(place, 0) for place in beast.line])


def threats_to(view: Situation, champion: Champion, sight: Sight) -> list[Threat]:
    """The heaviest first."""
    threats, mates = [], 0
    for beast in view.beasts:
        if beast.blows and (region := _region(view, beast, champion, sight)):
            volley = volley_of(beast.blows)
            if beast.quarry == champion.seat:
                volley = altered(volley, beast.foe.pack * mates - beast.baited)
                mates += beast.foe.pack > 0
            threats.append(Threat(weight_of(beast.blows), beast.number, region, volley))
    threats.sort(reverse=True)
    return threats


def _region(view: Situation, beast: Beast, champion: Champion, sight: Sight) -> Region:
    """A beast that hunts another is a danger only where it will come up short of him."""
    if beast.line:
        return lane_of(view, beast)
    if beast.chooses or beast.quarry == champion.seat:
        return sight(view, beast, champion)
    if beast.quarry is None or not (quarry := view.champions[beast.quarry]).health:
        return 0
    ground = view.arena.ground
    if not (quarry.done or beast.held) or by_distance(view, beast, quarry) & ground.bit[quarry.at]:
        return 0
    stands = disc(ground, beast.at, view.spaces_left(beast))
    return ground.around(ground.nearest(stands, ground.bit[quarry.at]))


def unkind_refuges(view: Situation, me: Champion) -> Region:
    """Where his hunters would come up short of him, beside a weaker ally who has had his turn."""
    ground, strength, unkind = view.arena.ground, me.health + me.stamina, 0
    if weak := view.held_by(
        [c for c in view.champions if c.done and c.health + c.stamina < strength]
    ):
        for beast in view.beasts:
            if beast.quarry == me.seat and beast.blows:
                stands = disc(ground, beast.at, view.spaces_left(beast))
                awkward = stands & ground.around(weak)
                unkind |= ground.around(ground.around(awkward)) & ~by_ground(view, beast, me)
    return unkind


def safest(region: Region, threats: list[Threat]) -> tuple[Region, Peril]:
    """The part of `region` that is out of the heaviest threats, and what threatens it still."""
    peril = []
    for threat in threats:
        if clear := region & ~threat.region:
            region = clear
        else:
            peril.append(threat.volley)
    return region, tuple(peril[:_WORST])


def furthest(ground: Ground, region: Region, danger: Region) -> Region:
    while danger and region & ~danger:
        region &= ~danger
        danger = ground.around(danger)
    return region
