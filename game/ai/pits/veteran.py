"""The Veteran: he remembers every card, and plans in goals."""

import random
from collections.abc import Callable, Iterable, Sequence

from game.ai.pits.appraisal import Appraisal
from game.ai.pits.fighting import best_cover, in_reach, white_dice
from game.ai.pits.goals import ERRANDS, Goal, Plan, explore, has_easy_prey
from game.ai.pits.holding import holds_prize, keep_prize
from game.ai.pits.walking import Routes, routes_for
from game.ai.pits.weights import WEIGHTS, Weights
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.pits.actions import Attack, EndTurn, LiftShield, PlaceShield
from game.rules.pits.situation import Phase
from game.rules.pits.state import View

Explorer = Callable[[Appraisal, Routes], Iterable[Plan]]


def choose(
    view: View, rng: random.Random, style: Style | None = None, explorer: Explorer = explore
) -> Action:
    me, weights = view.gladiators[view.seat], WEIGHTS[style]
    if view.phase is Phase.PLACING:
        return PlaceShield(best_cover(view))
    if view.threatened is not None:
        target = view.gladiators[view.threatened]
        return Attack(view.threatened, white_dice(me, target, view.terms.numbers, weights.flourish))
    if not view.points:
        return end_turn(view)
    routes = routes_for(view)
    wishes = [plan.first_action for plan in best_of(all_plans(view, routes, weights, explorer))]
    action = rng.choice(wishes or (view.legal_actions() if me.in_gate else [EndTurn()]))
    if holds_prize(view):
        action = keep_prize(view, routes, action)
    return end_turn(view) if action == EndTurn() else action


def all_plans(view: View, routes: Routes, weights: Weights, explorer: Explorer) -> list[Plan]:
    """He does not go home to heal from beside easy prey, if he would otherwise strike."""
    mind = Appraisal(view, weights)
    plans = [plan for goal in (explorer, *ERRANDS) for plan in goal(mind, routes) if plan.worth]
    others = [plan for plan in plans if plan.goal is not Goal.HEAL]
    would_strike = any(plan.goal is Goal.HUNT and not plan.route for plan in best_of(others))
    return others if would_strike and has_easy_prey(mind) else plans


def best_of(plans: Sequence[Plan]) -> list[Plan]:
    """Those that pay best for their points."""
    best = max((plan.rate for plan in plans), default=0)
    return [plan for plan in plans if plan.rate == best]


def end_turn(view: View) -> Action:
    """The shield moves last, when he knows where he will stand."""
    me = view.gladiators[view.seat]
    if view.may_move_shield(me) and in_reach(view) and best_cover(view) != me.cover:
        return LiftShield()
    return EndTurn()
