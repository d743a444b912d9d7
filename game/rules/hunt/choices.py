"""What the seat to act may do."""

import functools
from collections.abc import Callable, Iterator, Mapping
from typing import Final

from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import MOST_CHAMPIONS, Aim
from game.rules.hunt.ground import Ground, Region
from game.rules.hunt.kits import Effect, Technique
from game.rules.hunt.pursuit import prowling_ground
from game.rules.hunt.situation import Phase, Situation
from game.rules.hunt.track import SPACES
from game.rules.hunt.verbs import landing

_BOOSTS: Final[list[Action]] = [actions.Boost(stamina) for stamina in range(SPACES + 1)]
_DEFENCES: Final[list[Action]] = [actions.Block(), *map(actions.Evade, range(1, SPACES + 1))]
_TARGETS: Final = [actions.Target(seat) for seat in range(MOST_CHAMPIONS)]
_HOLD: Final = actions.Hold()
_END_TURN: Final = actions.EndTurn()


def legal_actions(state: Situation) -> list[Action]:
    return _CHOICES[state.phase](state)


def _intents(state: Situation) -> list[Action]:
    standing = [champion.seat for champion in state.champions if champion.health]
    return [
        actions.Commit(intent.id, seat)
        for intent in state.beasts[state.beast_up].open_intents
        for seat in ((None,) if intent.aim is Aim.FREE else standing)
    ]


def _turn(state: Situation) -> list[Action]:
    assert state.to_act is not None
    champion = state.champions[state.to_act]
    found = _attacks(state, champion)
    if champion.stamina >= state.maneuver_cost(champion):
        found += _maneuvers(state, state.destinations(champion))
    if state.may_give_way:
        waiting = (each for each in state.champions if each.health and not each.done)
        found += [actions.GiveWay(each.seat) for each in waiting if each is not champion]
    found.append(_END_TURN)
    return found


def _attacks(state: Situation, champion: Champion) -> list[Action]:
    """`Situation.reaches`, for every card and beast at once."""
    ground, place, stamina = state.arena.ground, champion.at, champion.stamina
    beasts, found = state.held_by(state.beasts), list[Action]()
    engaged, reach, near = ground.beside[place] & beasts, 0, list[Beast]()
    for card in champion.kit.techniques:
        if card.cost > stamina or (card.shot and engaged):
            continue
        if card.reach != reach:
            reach, near = card.reach, []
            if seen := ground.within(place, reach) & beasts:
                near = [each for each in state.beasts if each.health and ground.bit[each.at] & seen]
        for beast in near:
            if not card.effect or allows_verb(state, champion, card, beast):
                found.append(actions.Attack(card.id, beast.number))
    return found


def allows_verb(state: Situation, champion: Champion, verb: Technique, beast: Beast) -> bool:
    """He has one left this round, and for a vault, somewhere to land."""
    if verb.effect is Effect.VAULT and not landing(state, champion.at, beast, verb.moves[0].power):
        return False
    return champion.has_verb_left


def _boosts(state: Situation) -> list[Action]:
    assert state.strike
    champion = state.champions[state.strike.seat]
    return _BOOSTS[: min(state.most_boost(champion), champion.stamina) + 1]


def _prowls(state: Situation) -> list[Action]:
    beast = state.beasts[state.beast_up]
    stands, here = prowling_ground(state, beast), state.arena.ground.bit[beast.at]
    moves = _maneuvers(state, stands & ~here)
    return [_HOLD, *moves] if stands & here else list(moves)


def _dodges(state: Situation) -> list[Action]:
    return [_HOLD, *_maneuvers(state, state.destinations(state.actor))]


def _targets(state: Situation) -> list[Action]:
    return [_TARGETS[champion.seat] for champion in state.prey(state.beasts[state.beast_up])]


def _defences(state: Situation) -> list[Action]:
    assert state.assault
    most = min(state.assault.sides, state.champions[state.assault.seat].stamina)
    return _DEFENCES[: most + 1]


def _maneuvers(state: Situation, region: Region) -> Iterator[Action]:
    return Ground.pick(region, _every_maneuver(state.arena.ground))


@functools.lru_cache(maxsize=16)
def _every_maneuver(ground: Ground) -> tuple[Action, ...]:
    return tuple(map(actions.Maneuver, ground.slots))


_CHOICES: Final[Mapping[Phase, Callable[[Situation], list[Action]]]] = {
    Phase.COMMITTING: _intents,
    Phase.ACTING: _turn,
    Phase.BOOSTING: _boosts,
    Phase.PROWLING: _prowls,
    Phase.TARGETING: _targets,
    Phase.DEFENDING: _defences,
    Phase.DODGING: _dodges,
    Phase.RESOLVING: lambda state: [],
}
