"""The Veteran: he remembers every card, and plans in goals."""

import random

from game.ai.pits.appraisal import Appraisal
from game.ai.pits.fighting import aim_at, best_cover, in_reach
from game.ai.pits.goals import GOALS
from game.ai.pits.holding import holds_prize, keep_prize
from game.ai.pits.suits import rank_quests
from game.ai.pits.walking import routes_for
from game.ai.pits.weights import SEASONED
from game.rules.contract import Action
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, PlaceShield
from game.rules.pits.situation import Phase
from game.rules.pits.state import View


def choose(view: View, rng: random.Random) -> Action:
    me = view.gladiators[view.seat]
    if view.phase is Phase.PLACING:
        return PlaceShield(best_cover(view))
    if view.threatened is not None:
        aim = aim_at(me, view.gladiators[view.threatened], view.terms.numbers)
        return Attack(view.threatened, aim.white_dice)
    action = _pursue_a_goal(view, rng) if view.points else None
    if view.points and holds_prize(view):
        action = keep_prize(view, routes_for(view), action)
    return action if action and action != EndTurn() else end_turn(view)


def end_turn(view: View) -> Action:
    """The shield moves last, when he knows where he will stand."""
    me = view.gladiators[view.seat]
    if view.may_move_shield(me) and in_reach(view) and best_cover(view) != me.cover:
        return LiftShield()
    return EndTurn()


def _pursue_a_goal(view: View, rng: random.Random) -> Action | None:
    mind = Appraisal(view, rank_quests(view, SEASONED), SEASONED)
    if mind.me.has_looked and (cards := mind.pickings(view.piles[mind.me.place])):
        return Equip(cards[0])
    routes = routes_for(view)
    plans = [plan for goal in GOALS for plan in goal(mind, routes) if plan.worth]
    if not plans:
        return rng.choice(view.legal_actions()) if mind.me.in_gate else None
    best = max(plan.rate for plan in plans)
    return rng.choice([plan.first_action for plan in plans if plan.rate == best])
