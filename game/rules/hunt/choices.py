"""What the seat to act may do."""

import functools
from collections.abc import Callable, Iterator, Mapping
from typing import Final

from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Champion, Figure
from game.rules.hunt.foes import MOST_CHAMPIONS
from game.rules.hunt.ground import Ground
from game.rules.hunt.situation import Phase, Situation
from game.rules.hunt.track import SPACES

_BOOSTS: Final[list[Action]] = [actions.Boost(stamina) for stamina in range(SPACES + 1)]
_DEFENCES: Final[list[Action]] = [actions.Block(), *map(actions.Evade, range(1, SPACES + 1))]
_TARGETS: Final = [actions.Target(seat) for seat in range(MOST_CHAMPIONS)]
_HOLD: Final = actions.Hold()
_END_TURN: Final = actions.EndTurn()


def legal_actions(state: Situation) -> list[Action]:
    return _CHOICES[state.phase](state)


def _intents(state: Situation) -> list[Action]:
    return [actions.Commit(each.id) for each in state.beasts[state.beast_up].open_intents]


def _turn(state: Situation) -> list[Action]:
    assert state.to_act is not None
    champion = state.champions[state.to_act]
    found = _attacks(state, champion)
    if champion.stamina >= state.maneuver_cost(champion):
        found += _maneuvers(state, champion)
    if state.may_give_way:
        waiting = (each for each in state.champions if each.health and not each.done)
        found += [actions.GiveWay(each.seat) for each in waiting if each is not champion]
    found.append(_END_TURN)
    return found


def _attacks(state: Situation, champion: Champion) -> list[Action]:
    """`Situation.reaches`, for every card and beast at once."""
    ground, beasts = state.arena.ground, state.held_by(state.beasts)
    engaged, found = ground.beside[champion.at] & beasts, list[Action]()
    for technique in champion.kit.techniques:
        usable = technique.cost <= champion.stamina and not (technique.shot and engaged)
        if usable and (near := ground.within(champion.at, technique.reach) & beasts):
            found += [
                actions.Attack(technique.id, beast.number)
                for beast in state.beasts
                if beast.health and ground.bit[beast.at] & near
            ]
    return found


def _boosts(state: Situation) -> list[Action]:
    assert state.strike
    most = min(state.numbers.most_boost, state.champions[state.strike.seat].stamina)
    return _BOOSTS[: most + 1]


def _moves(state: Situation) -> list[Action]:
    return [_HOLD, *_maneuvers(state, state.actor)]


def _targets(state: Situation) -> list[Action]:
    return [_TARGETS[champion.seat] for champion in state.prey(state.beasts[state.beast_up])]


def _defences(state: Situation) -> list[Action]:
    assert state.assault
    most = min(state.assault.sides, state.champions[state.assault.seat].stamina)
    return _DEFENCES[: most + 1]


def _maneuvers(state: Situation, figure: Figure) -> Iterator[Action]:
    return Ground.pick(state.destinations(figure), _every_maneuver(state.arena.ground))


@functools.lru_cache(maxsize=16)
def _every_maneuver(ground: Ground) -> tuple[Action, ...]:
    return tuple(map(actions.Maneuver, ground.slots))


_CHOICES: Final[Mapping[Phase, Callable[[Situation], list[Action]]]] = {
    Phase.COMMITTING: _intents,
    Phase.ACTING: _turn,
    Phase.BOOSTING: _boosts,
    Phase.PROWLING: _moves,
    Phase.TARGETING: _targets,
    Phase.DEFENDING: _defences,
    Phase.DODGING: _moves,
    Phase.RESOLVING: lambda state: [],
}
