"""A champion's attack: pay for it, then boost and roll for each of its moves."""

from game.rules.hunt import events
from game.rules.hunt.endings import end_if_decided
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Blow
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Phase, Strike
from game.rules.hunt.track import ATTACK_DIE, Result, damage_through


def declare(resolver: Resolver, champion: Champion, technique: str, beast: int) -> None:
    resolver.state.strike = strike = Strike(champion.seat, beast, champion.kit.technique(technique))
    champion.stamina -= strike.technique.cost
    resolver.emit(events.Declared(strike))
    _begin_move(resolver, strike)


def roll(resolver: Resolver, boost: int) -> None:
    state, strike = resolver.state, resolver.state.strike
    assert strike
    state.champions[strike.seat].stamina -= boost
    track, face = state.attack_track(strike, boost), resolver.chance.roll(ATTACK_DIE)
    result = track.result(face)
    resolver.emit(events.Struck(strike, track, face, result))
    _finish_move(resolver, strike, result)


def _begin_move(resolver: Resolver, strike: Strike) -> None:
    state = resolver.state
    state.strike = strike
    if strike.step:
        resolver.emit(events.Continued(strike))
    if state.beasts[strike.beast].staggered:
        resolver.emit(events.Struck(strike, state.attack_track(strike, 0), None, Result.HIT))
        _finish_move(resolver, strike, Result.HIT)
    else:
        resolver.ask(strike.seat, Phase.BOOSTING)


def _finish_move(resolver: Resolver, strike: Strike, result: Result) -> None:
    state, beast = resolver.state, resolver.state.beasts[strike.beast]
    if result is not Result.MISS:
        _wound(resolver, state.champions[strike.seat], beast, strike.move.damage)
    if result is Result.STAGGER and beast.health:
        lost = stagger(beast)
        resolver.emit(events.BeastStaggered(beast.number, lost))
    if state.move_follows(strike):
        _begin_move(resolver, Strike(strike.seat, strike.beast, strike.technique, strike.step + 1))
    elif beast.health or not end_if_decided(resolver):
        state.strike = None
        resolver.ask(strike.seat, Phase.ACTING)


def stagger(beast: Beast) -> Blow | None:
    """Returns the attack that this costs it."""
    if lost := beast.blow_at_stake:
        beast.blows = beast.blows[1:]
    beast.staggered = True
    return lost


def _wound(resolver: Resolver, champion: Champion, beast: Beast, damage: int) -> None:
    protection = beast.stance.protection
    through = damage_through(damage, protection)
    champion.dealt += min(through, beast.health)
    beast.health = max(0, beast.health - through)
    resolver.emit(events.BeastWounded(beast.number, through, protection))
    if not beast.health:
        beast.intent, beast.blows, beast.staggered = None, (), False
        champion.kills += 1
        resolver.emit(events.BeastFell(beast.number))
    elif beast.foe.is_boss and beast.stance != beast.stance_due():
        beast.stance = beast.stance_due()
        resolver.emit(events.Enraged(beast.number))
