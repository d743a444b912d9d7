"""How each action changes an encounter."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from game.rules.contract import Action
from game.rules.hunt import actions, defending, events, pursuit, rounds, striking
from game.rules.hunt.endings import end, end_if_decided
from game.rules.hunt.events import Ending
from game.rules.hunt.figures import Beast, Champion, Figure
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Assault, Phase


def perform(resolver: Resolver, action: Action) -> None:
    state = resolver.state
    state.decision += 1
    state.phase, state.may_give_way = Phase.RESOLVING, False
    _EFFECTS[type(action)](resolver, state.actor, action)


def concede(resolver: Resolver, seat: int) -> None:
    """A champion leaves the sand, and the others fight on without him."""
    state = resolver.state
    state.decision += 1
    if seat == state.beastmaster:
        resolver.emit(events.Conceded(seat))
        end(resolver, Ending.CONCEDED)
        return
    champion = state.champions[seat]
    champion.health, champion.conceded, champion.staggered = 0, True, False
    resolver.emit(events.Conceded(seat))
    if end_if_decided(resolver):
        return
    if state.phase is Phase.TARGETING:
        state.phase = Phase.RESOLVING
        rounds.next_blow(resolver)
    elif state.to_act == seat:
        state.phase, state.strike = Phase.RESOLVING, None
        (rounds.next_blow if state.assault else rounds.next_champion)(resolver)


def _commit(resolver: Resolver, beast: Beast, action: actions.Commit) -> None:
    intent = next(each for each in beast.stance.intents if each.id == action.intent)
    pursuit.commit(resolver.state, beast, intent, action.seat)
    resolver.emit(events.Committed(beast.number, intent, action.seat))
    rounds.next_intent(resolver)


def _give_way(resolver: Resolver, champion: Champion, action: actions.GiveWay) -> None:
    resolver.ask(action.seat, Phase.ACTING)
    resolver.emit(events.GaveWay(champion.seat, action.seat))
    resolver.emit(events.TurnBegan(action.seat))


def _maneuver(resolver: Resolver, figure: Figure, action: actions.Maneuver) -> None:
    if isinstance(figure, Beast):
        pursuit.move(resolver, figure, action.place)
        rounds.next_blow(resolver)
        return
    state, origin = resolver.state, figure.at
    path = resolver.route(figure, action.place)
    figure.at = action.place
    if state.assault:
        resolver.emit(events.ChampionMoved(figure.seat, origin, path, 0, dodging=True))
        _after_dodging(resolver, state.assault)
    else:
        cost = state.maneuver_cost(figure)
        figure.stamina -= cost
        figure.maneuvered = True
        resolver.emit(events.ChampionMoved(figure.seat, origin, path, cost, dodging=False))
        resolver.ask(figure.seat, Phase.ACTING)


def _hold(resolver: Resolver, figure: Figure, action: actions.Hold) -> None:
    if resolver.state.assault:
        _after_dodging(resolver, resolver.state.assault)
    else:
        rounds.next_blow(resolver)


def _after_dodging(resolver: Resolver, assault: Assault) -> None:
    if assault.stagger_due:
        defending.stagger(resolver, resolver.state.champions[assault.seat])
    rounds.next_die(resolver, assault)


def _attack(resolver: Resolver, champion: Champion, action: actions.Attack) -> None:
    striking.declare(resolver, champion, action.technique, action.beast)


def _boost(resolver: Resolver, champion: Champion, action: actions.Boost) -> None:
    striking.roll(resolver, action.stamina)


def _end_turn(resolver: Resolver, champion: Champion, action: actions.EndTurn) -> None:
    champion.done = True
    resolver.emit(events.TurnEnded(champion.seat, champion.stamina))
    rounds.next_champion(resolver)


def _target(resolver: Resolver, beast: Beast, action: actions.Target) -> None:
    rounds.begin_blow(resolver, beast, resolver.state.champions[action.seat])


def _defend(resolver: Resolver, champion: Champion, action: actions.Evade | actions.Block) -> None:
    assault, stamina = resolver.state.assault, 0
    assert assault
    if isinstance(action, actions.Evade):
        stamina = action.stamina
    evaded = defending.defend(resolver, assault, stamina)
    if not resolver.state.beasts[assault.beast].health and end_if_decided(resolver):
        return
    if evaded:
        resolver.ask(champion.seat, Phase.DODGING)
    else:
        rounds.next_die(resolver, assault)


_EFFECTS: Final[Mapping[type[Action], Callable[[Resolver, Any, Any], None]]] = {
    actions.Commit: _commit,
    actions.GiveWay: _give_way,
    actions.Maneuver: _maneuver,
    actions.Hold: _hold,
    actions.Attack: _attack,
    actions.Boost: _boost,
    actions.EndTurn: _end_turn,
    actions.Target: _target,
    actions.Evade: _defend,
    actions.Block: _defend,
}
