"""The order of a week: what may be chosen in each phase, and what comes next."""

import itertools
from collections.abc import Iterator

from game.rules.booking import ATTRIBUTES
from game.rules.rome import (
    billing,
    dilemmas,
    ending,
    founding,
    growth,
    offers,
    recruits,
    rivals,
    yard,
)
from game.rules.rome.choices import (
    Answer,
    Assign,
    Build,
    Buy,
    Choice,
    Found,
    Gain,
    Proceed,
    Sell,
    Sign,
)
from game.rules.rome.content import content
from game.rules.rome.events import events
from game.rules.rome.gladiator import Order
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import FOUNDERS, PLACES, WEEKS, Phase, RoadState, Topic


def legal_choices(road: RoadState) -> list[Choice]:
    return [choice for choice in _conceivable(road) if not why_not(road, choice)]


def _conceivable(road: RoadState) -> Iterator[Choice]:
    if road.phase is Phase.FOUNDING:
        yield from map(Found, itertools.combinations((each.id for each in road.market), FOUNDERS))
    if road.phase is Phase.YARD:
        for index, notices in itertools.product(
            range(len(road.offers)), range(billing.most_notices(road) + 1)
        ):
            yield from (Sign(index, party, notices) for party in billing.parties(road, index))
        yield from map(Build, road.buildings)
        yield from (Buy(each.id) for each in road.market)
        for each in road.roster:
            yield from (Assign(each.id, order) for order in Order if order is not each.order)
            yield Sell(each.id)
    yield from map(Gain, range(growth.GAINS))
    if road.incident:
        yield from map(Answer, range(len(events()[road.incident.event].answers)))
    yield Proceed()


def why_not(road: RoadState, choice: Choice) -> str | None:
    match road.phase, choice:
        case Phase.FOUNDING, Found(chosen):
            known = set(chosen) & {each.id for each in road.market}
            return None if len(known) == len(chosen) == FOUNDERS else "Choose three of the five."
        case Phase.YARD, Sign(index, party, notices):
            if index not in range(len(road.offers)):
                return "There is no such contract."
            if tuple(sorted(party)) not in billing.parties(road, index):
                needed = billing.contract_of(road, index).party
                return f"This contract takes {needed} of your gladiators."
            if notices not in range(len(numbers().money.notices) + 1):
                return "The town has no walls for so many notices."
            return yard.why_not_pay(road, billing.price_of_notices(notices))
        case Phase.YARD, (Assign() | Build() | Buy() | Sell()) as at_home:
            return yard.why_not(road, at_home)
        case Phase.LEVEL, Gain(index):
            return None if index in range(len(_gains(road))) else "There is no such gain."
        case Phase.EVENT, Answer(index):
            return dilemmas.why_not(road, index)
        case Phase.AFTERMATH | Phase.CONSEQUENCE, Proceed():
            return None
        case Phase.FIGHT, _:
            return "The contract is signed, and must be fought."
    return "This is not the time for that."


def apply(resolver: Resolver, choice: Choice) -> None:
    match choice:
        case Found():
            founding.found(resolver, choice)
            _open_yard(resolver)
        case Sign(index, party, notices):
            resolver.earn(-billing.price_of_notices(notices))
            resolver.change(phase=Phase.FIGHT, signed=Sign(index, tuple(sorted(party)), notices))
        case Gain(index):
            _promote(resolver, _gains(resolver.road)[index])
            _go_on(resolver)
        case Answer(index):
            dilemmas.answer(resolver, index)
        case Proceed():
            _go_on(resolver)
        case _:
            yard.apply(resolver, choice)


def _gains(road: RoadState) -> list[str]:
    gladiator = growth.to_promote(road)
    return growth.gains(road, gladiator) if gladiator else []


def _promote(resolver: Resolver, gain: str) -> None:
    gladiator = growth.to_promote(resolver.road)
    assert gladiator is not None
    resolver.put(growth.promoted(gladiator, gain))
    if gain == growth.CURE:
        flaw = content().traits[growth.flaw_of(gladiator) or ""].name
        resolver.record(Topic.LEVEL, "{name} outgrows a flaw: {flaw}.", gladiator, flaw=flaw)
    elif gain not in (*ATTRIBUTES, growth.FAME):
        gift = content().traits[gain].name
        resolver.record(Topic.LEVEL, "{name} shows a gift: {gift}.", gladiator, gift=gift)


def _go_on(resolver: Resolver) -> None:
    """To each level that is due, at most one event, and then the next week."""
    road = resolver.road
    if road.week == WEEKS - 1:
        ending.close(resolver)
    elif growth.to_promote(road):
        resolver.change(phase=Phase.LEVEL)
    elif road.incident or not road.roster or not dilemmas.raise_one(resolver):
        _next_week(resolver)


def _next_week(resolver: Resolver) -> None:
    before = resolver.road
    resolver.change(week=before.week + 1, incident=None)
    if before.is_games:
        text = "The school takes the road to {city}, {place} in the league."
        city = content().cities[resolver.road.season].name
        resolver.record(Topic.SCHOOL, text, city=city, place=PLACES[before.place - 1])
        resolver.change(market=())
    _open_yard(resolver)
    road = resolver.road
    if not road.roster and all(yard.price(road, each) > road.coins for each in road.market):
        ending.close(resolver)


def _open_yard(resolver: Resolver) -> None:
    resolver.change(phase=Phase.YARD)
    yard.renew_orders(resolver)
    rivals.fill_rosters(resolver)
    recruits.restock(resolver)
    offers.draw(resolver)
