"""A champion who knows the odds: he splits his stamina where it is worth the most."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Final, NamedTuple

from game.ai.hunt.defence import best_defence, frailty, guard_of, volley_of
from game.ai.hunt.lookout import Threat, furthest, nearest, safest, threats_to
from game.ai.hunt.offence import HEALTHY
from game.ai.hunt.outlook import Curve, Outlook, ranges
from game.ai.hunt.style import Style
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.ground import Region
from game.rules.hunt.situation import Situation

_SOONER: Final = 0.01
"""Of two equal plans, the one that attacks at once is better."""


class Plan(NamedTuple):
    worth: float
    action: Action
    """Its first step."""


def act(view: Situation, me: Champion, style: Style) -> Action:
    return max(plans(view, me, style), key=attrgetter("worth")).action


def plans(view: Situation, me: Champion, style: Style) -> Iterator[Plan]:
    """To attack each beast, to make an end of his turn, or to pay for a way out."""
    outlook, ground, cost = Outlook(view, me, style), view.arena.ground, view.maneuver_cost(me)
    here = ground.bit[me.at]
    open_to_him = view.destinations(me) if cost <= me.stamina else 0
    refuge, peril = safest(here if cost else here | open_to_him, outlook.threats)
    staying = outlook.harms(peril, me.stamina)
    harms = outlook.harms_after_moving(here, peril, me.stamina) if cost else staying
    for beast in view.beasts:
        if beast.health:
            yield from _attacks(outlook, beast, open_to_him, harms)
    refuge = here if cost else _poised(view, me, refuge)
    last = actions.EndTurn() if refuge & here else actions.Maneuver(ground.first(refuge))
    yield Plan(-outlook.caution * staying[0], last)
    if cost and open_to_him and peril:
        refuge, peril = safest(open_to_him, outlook.threats)
        place = ground.first(furthest(ground, refuge, outlook.beasts))
        loss = outlook.harms(peril, me.stamina - cost)[0]
        yield Plan(-outlook.caution * loss, actions.Maneuver(place))


def _attacks(outlook: Outlook, beast: Beast, open_to_him: Region, harms: Curve) -> Iterator[Plan]:
    """At each of his ranges: from where he stands, or else from the safest hex he can get to."""
    view, me, ground = outlook.view, outlook.me, outlook.view.arena.ground
    health, nearer = min(beast.health, HEALTHY), 0
    left = me.stamina - view.maneuver_cost(me)
    for cards, reach, shot in ranges(me.kit):
        spots = ground.within(beast.at, reach) & ~nearer
        spots = spots & ~ground.around(outlook.beasts) if shot else spots
        nearer |= spots
        if spots & ground.bit[me.at] and me.stamina >= cards[0].cost:
            offence = outlook.offence(beast, cards)
            gains = offence.curve(health, beast.staggered, me.stamina)
            worth, budget = outlook.split(beast, gains, harms)
            if card := offence.opening(health, beast.staggered, budget)[1]:
                yield Plan(worth + _SOONER, actions.Attack(card.id, beast.number))
        elif spots & open_to_him and left >= cards[0].cost:
            spots, peril = safest(spots & open_to_him, outlook.threats)
            place = ground.first(furthest(ground, spots, outlook.beasts))
            gains = outlook.offence(beast, cards).curve(health, beast.staggered, left)
            exposed = outlook.harms_after_moving(ground.bit[place], peril, left)
            worth, budget = outlook.split(beast, gains, exposed)
            if gains[budget]:
                yield Plan(worth, actions.Maneuver(place))


def boost(view: Situation, me: Champion, style: Style) -> Action:
    strike, ground = view.strike, view.arena.ground
    assert strike
    if not me.stamina:
        return actions.Boost(0)
    outlook, beast, here = Outlook(view, me, style), view.beasts[strike.beast], ground.bit[me.at]
    if me.maneuvered:
        harms = outlook.harms_after_moving(here, safest(here, outlook.threats)[1], me.stamina)
    else:
        harms = outlook.harms(safest(here | view.destinations(me), outlook.threats)[1], me.stamina)
    cards = next(
        cards
        for cards, reach, shot in ranges(me.kit)
        if ground.within(beast.at, reach) & here and shot == strike.technique.shot
    )
    offence, health = outlook.offence(beast, cards), min(beast.health, HEALTHY)
    choices = [
        offence.boost(strike.technique, strike.step, health, False, budget)
        for budget in range(me.stamina + 1)
    ]
    _, budget = outlook.split(beast, tuple([worth for worth, _ in choices]), harms)
    return actions.Boost(choices[budget][1])


def defend(view: Situation, me: Champion, style: Style) -> Action:
    assault = view.assault
    assert assault
    if not me.stamina:
        return actions.Block()
    dice = tuple([(sides, assault.blow.damage) for sides in assault.blow.dice[assault.step :]])
    volley = dice + volley_of(view.beasts[assault.beast].blows)
    _, later = safest(view.arena.ground.bit[me.at], _threats_to_come(view, me, style))
    _, spent = best_defence(guard_of(me), (volley, *later[:1]), frailty(me), me.poise, me.stamina)
    return actions.Evade(spent) if spent else actions.Block()


def dodge(view: Situation, me: Champion, style: Style) -> Action:
    """Out of this beast's reach and the others', but no further than that."""
    assault, ground = view.assault, view.arena.ground
    assert assault
    beast, here = view.beasts[assault.beast], ground.bit[me.at]
    region = view.destinations(me) | here
    for blow in (assault.blow,) * assault.has_more_dice + beast.blows:
        region = region & ~ground.within(beast.at, blow.reach) or region
    region, _ = safest(region, _threats_to_come(view, me, style))
    region = _poised(view, me, region)
    return actions.Hold() if region & here else actions.Maneuver(ground.first(region))


def _poised(view: Situation, me: Champion, region: Region) -> Region:
    """The part of `region` from which he can best attack next round."""
    ground, beasts, longest = view.arena.ground, view.held_by(view.beasts), ranges(me.kit)[-1]
    if longest.shot:
        region, seen = region & ~ground.around(beasts) or region, 0
        for beast in view.beasts:
            if beast.health:
                seen |= ground.within(beast.at, longest.reach)
        if region & seen:
            return furthest(ground, region & seen, beasts)
    return nearest(ground, region, beasts)


def _threats_to_come(view: Situation, me: Champion, style: Style) -> list[Threat]:
    return [each for each in threats_to(view, me, style.sight) if each.beast != view.beast_up]
