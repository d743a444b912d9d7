"""A champion's attack: pay for it, then boost and roll for each of its moves."""

from game.rules.hunt import damage, events, verbs
from game.rules.hunt.endings import end_if_decided
from game.rules.hunt.events import Cause
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Blow
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Phase, Strike
from game.rules.hunt.throws import attack_is_foregone
from game.rules.hunt.track import ATTACK_DIE, Result
from game.rules.hunt.wounding import wound


def declare(resolver: Resolver, champion: Champion, technique: str, beast: int) -> None:
    resolver.state.strike = strike = Strike(champion.seat, beast, champion.kit.technique(technique))
    champion.stamina -= strike.technique.cost
    champion.verbs_used += strike.technique.effect is not None
    resolver.emit(events.Declared(strike))
    _begin_move(resolver, strike)


def roll(resolver: Resolver, boost: int) -> None:
    state, strike = resolver.state, resolver.state.strike
    assert strike
    state.champions[strike.seat].stamina -= boost
    track, face = state.attack_track(strike, boost), resolver.chance.roll(ATTACK_DIE)
    result = track.result(face)
    resolver.emit(
        events.Struck(strike, track, face, result, attack_is_foregone(state, strike, boost))
    )
    _finish_move(resolver, strike, result)


def _begin_move(resolver: Resolver, strike: Strike) -> None:
    state = resolver.state
    state.strike = strike
    if strike.step:
        resolver.emit(events.Continued(strike))
    if state.beasts[strike.beast].staggered:
        resolver.emit(events.Struck(strike, state.attack_track(strike, 0), None, Result.HIT, True))
        _finish_move(resolver, strike, Result.HIT)
    else:
        resolver.ask(strike.seat, Phase.BOOSTING)


def _finish_move(resolver: Resolver, strike: Strike, result: Result) -> None:
    state, beast = resolver.state, resolver.state.beasts[strike.beast]
    land(resolver, strike, result)
    if state.goal and end_if_decided(resolver):  # a push may have felled the prize
        return
    if state.move_follows(strike):
        _begin_move(resolver, Strike(strike.seat, strike.beast, strike.technique, strike.step + 1))
    elif beast.health or not end_if_decided(resolver):
        state.strike = None
        resolver.ask(strike.seat, Phase.ACTING)


def land(resolver: Resolver, strike: Strike, result: Result) -> None:
    """All that one move does: its damage, then its stagger, then its verb."""
    if result is Result.MISS:
        return
    state = resolver.state
    champion, beast = state.champions[strike.seat], state.beasts[strike.beast]
    if through := damage.to_beast(state, strike):
        wound(resolver, beast, through, Cause.MOVE, champion)
    if result is Result.STAGGER and beast.health:
        lost = stagger(beast)
        resolver.emit(events.BeastStaggered(beast.number, lost))
    verbs.take_effect(resolver, champion, beast, strike.move)


def stagger(beast: Beast) -> Blow | None:
    """Returns the attack that this costs it."""
    if lost := beast.blow_at_stake:
        beast.blows = beast.blows[1:]
    beast.staggered = True
    return lost
