"""How each action changes an encounter."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from game.rules.contract import Action
from game.rules.hunt import actions, defending, events, rounds, striking
from game.rules.hunt.endings import end, end_if_decided
from game.rules.hunt.events import Ending
from game.rules.hunt.figures import Beast, Champion, Figure
from game.rules.hunt.situation import Assault, Phase
from game.rules.hunt.stage import Stage


def perform(stage: Stage, action: Action) -> None:
    state = stage.state
    state.decision += 1
    state.phase, state.may_give_way = Phase.RESOLVING, False
    _EFFECTS[type(action)](stage, state.actor, action)


def concede(stage: Stage, seat: int) -> None:
    """A champion leaves the sand, and the others fight on without him."""
    state = stage.state
    state.decision += 1
    if seat == state.beastmaster:
        stage.tell(events.Conceded, seat)
        end(stage, Ending.CONCEDED)
        return
    champion = state.champions[seat]
    champion.health, champion.conceded, champion.staggered = 0, True, False
    stage.tell(events.Conceded, seat)
    if end_if_decided(stage):
        return
    if state.phase is Phase.TARGETING:
        state.phase = Phase.RESOLVING
        rounds.next_blow(stage)
    elif state.to_act == seat:
        state.phase, state.strike = Phase.RESOLVING, None
        (rounds.next_blow if state.assault else rounds.next_champion)(stage)


def _commit(stage: Stage, beast: Beast, action: actions.Commit) -> None:
    intent = next(each for each in beast.stance.intents if each.id == action.intent)
    beast.intent, beast.blows = intent, intent.blows
    stage.tell(events.Committed, beast.number, intent)
    rounds.next_intent(stage)


def _give_way(stage: Stage, champion: Champion, action: actions.GiveWay) -> None:
    stage.ask(action.seat, Phase.ACTING)
    stage.tell(events.GaveWay, champion.seat, action.seat)
    stage.tell(events.TurnBegan, action.seat)


def _maneuver(stage: Stage, figure: Figure, action: actions.Maneuver) -> None:
    state, origin = stage.state, figure.at
    path = state.routes(figure)[action.place] if stage.emit else ()
    figure.at = action.place
    if isinstance(figure, Beast):
        stage.tell(events.BeastMoved, figure.number, origin, path)
        rounds.next_blow(stage)
    elif state.assault:
        stage.tell(events.ChampionMoved, figure.seat, origin, path, 0, dodging=True)
        _after_dodging(stage, state.assault)
    else:
        cost = state.maneuver_cost(figure)
        figure.stamina -= cost
        figure.maneuvered = True
        stage.tell(events.ChampionMoved, figure.seat, origin, path, cost, dodging=False)
        stage.ask(figure.seat, Phase.ACTING)


def _hold(stage: Stage, figure: Figure, action: actions.Hold) -> None:
    if stage.state.assault:
        _after_dodging(stage, stage.state.assault)
    else:
        rounds.next_blow(stage)


def _after_dodging(stage: Stage, assault: Assault) -> None:
    if assault.stagger_due:
        defending.stagger(stage, stage.state.champions[assault.seat])
    rounds.next_die(stage, assault)


def _attack(stage: Stage, champion: Champion, action: actions.Attack) -> None:
    striking.declare(stage, champion, action.technique, action.beast)


def _boost(stage: Stage, champion: Champion, action: actions.Boost) -> None:
    striking.roll(stage, action.stamina)


def _end_turn(stage: Stage, champion: Champion, action: actions.EndTurn) -> None:
    champion.done = True
    stage.tell(events.TurnEnded, champion.seat, champion.stamina)
    rounds.next_champion(stage)


def _target(stage: Stage, beast: Beast, action: actions.Target) -> None:
    blow, beast.blows = beast.blows[0], beast.blows[1:]
    rounds.begin_die(stage, Assault(beast.number, action.seat, blow))


def _defend(stage: Stage, champion: Champion, action: actions.Evade | actions.Block) -> None:
    assault, stamina = stage.state.assault, 0
    assert assault
    if isinstance(action, actions.Evade):
        stamina = action.stamina
    if defending.defend(stage, assault, stamina):
        stage.ask(champion.seat, Phase.DODGING)
    else:
        rounds.next_die(stage, assault)


_EFFECTS: Final[Mapping[type[Action], Callable[[Stage, Any, Any], None]]] = {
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
