"""The Veteran's goals. Each offers plans, and he follows the one that pays best for its points.

A step along a plan lowers its cost and leaves its worth alone, so he only ever turns aside for
something better. That is what keeps a bot with no memory of its intentions from dithering.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.ai.pits import weights
from game.ai.pits.appraisal import Appraisal
from game.ai.pits.fighting import aim_at
from game.ai.pits.walking import Routes, attack, route_to_rival, walk_then
from game.rules.contract import Action
from game.rules.pits.actions import Look, Move
from game.rules.pits.cards import WEAPON
from game.rules.pits.gladiator import LEGS_AND_FEET


class Plan(NamedTuple):
    worth: float
    points: float
    first_action: Action

    @property
    def rate(self) -> float:
        return self.worth / self.points


def explore(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Look at a card that he has not seen, sweeping up the corners as he goes."""
    if not mind.unseen:
        return
    view = mind.view
    gains = [mind.gain(card) for card in mind.unseen]
    worth = weights.CURIOSITY + sum(gains) / len(gains)
    unknown = {space for space, pile in enumerate(view.piles) if None in pile}
    points_there = 1 + sum(gain > 0 for gain in gains) / len(gains)
    for space in islice((space for space in routes if space in unknown), weights.SPACES_IN_MIND):
        explored = 4 - len(unknown.intersection(view.terms.arena.neighbours[space]))
        tidiness = 1 + weights.DEAD_END * explored
        route = routes[space]
        yield Plan(worth * tidiness, len(route) + points_there, walk_then(route, Look()))


def fetch(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Go back for known cards: of his suit, better gear, or one that a rival must not have."""
    for space, pile in enumerate(mind.view.piles):
        if space in routes and any(pile) and (cards := mind.pickings(pile)):
            route = routes[space]
            worth = sum(map(mind.gain, cards))
            yield Plan(worth, len(route) + 1 + len(cards), walk_then(route, Look()))


def hunt(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Kill a rival, for what he wears or stands on, or to deny him the match."""
    view, me, numbers = mind.view, mind.me, mind.view.terms.numbers
    if not me.blue_dice(numbers):
        return
    for seat, rival in mind.rivals.items():
        route = route_to_rival(view, routes, rival)
        if route is None:
            continue
        aim = aim_at(me, rival, numbers)
        if not aim.harm:
            continue
        spoils = mind.pickings((*rival.equipment, *view.piles[rival.place]))
        worth = sum(map(mind.gain, spoils)) + _worth_of_death(mind, seat)
        survival = aim.harm / (aim.harm + aim_at(rival, me, numbers).harm)
        points = weights.CHASE * len(route) + 1 / aim.harm + len(spoils)
        yield Plan(worth * survival, points, walk_then(route, attack(view, seat, aim.white_dice)))


def heal(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Tag out."""
    me = mind.me
    if me.wounds and (route := routes.get(me.gate)):
        worth = weights.LAME_LEG * me.points_lost()
        worth += weights.OTHER_WOUND * len(me.wounds - LEGS_AND_FEET)
        if me.worn(WEAPON) and not me.blue_dice(mind.view.terms.numbers):
            worth += weights.DISARMED
        yield Plan(worth, len(route) + weights.WALK_BACK_FROM_GATE, Move(route[0]))


def _worth_of_death(mind: Appraisal, seat: int) -> float:
    terms = mind.view.terms
    his, mine = (terms.best_progress(each).cards for each in (mind.rivals[seat], mind.me))
    trails_by = max(0, mine - his)
    # With more rivals, setting one back helps the others as much as it helps him.
    worth = weights.SETBACK * max(0, his - trails_by) / len(mind.rivals)
    if contender := mind.contenders.get(seat):
        worth += weights.STOP_THE_LEADER / contender.lacking
    if terms.kills_to_win:
        worth += weights.WIN_BY_KILLS / (terms.kills_to_win - mind.me.kills)
    return worth


GOALS = (explore, fetch, hunt, heal)
