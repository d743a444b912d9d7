"""What the holder of a prize does: anything that still leaves him the points to keep it safe."""

from game.ai.pits.danger import chance_of_death
from game.ai.pits.fighting import aim_at
from game.ai.pits.walking import Routes, attack, walk_then
from game.rules.contract import Action
from game.rules.pits.actions import EndTurn, Equip, Look
from game.rules.pits.state import View


def holds_prize(view: View) -> bool:
    prize = view.terms.prize
    return prize is not None and prize.is_held_by(view.gladiators[view.seat])


def keep_prize(view: View, routes: Routes, wish: Action) -> Action:
    """`wish` is what he would do if he had no prize."""
    me, prize = view.gladiators[view.seat], view.terms.prize
    aims = {s: aim_at(me, view.gladiators[s], view.terms.numbers) for s in view.targets(me)}
    target = max(aims, key=aims.__getitem__, default=None)
    blow = None if target is None else attack(view, target, aims[target].white_dice)
    if prize and not prize.card:
        return blow or EndTurn()
    near = {place: route for place, route in routes.items() if len(route) <= view.points}
    risks = {place: chance_of_death(view, place) for place in near}
    refuge = min(risks, key=risks.__getitem__)
    if target is not None and blow:
        spared = min(risks[place] for place in near if len(near[place]) < view.points)
        # The blow costs him a step of his flight, but it may end the chase.
        harm = aims[target].harm
        if (1 - harm) * spared - harm * risks[refuge] <= risks[refuge]:
            return blow
    if isinstance(wish, Look | Equip) and len(near[refuge]) < view.points:
        return wish
    return walk_then(near[refuge], EndTurn())
