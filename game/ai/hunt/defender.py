"""A champion in the beasts' round: how much to stake on a die, and where to dodge to."""

from game.ai.hunt.defence import Volley, best_defence, frailty, guard_of, volley_of
from game.ai.hunt.lookout import Threat, furthest, safest, threats_to
from game.ai.hunt.outlook import is_archer, ranges
from game.ai.hunt.tactics import Tactics
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Champion
from game.rules.hunt.ground import Region
from game.rules.hunt.situation import Situation


def defend(view: Situation, me: Champion, tactics: Tactics) -> Action:
    if not me.stamina:
        return actions.Block()
    volley = volley_under_way(view)
    _, later = safest(view.arena.ground.bit[me.at], _threats_to_come(view, me, tactics))
    _, spent = best_defence(guard_of(me), (volley, *later[:1]), frailty(me), me.poise, me.stamina)
    return actions.Evade(spent) if spent else actions.Block()


def volley_under_way(view: Situation) -> Volley:
    """The die that is due, and all that its beast has left."""
    assault = view.assault
    assert assault
    dice = tuple([(sides, assault.blow.damage) for sides in assault.blow.dice[assault.step :]])
    return dice + volley_of(view.beasts[assault.beast].blows)


def dodge(view: Situation, me: Champion, tactics: Tactics) -> Action:
    """Out of this beast's reach and the others', but no further than that."""
    assault, ground = view.assault, view.arena.ground
    assert assault
    beast, here = view.beasts[assault.beast], ground.bit[me.at]
    region = view.destinations(me) | here
    for blow in (assault.blow,) * assault.has_more_dice + beast.blows:
        region = region & ~ground.within(beast.at, blow.reach) or region
    region, _ = safest(region, _threats_to_come(view, me, tactics))
    region = poised(view, me, region)
    return actions.Hold() if region & here else actions.Maneuver(ground.first(region))


def poised(view: Situation, me: Champion, region: Region) -> Region:
    """The part of `region` from which he can best attack next round."""
    ground, beasts, longest = view.arena.ground, view.held_by(view.beasts), ranges(me.kit)[-1]
    if is_archer(me.kit):
        region, seen = region & ~ground.around(beasts) or region, 0
        for beast in view.beasts:
            if beast.health:
                seen |= ground.within(beast.at, longest.reach)
        if region & seen:
            return furthest(ground, region & seen, beasts)
    return ground.nearest(region, beasts)


def _threats_to_come(view: Situation, me: Champion, tactics: Tactics) -> list[Threat]:
    return [each for each in threats_to(view, me, tactics.sight) if each.beast != view.beast_up]
