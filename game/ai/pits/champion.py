"""The Champion: he has the Veteran's goals, reads his rivals, and minds where his turn will end."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from itertools import compress
from operator import mul
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.pits import veteran, weights
from game.ai.pits.appraisal import Appraisal
from game.ai.pits.danger import Danger
from game.ai.pits.fighting import aim_at
from game.ai.pits.goals import Goal, Plan, fetch, heal, hunt, worth_of_killing
from game.ai.pits.inference import Inference, Lookers
from game.ai.pits.walking import Routes, routes_for
from game.rules.contract import Action
from game.rules.pits.actions import EndTurn, Equip, Look
from game.rules.pits.situation import Phase
from game.rules.pits.state import View

_SPACES_IN_MIND: Final = 4
"""How many of the nearest unseen spaces he weighs, of those with the same lookers."""
_HAIR: Final = 0.001
"""What tips the scale against a step, or a rest, that gains nothing."""


class Course(NamedTuple):
    """A way to spend the rest of the turn."""

    worth: float
    plan: Plan


def choose(view: View, rng: random.Random) -> Action:
    if view.phase is not Phase.ACTING or not view.points:
        return veteran.choose(view, rng)
    action = max(courses(view), key=lambda course: course.worth).plan.first_action
    return veteran.end_turn(view) if action == EndTurn() else action


def courses(view: View) -> Iterator[Course]:
    """Each plan is worth what it earns with this turn's points, less the danger where they end."""
    inference, routes = Inference(view), routes_for(view)
    mind, danger = Appraisal(view, inference.quests()), Danger(view, routes)
    me, points = mind.me, view.points

    def end_of(route: tuple[int, ...]) -> int:
        return route[:points][-1] if route else me.place

    hunts = list(hunt(mind, routes))
    for plan in (
        *_explore(mind, inference, routes),
        *_gather(mind, routes),
        *heal(mind, routes),
        *hunts,
    ):
        if plan.worth:
            spare = points - len(plan.route) - plan.stay
            yield Course(plan.rate * points - danger.near(end_of(plan.route), spare), plan)
    for plan in hunts:
        if len(plan.route) < points:
            yield _assault(mind, plan, danger.at(end_of(plan.route)))
    for space, route in routes.items():
        if len(route) <= points and space != me.gate:
            refuge = Plan(Goal.SHELTER, space, route, EndTurn(), 0, points)
            yield Course(-danger.at(space) - _HAIR * (len(route) + 1), refuge)


def _assault(mind: Appraisal, plan: Plan, danger: float) -> Course:
    """A hunt that can end this turn. If it does, nobody is left to strike back."""
    view, steps = mind.view, len(plan.route)
    harm = aim_at(mind.me, view.gladiators[plan.target], view.terms.numbers).harm
    kill = 1 - (1 - harm) ** (view.points - steps)
    worth, spoils = worth_of_killing(mind, plan.target)
    rate = worth * kill / (steps + kill * (1 / harm + spoils / 2))
    return Course(weights.EAGERNESS * rate * view.points - (1 - kill) * danger, plan)


def _gather(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """As the Veteran fetches, but he may leave the cards underfoot and run."""
    me, terms = mind.me, mind.view.terms
    for plan in fetch(mind, routes):
        if plan.route or not me.has_looked:
            yield plan
            continue
        card = mind.pickings(mind.view.piles[me.place])[0]
        wins = terms.progress(replace(me, slots=me.slots_with(card)), card.suit) >= terms.goal
        yield Plan(Goal.FETCH, me.place, (), Equip(card), math.inf if wins else mind.gain(card), 1)


def _explore(mind: Appraisal, inference: Inference, routes: Routes) -> Iterator[Plan]:
    """As the Veteran explores, but each space is worth what is likely to lie there."""
    gains = [mind.gain(card) for card in inference.unseen]
    worths, tempting = {}, {}
    for lookers, chances in inference.chances.items():
        worths[lookers] = weights.CURIOSITY + sum(map(mul, chances, gains))
        tempting[lookers] = sum(compress(chances, gains))
    unknown = {space: worths[lookers] for space, lookers in inference.lookers.items()}
    weighed: Counter[Lookers] = Counter()
    for space, route in routes.items():
        if space not in unknown or weighed[lookers := inference.lookers[space]] == _SPACES_IN_MIND:
            continue
        weighed[lookers] += 1
        beside = mind.view.terms.arena.neighbours[space]
        spent = 4 - sum([unknown.get(other, 0) > unknown[space] / 2 for other in beside])
        worth = unknown[space] * (1 + weights.DEAD_END * spent)
        yield Plan(Goal.EXPLORE, space, route, Look(), worth, len(route) + 1 + tempting[lookers])
