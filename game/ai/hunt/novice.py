"""The Novice goes for whatever is nearest, and spends stamina by feel."""

import random

from game.ai.hunt.outlook import is_archer
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.choices import legal_actions
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.ground import Region
from game.rules.hunt.pursuit import prowling_ground
from game.rules.hunt.situation import Phase, Situation

_RESERVE = 3
"""With this little stamina he starts no more attacks."""


def novice(view: Situation, rng: random.Random) -> Action:
    legal, actor, ground = legal_actions(view), view.actor, view.arena.ground
    here, foes = ground.bit[actor.at], view.held_by(view.sides_of(actor)[1])
    match view.phase:
        case Phase.ACTING:
            assert isinstance(actor, Champion)
            attacks = [action for action in legal if isinstance(action, actions.Attack)]
            if attacks and actor.stamina > _RESERVE:
                return rng.choice(attacks)
            if attacks or actor.maneuvered:
                return actions.EndTurn()
            return _go(view, _closing(view, actor, foes), rng) or actions.EndTurn()
        case Phase.PROWLING:
            assert isinstance(actor, Beast)
            closest = ground.nearest(prowling_ground(view, actor), _stand_off(view, foes))
            return _go(view, closest, rng) or actions.Hold()
        case Phase.DODGING:
            clear = view.destinations(actor) & ~ground.around(foes)
            return _go(view, clear or here, rng) or actions.Hold()
        case Phase.DEFENDING:
            return rng.choice([legal[0], legal[-1], legal[-1]])
        case _:
            return rng.choice(legal)


def _closing(view: Situation, champion: Champion, foes: Region) -> Region:
    """An archer stops two hexes short."""
    ground = view.arena.ground
    region = view.destinations(champion) | ground.bit[champion.at]
    if is_archer(champion.kit):
        region = region & ~ground.around(ground.around(foes)) or region
    return ground.nearest(region, foes)


def _stand_off(view: Situation, foes: Region) -> Region:
    """Where the beast that is up would like to be."""
    ground, blow = view.arena.ground, view.beasts[view.beast_up].blows[0]
    if not blow.shot:
        return foes
    seen = 0
    for place in ground.hexes(foes):
        seen |= ground.within(place, blow.reach)
    return seen & ~ground.around(foes) or foes


def _go(view: Situation, region: Region, rng: random.Random) -> Action | None:
    ground = view.arena.ground
    if region & ground.bit[view.actor.at]:
        return None
    return actions.Maneuver(rng.choice(list(ground.hexes(region))))
