"""A champion who knows the odds: he splits his stamina where it is worth the most."""

import math
from collections.abc import Iterator
from operator import attrgetter
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.hunt.defender import poised
from game.ai.hunt.lookout import furthest, safest
from game.ai.hunt.offence import HEALTHY
from game.ai.hunt.outlook import Curve, Outlook, bounty_on
from game.ai.hunt.stands import Stand, cards_from, stands_against, stands_for_a_verb, where_he_is
from game.ai.hunt.tactics import Tactics
from game.ai.hunt.tricks import (
    Trick,
    best_trick,
    harms_after,
    harms_with,
    odds_of,
    trick_of,
    verbs_of,
)
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.ground import Region
from game.rules.hunt.situation import Situation, Strike

_SOONER: Final = 0.01
"""Of two equal plans, the one that attacks at once is better."""
_SHORTLIST: Final = 2
"""How many of the best plans are tried with a verb as well."""
_VERB_ODDS: Final = 0.8
"""About how often a verb hits, once it is boosted."""


class Plan(NamedTuple):
    worth: float
    action: Action
    """Its first step."""
    gain: float = 0
    """The part of its worth that is damage. The rest is the harm that he expects."""
    beast: Beast | None = None


def best_plan(outlook: Outlook) -> Plan:
    """For his turn, or for the rest of it from the boost that is due."""
    strike = outlook.view.strike
    if strike and strike.seat == outlook.me.seat:
        return _boost(outlook, strike)
    return max(plans(outlook), key=attrgetter("worth"))


def act(view: Situation, me: Champion, tactics: Tactics) -> Action:
    if view.strike and not (me.stamina and tactics.boosts):
        return actions.Boost(0)
    return best_plan(Outlook(view, me, tactics)).action


def plans(outlook: Outlook) -> Iterator[Plan]:
    """To attack each beast, to use a verb, to make an end of his turn, or to pay for a way out."""
    view, me = outlook.view, outlook.me
    ground, cost = view.arena.ground, view.maneuver_cost(me)
    open_to_him = view.destinations(me) & ~outlook.unkind if cost <= me.stamina else 0
    here = where_he_is(outlook, open_to_him)
    stands = [
        s for b in view.beasts if b.health for s in stands_against(outlook, here, b, open_to_him)
    ]
    tried = [(plan, stand) for stand in stands if (plan := _plan(outlook, stand, None))]
    yield from (plan for plan, _ in tried)
    if not (me.maneuvered or stands):
        yield from _chases(outlook, open_to_him)
    if verbs_of(outlook):
        tried.sort(key=lambda pair: -pair[0].worth)
        best = [stand for _, stand in tried[:_SHORTLIST]]
        for stand in (here, *best, *stands_for_a_verb(outlook, open_to_him)):
            trick = best_trick(outlook, stand.place, stand.refuge)
            if trick and (plan := _plan(outlook, stand, trick)):
                yield plan
    refuge, peril = safest(here.refuge, outlook.threats)
    refuge = refuge if cost else poised(view, me, refuge)
    stays = refuge & ground.bit[me.at]
    last = actions.EndTurn() if stays else actions.Maneuver(ground.first(refuge))
    yield Plan(-outlook.caution * outlook.harms(peril, me.stamina)[0], last)
    if cost and open_to_him and peril:
        refuge, peril = safest(open_to_him, outlook.threats)
        place = ground.first(furthest(ground, refuge, outlook.beasts))
        loss = outlook.harms(peril, me.stamina - cost)[0]
        yield Plan(-outlook.caution * loss, actions.Maneuver(place))


def _chases(outlook: Outlook, open_to_him: Region) -> Iterator[Plan]:
    """To pay for a second maneuver, where the free one brings no beast into reach."""
    view, me, ground = outlook.view, outlook.me, outlook.view.arena.ground
    after = replace(me, maneuvered=True)
    if me.stamina <= view.maneuver_cost(after):
        return
    further = ground.walk(open_to_him, view.numbers.maneuver, outlook.beasts, ground.pits)
    further &= ~(view.held_by(view.champions) | ground.hazards | outlook.unkind)
    later = Outlook(view, after, outlook.tactics)
    for beast in view.beasts:
        for stand in (
            stands_against(later, where_he_is(later, 0), beast, further) if beast.health else ()
        ):
            if plan := _plan(later, stand, None):
                spot, spaces = ground.bit[stand.place], view.numbers.maneuver
                halfway = ground.walk(spot, spaces, outlook.beasts, ground.pits) & open_to_him
                place = ground.first(ground.nearest(halfway, spot))
                yield plan._replace(action=actions.Maneuver(place))


