"""The Veteran as beastmaster: it commits to what will land, and falls on the weakest."""

from functools import partial
from operator import itemgetter

from game.ai.hunt.defence import bite_of
from game.ai.hunt.lookout import disc, furthest
from game.ai.hunt.outlook import stake_in
from game.ai.hunt.tactics import Tactics
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Aim, Intent
from game.rules.hunt.ground import Region
from game.rules.hunt.pursuit import prowling_ground
from game.rules.hunt.situation import Situation
from game.rules.hunt.sliding import line_through, slide_of

_IF_AVOIDABLE = 0.55
_IF_OUT_OF_REACH = 0.15
_IF_A_CHARGE = 0.3
"""He need only step aside, but that costs him his maneuver."""
_IF_IT_CHOOSES = 1.2
_IF_LIKED = 1.7
_EACH_HUNTER = 0.85
"""One dodge can spoil every intent that names him, and frees his allies to attack."""
_FRAIL = 30
"""A quarry with this much health is half as tempting as a dying one."""


def commit(view: Situation, tactics: Tactics) -> Action:
    return max(promises(view, tactics).items(), key=itemgetter(1))[0]


def promises(view: Situation, tactics: Tactics) -> dict[Action, float]:
    """How much harm each intent and quarry can be expected to do."""
    beast, ground, beasts = view.beasts[view.beast_up], view.arena.ground, view.held_by(view.beasts)
    alone, engaged = beasts == ground.bit[beast.at], view.engaged(beast)
    party = [each for each in view.champions if each.health]
    refuges = [
        ground.walk(ground.bit[each.at], view.numbers.maneuver, beasts, ground.pits)
        for each in party
    ]
    hunted = [each.quarry for each in view.beasts]
    appeals = [
        stake_in(view, each) * _EACH_HUNTER ** hunted.count(each.seat) / (_FRAIL + each.health)
        for each in party
    ]
    found: dict[Action, float] = {}
    for intent in beast.open_intents:
        first, weight = intent.blows[0], bite_of(intent.blows, alone)
        weight *= _IF_LIKED if tactics.liking(intent) else 1
        if first.shot and engaged and not intent.maneuvers:
            weight = 0
        covered = disc(ground, beast.at, view.spaces_of(intent) + first.reach)
        worths = [
            weight * appeal * _odds(view, beast, intent, champion, refuge, covered)
            for champion, refuge, appeal in zip(party, refuges, appeals, strict=True)
        ]
        if intent.aim is Aim.FREE:
            found[actions.Commit(intent.id)] = max(worths) * _IF_IT_CHOOSES
        else:
            for champion, worth in zip(party, worths, strict=True):
                found[actions.Commit(intent.id, champion.seat)] = worth
    return found


def _odds(
    view: Situation,
    beast: Beast,
    intent: Intent,
    champion: Champion,
    refuge: Region,
    covered: Region,
) -> float:
    """That the intent will land on him."""
    if intent.aim is Aim.LINE:
        line = line_through(view.arena, beast.at, champion.at, view.spaces_of(intent))
        if slide_of(view, beast, line).seat is None:
            return 0
        return _IF_A_CHARGE if line[-1] in view.arena.sand else _IF_A_CHARGE / 2
    if not refuge & ~covered:
        return 1
    if covered & view.arena.ground.bit[champion.at]:
        return _IF_AVOIDABLE
    return _IF_OUT_OF_REACH * (1 + intent.maneuvers) / 3


def prowl(view: Situation) -> Action:
    """To where its attacks reach the softest champion, or else towards the nearest."""
    beast, ground = view.beasts[view.beast_up], view.arena.ground
    here, champions = ground.bit[beast.at], view.held_by(view.champions)
    open_to_it = prowling_ground(view, beast)
    reach, shot = min([blow.reach for blow in beast.blows]), beast.blows[0].shot
    stands = open_to_it & ~ground.around(champions) if shot else open_to_it
    for prey in sorted(
        (each for each in view.champions if each.health), key=partial(hardiness, view)
    ):
        if spots := stands & ground.within(prey.at, reach):
            chosen = furthest(ground, spots, champions) if shot else spots
            break
    else:
        chosen = ground.nearest(stands or open_to_it, champions)
    return actions.Hold() if chosen & here else actions.Maneuver(ground.first(chosen))


def target(view: Situation) -> Action:
    beast = view.beasts[view.beast_up]
    return actions.Target(min(view.prey(beast), key=partial(hardiness, view)).seat)


def hardiness(view: Situation, champion: Champion) -> float:
    """How hard he is to bring down just now, for what his fall is worth."""
    kit = champion.kit
    defence = 0 if champion.staggered else champion.stamina + 2 * kit.block + 2
    return (champion.health / 2 + defence + 3 * kit.protection) / stake_in(view, champion)
