"""How a beast goes for its quarry or down its line. No die and no choice comes into it."""

from game.rules.hexes import Hex
from game.rules.hunt import events
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Aim, Intent
from game.rules.hunt.ground import Region
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Situation
from game.rules.hunt.sliding import line_through, slide


def commit(state: Situation, beast: Beast, intent: Intent, seat: int | None) -> None:
    beast.intent, beast.blows = intent, intent.blows
    if seat is not None:
        aim_at(state, beast, state.champions[seat])


def aim_at(state: Situation, beast: Beast, champion: Champion) -> None:
    """A line runs through the hex where he stands now, and does not follow him."""
    assert beast.intent
    if beast.intent.aim is Aim.LINE:
        beast.line = line_through(state.arena, beast.at, champion.at, state.spaces(beast))
    else:
        beast.quarry = champion.seat


def advance(resolver: Resolver, beast: Beast) -> None:
    """Moves a beast that does not choose, and settles whom its attacks are for."""
    state = resolver.state
    if line := beast.line:
        beast.line = ()
        seat = slide(resolver, beast, line, None).seat
        beast.quarry = seat if beast.health else None
    elif beast.quarry is not None and (quarry := state.champions[beast.quarry]).health:
        if (place := stand_for(state, beast, quarry)) != beast.at:
            move(resolver, beast, place)
        if not any(state.reaches(beast, blow, quarry) for blow in beast.blows):
            _turn_on_a_neighbour(resolver, beast)


def move(resolver: Resolver, beast: Beast, place: Hex) -> None:
    origin, path = beast.at, resolver.route(beast, place)
    beast.at = place
    leaps = bool(beast.intent and beast.intent.leaps)
    resolver.emit(events.BeastMoved(beast.number, origin, path, leaps))


def stand_for(state: Situation, beast: Beast, quarry: Champion) -> Hex:
    """The nearest hex from which the most of its attacks reach him, or else the nearest to him."""
    ground, champions = state.arena.ground, state.held_by(state.champions)
    if all(state.reaches(beast, blow, quarry) for blow in beast.blows):
        return beast.at
    here, engaged = ground.bit[beast.at], ground.around(champions)
    stands = state.destinations(beast) | here
    if beast.blows[0].shot:
        stands = stands & ~engaged or here
    for reach in sorted({blow.reach for blow in beast.blows}):
        if spots := stands & ground.within(quarry.at, reach):
            return ground.first(ground.nearest(spots, here))
    spots = ground.nearest(stands, ground.bit[quarry.at], ground.hazards)
    return ground.first(ground.nearest(spots & engaged or spots, here))


def prowling_ground(state: Situation, beast: Beast) -> Region:
    """Where a beast that chooses may end its move, which may be where it is.

    The handlers goad it: to where it can attack, or failing that, as near as it can get.
    """
    ground = state.arena.ground
    stands = state.destinations(beast) | ground.bit[beast.at]
    if not state.numbers.goaded:
        return stands
    champions, blow, in_reach = state.held_by(state.champions), beast.blows[0], 0
    for place in ground.hexes(champions):
        in_reach |= ground.within(place, blow.reach)
    if blow.shot:
        in_reach &= ~ground.around(champions)
    return stands & in_reach or ground.nearest(stands, champions, ground.hazards)


def _turn_on_a_neighbour(resolver: Resolver, beast: Beast) -> None:
    state, ground = resolver.state, resolver.state.arena.ground
    for champion in state.champions:
        beside = ground.beside[beast.at] & ground.bit[champion.at]
        if beside and state.reaches(beast, beast.blows[0], champion):
            beast.quarry, beast.baited = champion.seat, 0
            resolver.emit(events.Turned(beast.number, champion.seat))
            return
