"""The Veteran as beastmaster: it commits to what will land, and falls on the weakest."""

from game.ai.hunt.defence import bite_of
from game.ai.hunt.lookout import disc, furthest, nearest
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Champion
from game.rules.hunt.foes import Intent
from game.rules.hunt.situation import Situation

_IF_AVOIDABLE = 0.55
_IF_OUT_OF_REACH = 0.15


def commit(view: Situation) -> Action:
    beast, ground = view.beasts[view.beast_up], view.arena.ground
    champions, beasts = view.held_by(view.champions), view.held_by(view.beasts)
    alone = beasts == ground.bit[beast.at]
    refuges = [
        ground.walk(ground.bit[each.at], view.numbers.maneuver, beasts)
        for each in view.champions
        if each.health
    ]

    def promise(intent: Intent) -> float:
        first = intent.blows[0]
        covered = disc(ground, beast.at, view.spaces_of(intent) + first.reach)
        weight = bite_of(intent.blows, alone)
        if first.shot and ground.beside[beast.at] & champions and not intent.maneuvers:
            return 0
        if any(not refuge & ~covered for refuge in refuges):
            return weight
        if covered & champions:
            return weight * _IF_AVOIDABLE
        return weight * _IF_OUT_OF_REACH + intent.maneuvers / 10

    return actions.Commit(max(beast.open_intents, key=promise).id)


def prowl(view: Situation) -> Action:
    """To where its attacks reach the softest champion, or else towards the nearest."""
    beast, ground = view.beasts[view.beast_up], view.arena.ground
    here, champions = ground.bit[beast.at], view.held_by(view.champions)
    open_to_it = view.destinations(beast) | here
    reach, shot = min([blow.reach for blow in beast.blows]), beast.blows[0].shot
    stands = open_to_it & ~ground.around(champions) if shot else open_to_it
    for prey in sorted((each for each in view.champions if each.health), key=hardiness):
        if spots := stands & ground.within(prey.at, reach):
            chosen = furthest(ground, spots, champions) if shot else spots
            break
    else:
        chosen = nearest(ground, stands or open_to_it, champions)
    return actions.Hold() if chosen & here else actions.Maneuver(ground.first(chosen))


def target(view: Situation) -> Action:
    beast = view.beasts[view.beast_up]
    return actions.Target(min(view.prey(beast), key=hardiness).seat)


def hardiness(champion: Champion) -> float:
    """How hard he is to bring down just now."""
    kit = champion.kit
    defence = 0 if champion.staggered else champion.stamina + 2 * kit.block + 2
    return champion.health / 2 + defence + 3 * kit.protection
