"""A beast that is pushed, or that charges, goes straight on until something stops it."""

import functools
from typing import NamedTuple

from game.rules.hexes import Hex, Path, distance, ray
from game.rules.hunt import events
from game.rules.hunt.arena import Arena
from game.rules.hunt.events import Cause
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Situation
from game.rules.hunt.wounding import wound


class Harm(NamedTuple):
    beast: int
    damage: int
    cause: Cause


class Slide(NamedTuple):
    path: Path
    harms: tuple[Harm, ...] = ()
    obstacle: Hex | None = None
    """The hex that it could not enter."""
    seat: int | None = None
    """The champion who stands there."""


_ray = functools.lru_cache(maxsize=1 << 13)(ray)


def line_through(arena: Arena, origin: Hex, through: Hex, length: int) -> Path:
    """It ends early with the first hex that is a wall, a pillar or a pit."""
    line = _ray(origin, through, length)
    for number, place in enumerate(line):
        if place not in arena.sand:
            return line[: number + 1]
    return line


def line_beyond(origin: Hex, beast: Hex, length: int) -> Path:
    """The hexes behind a beast, as seen from `origin`."""
    gap = distance(origin, beast)
    return _ray(origin, beast, gap + length)[gap:]


def slide_of(state: Situation, beast: Beast, line: Path) -> Slide:
    arena, numbers, harms = state.arena, state.numbers, list[Harm]()
    standing = {each.at: each for each in state.champions + state.beasts if each.health}
    for number, place in enumerate(line):
        other = standing.get(place)
        if isinstance(other, Champion):
            return Slide(line[:number], tuple(harms), place, other.seat)
        if other:
            harms += [Harm(each.number, numbers.crash, Cause.BEAST) for each in (beast, other)]
        elif place in arena.pits:
            harms.append(
                Harm(beast.number, numbers.fall if beast.foe.bulk else beast.health, Cause.PIT)
            )
        elif place not in arena.sand:
            cause = Cause.PILLAR if place in arena.pillars else Cause.WALL
            harms.append(Harm(beast.number, numbers.crash, cause))
        else:
            if place in arena.fire:
                harms.append(Harm(beast.number, numbers.burn, Cause.FIRE))
            continue
        return Slide(line[:number], tuple(harms), place)
    return Slide(line, tuple(harms))


def slide(resolver: Resolver, beast: Beast, line: Path, by: Champion | None) -> Slide:
    """Pushed by that champion, or charging by itself."""
    state, origin = resolver.state, beast.at
    slid = slide_of(state, beast, line)
    if slid.path:
        beast.at = slid.path[-1]
    kind = events.Pushed if by else events.Charged
    resolver.emit(kind(beast.number, origin, slid.path, slid.obstacle))
    for harm in slid.harms:
        if (hurt := state.beasts[harm.beast]).health:
            wound(resolver, hurt, harm.damage, harm.cause, by)
    return slid
