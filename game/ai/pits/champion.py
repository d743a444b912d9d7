"""The Champion: he has the Veteran's goals, reads his rivals, and minds where his turn will end."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import compress
from operator import mul
from typing import Final, NamedTuple

from game.ai.pits import veteran
from game.ai.pits.appraisal import Appraisal
from game.ai.pits.danger import Danger
from game.ai.pits.fighting import aim_at
from game.ai.pits.goals import Goal, Plan, fetch, heal, hold, hunt, worth_of_killing
from game.ai.pits.holding import holds_prize
from game.ai.pits.inference import Inference, Lookers
from game.ai.pits.walking import Routes, routes_for, steps_from
from game.ai.pits.weights import TUNED, Cunning
from game.rules.contract import Action
from game.rules.pits.actions import EndTurn, Equip, Look
from game.rules.pits.cards import Card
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


def choose(view: View, rng: random.Random, weights: Cunning = TUNED) -> Action:
    if view.phase is not Phase.ACTING or not view.points or holds_prize(view):
        return veteran.choose(view, rng)
    if card := _winning_card(view):
        return Equip(card)
    action = max(courses(view, weights), key=lambda course: course.worth).plan.first_action
    return veteran.end_turn(view) if action == EndTurn() else action


def _winning_card(view: View) -> Card | None:
    me, terms = view.gladiators[view.seat], view.terms
    for card in view.piles[me.place] if me.has_looked else ():
        if card and terms.wins_with(me.wearing(card), card.suit):
            return card
    return None


def courses(view: View, weights: Cunning) -> Iterator[Course]:
    """Each plan is worth what it earns with this turn's points, less the danger where they end."""
    inference, routes = Inference(view, weights), routes_for(view)
    mind, danger = Appraisal(view, inference.quests(), weights), Danger(view, routes, weights)
    me, points = mind.me, view.points

    def end_of(route: tuple[int, ...]) -> int:
        return route[:points][-1] if route else me.place

    hunts = list(hunt(mind, routes))
    for plan in (
        *_explore(mind, inference, routes),
        *_gather(mind, routes, weights),
        *heal(mind, routes),
        *hold(mind, routes),
        *hunts,
    ):
        if plan.worth:
            spare = points - len(plan.route) - plan.stay
            yield Course(plan.rate * points - danger.near(end_of(plan.route), spare), plan)
    for plan in hunts:
        if len(plan.route) < points:
            yield _assault(mind, plan, danger.at(end_of(plan.route)), weights)
    for space, route in routes.items():
        if len(route) <= points and space != me.gate:
            refuge = Plan(Goal.SHELTER, space, route, EndTurn(), 0, points)
            yield Course(-danger.at(space) - _HAIR * (len(route) + 1), refuge)


def _assault(mind: Appraisal, plan: Plan, danger: float, weights: Cunning) -> Course:
    """A hunt that can end this turn. If it does, nobody is left to strike back."""
    view, steps = mind.view, len(plan.route)
    harm = aim_at(mind.me, view.gladiators[plan.target], view.terms.numbers).harm
    kill = 1 - (1 - harm) ** (view.points - steps)
    worth, spoils = worth_of_killing(mind, plan.target)
    rate = worth * kill / (steps + kill * (1 / harm + spoils / 2))
    return Course(weights.eagerness * rate * view.points - (1 - kill) * danger, plan)


def _gather(mind: Appraisal, routes: Routes, weights: Cunning) -> Iterator[Plan]:
    """As the Veteran fetches, but he may leave the cards underfoot and run."""
    me = mind.me
    for plan in fetch(mind, routes):
        if _nearer_to_a_rival(mind, plan):
            yield plan._replace(worth=plan.worth * weights.forestalled)
        elif plan.route or not me.has_looked:
            yield plan
        else:
            card = mind.pickings(mind.view.piles[me.place])[0]
            yield Plan(Goal.FETCH, me.place, (), Equip(card), mind.gain(card), 1)


def _nearer_to_a_rival(mind: Appraisal, plan: Plan) -> bool:
    """Whether the cards lie in everyone's sight, and a rival may get to them first."""
    view, steps = mind.view, len(plan.route)
    if steps < view.points or view.piles[plan.target][-1] not in view.dropped_at:
        return False
    places = [rival.place for rival in mind.rivals.values()]
    return any(steps_from(view.terms.arena, place)[plan.target] < steps for place in places)


def _explore(mind: Appraisal, inference: Inference, routes: Routes) -> Iterator[Plan]:
    """As the Veteran explores, but each space is worth what is likely to lie there."""
    gains = [mind.gain(card) for card in inference.unseen]
    worths, tempting = {}, {}
    for lookers, chances in inference.chances.items():
        worths[lookers] = mind.weights.curiosity + sum(map(mul, chances, gains))
        tempting[lookers] = sum(compress(chances, gains))
    unknown = {space: worths[lookers] for space, lookers in inference.lookers.items()}
    weighed: Counter[Lookers] = Counter()
    for space, route in routes.items():
        if space not in unknown or weighed[lookers := inference.lookers[space]] == _SPACES_IN_MIND:
            continue
        weighed[lookers] += 1
        beside = mind.view.terms.arena.neighbours[space]
        spent = 4 - sum([unknown.get(other, 0) > unknown[space] / 2 for other in beside])
        worth = unknown[space] * (1 + mind.weights.dead_end * spent)
        yield Plan(Goal.EXPLORE, space, route, Look(), worth, len(route) + 1 + tempting[lookers])
