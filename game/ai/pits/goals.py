"""The Veteran's goals. Each offers plans, and he follows the one that pays best for its points.

A step along a plan lowers its cost and leaves its worth alone, so he only ever turns aside for
something better. That is what keeps a bot with no memory of its intentions from dithering.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import Final, NamedTuple

from game.ai.pits.appraisal import Appraisal
from game.ai.pits.fighting import aim_at, white_dice
from game.ai.pits.walking import Route, Routes, attack, route_to_rival, walk_then
from game.ai.pits.weights import SPACES_IN_MIND
from game.rules.contract import Action
from game.rules.pits.actions import EndTurn, Equip, Look
from game.rules.pits.cards import WEAPON
from game.rules.pits.gladiator import LEGS_AND_FEET

_EASY: Final = 0.25
"""The harm of a blow at a rival who is as good as bare."""
_AT_HAND: Final = 0.2
"""In points, a card that he has looked at: to leave it for later would cost him a whole trip."""


class Goal(Enum):
    EXPLORE = auto()
    FETCH = auto()
    HUNT = auto()
    HEAL = auto()
    HOLD = auto()
    SHELTER = auto()


class Plan(NamedTuple):
    goal: Goal
    target: int
    """A place, or in a hunt a seat."""
    route: Route
    action: Action
    """What he does at the end of the route."""
    worth: float
    points: float

    @property
    def first_action(self) -> Action:
        return walk_then(self.route, self.action)

    @property
    def rate(self) -> float:
        return self.worth / self.points


def explore(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Look at a card that he has not seen, sweeping up the corners as he goes."""
    view = mind.view
    gains = [mind.gain(card) for card in view.unseen_cards()]
    if not gains:
        return
    worth = mind.weights.curiosity + sum(gains) / len(gains)
    unknown = {space for space, pile in enumerate(view.piles) if None in pile}
    points_there = 1 + sum(gain > 0 for gain in gains) / len(gains)
    for space in islice((space for space in routes if space in unknown), SPACES_IN_MIND):
        explored = 4 - len(unknown.intersection(view.terms.arena.neighbours[space]))
        tidiness = 1 + mind.weights.dead_end * explored
        route = routes[space]
        yield Plan(Goal.EXPLORE, space, route, Look(), worth * tidiness, len(route) + points_there)


def fetch(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Go back for known cards: of his suit, better gear, or one that a rival must not have."""
    for space, pile in enumerate(mind.view.piles):
        if space in routes and any(pile) and (cards := mind.pickings(pile)):
            route = routes[space]
            if route or not mind.me.has_looked:
                worth = sum(map(mind.gain, cards))
                yield Plan(Goal.FETCH, space, route, Look(), worth, len(route) + 1 + len(cards))
            else:
                yield Plan(Goal.FETCH, space, route, Equip(cards[0]), mind.gain(cards[0]), _AT_HAND)


def hunt(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Kill a rival, for what he wears or stands on, or to deny him the match."""
    view, me, weights, numbers = mind.view, mind.me, mind.weights, mind.view.terms.numbers
    if not me.blue_dice(numbers):
        return
    for seat, rival in mind.rivals.items():
        route = route_to_rival(view, routes, rival)
        if route is None:
            continue
        aim = aim_at(me, rival, numbers)
        if not aim.harm:
            continue
        worth, spoils = worth_of_killing(mind, seat)
        his_harm = aim_at(rival, me, numbers).harm
        his_edge = his_harm / (aim.harm + his_harm)
        # Whoever has points to spare when they meet may end it before the other strikes at all.
        at_once = 1 - (1 - aim.harm) ** max(0, view.points - len(route))
        survival = 1 - (1 - at_once) * his_edge
        if not at_once:
            survival *= (1 - his_harm) ** weights.blows_on_the_way
        worth = worth * survival + weights.first_blow * at_once * his_edge * mind.stake
        chase = weights.chase * max(0, len(route) + 1 - view.points)
        points = len(route) + chase + 1 / aim.harm + spoils / 2
        blow = attack(view, seat, white_dice(me, rival, numbers, weights.flourish))
        yield Plan(Goal.HUNT, seat, route, blow, weights.daring * worth, points)


def heal(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Tag out."""
    me = mind.me
    if me.wounds and (route := routes.get(me.gate)):
        worth = mind.weights.lame_leg * me.points_lost()
        worth += mind.weights.other_wound * len(me.wounds - LEGS_AND_FEET)
        if me.worn(WEAPON) and not me.blue_dice(mind.view.terms.numbers):
            worth += mind.weights.disarmed
        points = len(route) + mind.weights.walk_back_from_gate
        yield Plan(Goal.HEAL, me.gate, route, EndTurn(), worth, points)


def has_easy_prey(mind: Appraisal) -> bool:
    """A rival beside him who has something to lose, and would get the worst of it."""
    me, numbers = mind.me, mind.view.terms.numbers
    return any(
        aim_at(me, rival, numbers).harm > max(_EASY, aim_at(rival, me, numbers).harm)
        for rival in map(mind.rivals.__getitem__, mind.view.targets(me))
        if rival.equipment
    )


def hold(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """Go and stand on the laurel."""
    prize = mind.view.terms.prize
    if prize and prize.space is not None and (route := routes.get(prize.space)):
        points = len(route) + mind.weights.turn_on_laurel * (prize.turns - mind.me.held)
        yield Plan(Goal.HOLD, prize.space, route, EndTurn(), mind.weights.prize, points)


def worth_of_killing(mind: Appraisal, seat: int) -> tuple[float, int]:
    """And how many cards he would then equip."""
    rival = mind.rivals[seat]
    spoils = mind.pickings((*rival.equipment, *mind.view.piles[rival.place]))
    return sum(map(mind.gain, spoils)) + _worth_of_death(mind, seat), len(spoils)


def _worth_of_death(mind: Appraisal, seat: int) -> float:
    terms = mind.view.terms
    his, mine = (terms.best_progress(each).cards for each in (mind.rivals[seat], mind.me))
    trails_by = max(0, mine - his)
    # With more rivals, setting one back helps the others as much as it helps him.
    worth = mind.weights.setback * max(0, his - trails_by)
    worth += mind.weights.stripping * len(mind.rivals[seat].equipment)
    worth /= len(mind.rivals)
    if contender := mind.contenders.get(seat):
        worth += mind.weights.stop_the_leader / contender.lacking
    if terms.kills_to_win:
        worth += mind.weights.win_by_kills / (terms.kills_to_win - mind.me.kills)
    if terms.prize and terms.prize.is_held_by(mind.rivals[seat]):
        worth += mind.weights.prize
    return worth


ERRANDS: Final = (fetch, hunt, heal, hold)
"""Every goal but `explore`, which the Champion does in his own way."""