def _plan(outlook: Outlook, stand: Stand, trick: Trick | None) -> Plan | None:
    """The best split of his stamina there, if it leads him to do anything."""
    if trick and trick.kills and trick.beast is stand.beast:
        stand = stand._replace(cards=())
    beast, gains = stand.beast, _gains(outlook, stand, len(stand.harms) - 1)
    harms = harms_with(outlook, trick, stand.refuge, stand.harms) if trick else stand.harms
    worth, budget = outlook.split(gains, harms)
    if not (gains[budget] or trick) or worth == -math.inf:
        return None
    gain = gains[budget] + (_VERB_ODDS * trick.dealt if trick else 0)
    hurt = beast if gains[budget] or not trick else trick.beast
    if stand.place != outlook.me.at:
        return Plan(worth, actions.Maneuver(stand.place), gain, hurt)
    if trick and (trick.comes_first or not gains[budget]):
        return Plan(worth, actions.Attack(trick.card.id, trick.beast.number), gain, hurt)
    assert beast
    offence, health = outlook.offence(beast, stand.cards), min(beast.health, HEALTHY)
    _, card = offence.opening(health, beast.staggered, budget)
    assert card
    return Plan(worth + _SOONER, actions.Attack(card.id, beast.number), gain, hurt)


def _gains(outlook: Outlook, stand: Stand, stamina: int) -> Curve:
    if not ((beast := stand.beast) and stand.cards):
        return (0.0,) * (stamina + 1)
    offence = outlook.offence(beast, stand.cards)
    gains = offence.curve(min(beast.health, HEALTHY), beast.staggered, stamina)
    bounty = bounty_on(outlook.view, beast)
    return gains if bounty == 1 else tuple([gain * bounty for gain in gains])


def _boost(outlook: Outlook, strike: Strike) -> Plan:
    view, me, beast = outlook.view, outlook.me, outlook.view.beasts[strike.beast]
    here = where_he_is(outlook, 0 if me.maneuvered else view.destinations(me) & ~outlook.unkind)
    if strike.technique.effect:
        return _boost_verb(outlook, here, trick_of(outlook, strike.technique, beast, me.at))
    harms = here.harms
    if trick := best_trick(outlook, me.at, here.refuge):
        harms = tuple(map(min, harms, harms_with(outlook, trick, here.refuge, harms)))
    offence = outlook.offence(beast, cards_from(outlook, me.at, beast))
    bounty = bounty_on(view, beast)
    choices = [
        offence.boost(strike.technique, strike.step, min(beast.health, HEALTHY), False, budget)
        for budget in range(me.stamina + 1)
    ]
    gains = tuple([worth * bounty for worth, _ in choices])
    worth, budget = outlook.split(gains, harms)
    return Plan(worth, actions.Boost(choices[budget][1]), gains[budget], beast)


def _boost_verb(outlook: Outlook, here: Stand, trick: Trick) -> Plan:
    """Whether it hits or misses, what is left is split afresh."""
    me, beast = outlook.me, trick.beast
    stand = here._replace(beast=beast, cards=cards_from(outlook, me.at, beast))
    gains, after = (
        _gains(outlook, stand, me.stamina),
        harms_after(outlook, trick, here.refuge, me.stamina),
    )
    later = gains if trick.comes_first and not trick.kills else _gains(outlook, here, me.stamina)
    tried = []
    for spent, chance in enumerate(odds_of(outlook, trick)[: me.stamina + 1]):
        left = me.stamina - spent + 1
        hit, if_hit = outlook.split(later[:left], after[spent:])
        missed, if_missed = outlook.split(gains[:left], here.harms[spent:])
        worth = chance * (trick.worth + hit) + (1 - chance) * missed
        gain = chance * (trick.dealt + later[if_hit]) + (1 - chance) * gains[if_missed]
        tried.append(Plan(worth, actions.Boost(spent), gain, beast))
    return max(tried, key=attrgetter("worth"))
