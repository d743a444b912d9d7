"""What a verb does once it has hit."""

from collections.abc import Callable, Mapping
from typing import Final

from game.rules.hexes import Hex
from game.rules.hunt import events
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.kits import Effect, Move
from game.rules.hunt.pursuit import aim_at
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Situation
from game.rules.hunt.sliding import line_beyond, slide


def take_effect(resolver: Resolver, champion: Champion, beast: Beast, move: Move) -> None:
    """A vault is made even over a beast that it has killed."""
    if move.effect and (beast.health or move.effect is Effect.VAULT):
        _EFFECTS[move.effect](resolver, champion, beast, move.power)


def landing(state: Situation, origin: Hex, beast: Beast, power: int) -> Hex | None:
    """The furthest open hex of a vault. It clears figures and hazards, but no wall or pillar."""
    ground, found = state.arena.ground, None
    taken = state.held_by(state.champions + state.beasts) | ground.hazards
    for place in line_beyond(origin, beast.at, power):
        if place not in ground.bit:
            break
        if not ground.bit[place] & taken:
            found = place
    return found


def _push(resolver: Resolver, champion: Champion, beast: Beast, power: int) -> None:
    _hold(beast)
    slide(resolver, beast, line_beyond(champion.at, beast.at, power), champion)


def _net(resolver: Resolver, champion: Champion, beast: Beast, power: int) -> None:
    _hold(beast)
    beast.netted = max(beast.netted, power)
    resolver.emit(events.Netted(beast.number))


def _hold(beast: Beast) -> None:
    beast.held, beast.line = True, ()


def _bait(resolver: Resolver, champion: Champion, beast: Beast, power: int) -> None:
    if beast.blows:  # with none left it has no turn, and so no quarry or line
        aim_at(resolver.state, beast, champion)
    beast.baited = power if beast.quarry == champion.seat else 0
    resolver.emit(events.Baited(beast.number, champion.seat))


def _vault(resolver: Resolver, champion: Champion, beast: Beast, power: int) -> None:
    origin, place = champion.at, landing(resolver.state, champion.at, beast, power)
    assert place
    champion.at = place
    resolver.emit(events.Vaulted(champion.seat, beast.number, origin, place))
    if beast.quarry == champion.seat:
        _foil(resolver, beast, len(beast.blows))


def _cover(resolver: Resolver, champion: Champion, beast: Beast, power: int) -> None:
    _foil(resolver, beast, 1)


def _foil(resolver: Resolver, beast: Beast, attacks: int) -> None:
    lost, beast.blows = beast.blows[:attacks], beast.blows[attacks:]
    if not beast.blows:
        beast.quarry, beast.line = None, ()
    if lost:
        resolver.emit(events.Foiled(beast.number, lost))


_EFFECTS: Final[Mapping[Effect, Callable[[Resolver, Champion, Beast, int], None]]] = {
    Effect.PUSH: _push,
    Effect.NET: _net,
    Effect.BAIT: _bait,
    Effect.VAULT: _vault,
    Effect.COVER: _cover,
}
