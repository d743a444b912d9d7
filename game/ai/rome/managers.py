"""The choices of each level of manager, each with its reason."""

import itertools
import random
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.rome import worth
from game.ai.rome.worth import Manager, Odds, quality
from game.rules.log_text import count, listed
from game.rules.rome import billing, dilemmas, effects, growth, previews, yard
from game.rules.rome.choices import Answer, Assign, Build, Buy, Choice, Found, Gain, Proceed, Sign
from game.rules.rome.effects import Effects
from game.rules.rome.events import events
from game.rules.rome.gladiator import BEST_SCORE, DRILLS, Gladiator, Order
from game.rules.rome.resolver import Resolver
from game.rules.rome.road import Road
from game.rules.rome.state import FOUNDERS, MOST_GLADIATORS, WEEKS, WEEKS_A_SEASON, Phase
from game.rules.rome.wording import worded

_FOR_IRON = 60
_PLAN = ("forge", "kitchen", "infirmary", "posts", "forge", "shrine", "kitchen", "shrine")
MANAGERS: Final[Mapping[str, Manager]] = {
    "novice": Manager(0, 0, 0, ("kitchen", "shrine", "infirmary", "posts"), roster=3, parties=1),
    "veteran": Manager(0.6, 0.6, 0.5, _PLAN, roster=4, parties=2),
    "champion": Manager(1, 1, 1, _PLAN, roster=4, parties=6),
}


class Hint(NamedTuple):
    choice: Choice
    text: str


def choose(road: Road, level: str, odds: Odds, rng: random.Random) -> Choice:
    if level in MANAGERS:
        return advise(road, MANAGERS[level], odds).choice
    return rng.choice(road.legal_choices())


def advise(road: Road, manager: Manager, odds: Odds) -> Hint:
    match road.phase:
        case Phase.FOUNDING:
            best = sorted(road.market, key=quality, reverse=True)[:FOUNDERS]
            names = listed([each.called for each in best])
            text = f"{names} have gifts that count for most, and flaws that count for least."
            return Hint(Found(tuple(sorted(each.id for each in best))), text)
        case Phase.YARD:
            chores = (*_purchases(road, manager), *_orders(road, manager))
            return chores[0] if chores else best_contract(road, manager, odds)
        case Phase.LEVEL:
            return _best_gain(road)
        case Phase.EVENT:
            return _best_answer(road, manager)
    return Hint(Proceed(), "There is nothing to choose here: go on when you have read it.")


def best_contract(road: Road, manager: Manager, odds: Odds) -> Hint:
    signs = likely_signings(road, manager.parties)
    if not signs:
        return next(_purchases(road, manager))

    def value(sign: Sign) -> float:
        return worth.contract_worth(road, sign, odds(sign.offer, sign.party), manager)

    sign = max((advertised(road, each, manager, odds) for each in signs), key=value)
    bill = billing.bill(road, sign.offer, sign.party, sign.notices)
    text = worded(
        "Send {party} to {title}: a {chance}% chance of {fame} fame and {purse} coins is the"
        " best return for the risk.",
        party=listed([road.gladiator(number).called for number in sign.party]),
        title=bill.contract.title,
        chance=round(100 * odds(sign.offer, sign.party)),
        fame=bill.fame,
        purse=bill.purse,
    )
    if sign.notices:
        text += worded(" That is with {notices}.", notices=count(sign.notices, "notice"))
    return Hint(sign, text)


def advertised(road: Road, sign: Sign, manager: Manager, odds: Odds) -> Sign:
    """With as many notices as are worth their price."""
    chance = odds(sign.offer, sign.party)
    ways = (replace(sign, notices=number) for number in range(billing.most_notices(road) + 1))
    return max(ways, key=lambda way: worth.contract_worth(road, way, chance, manager))


def likely_signings(road: Road, parties: int) -> list[Sign]:
    """Judging takes time, so each contract has only its strongest few parties, and the strongest
    that would get its bonus."""
    strength = {each.id: quality(each) - each.hurt for each in road.roster}
    signs = []
    for offer in range(len(road.offers)):
        ranked = sorted(billing.parties(road, offer), key=lambda p: -sum(strength[n] for n in p))
        favoured = (party for party in ranked if billing.bill(road, offer, party).bonus.is_met)
        chosen = dict.fromkeys([*ranked[:parties], *itertools.islice(favoured, 1)])
        signs += [Sign(offer, party) for party in chosen]
    return signs


def _purchases(road: Road, manager: Manager) -> Iterator[Hint]:
    spare = road.coins - (yard.upkeep(road) if len(road.roster) > 1 else 0)
    for_sale = [each for each in road.market if yard.price(road, each) <= spare]
    if for_sale and len(road.roster) < MOST_GLADIATORS:
        best, ranked = max(for_sale, key=quality), sorted(map(quality, road.roster), reverse=True)
        if len(road.roster) < manager.roster - (road.week < 3):
            text = "Buy {name}: with more gladiators, fewer need fight tired."
            yield Hint(Buy(best.id), worded(text, best))
        elif manager.foresight and quality(best) > ranked[:FOUNDERS][-1] + 1:
            text = "Buy {name}, who would be among your best three."
            yield Hint(Buy(best.id), worded(text, best))
    wanted = (
        key
        for place, key in enumerate(manager.buildings)
        if road.buildings[key] < manager.buildings[: place + 1].count(key)
    )
    if (key := next(wanted, None)) and road.roster and road.week < WEEKS - 3:
        building = previews.building_preview(road, key)
        if building.cost and building.cost <= spare:
            yield Hint(Build(key), f"{building.name}: you can build it and still pay the upkeep.")


def _orders(road: Road, manager: Manager) -> Iterator[Hint]:
    ranked = sorted(road.roster, key=quality, reverse=True)
    for place, gladiator in enumerate(ranked):
        order, reason = _best_order(road, gladiator, place, manager)
        is_in_time = road.week < WEEKS - 1 or order is Order.SHOW
        if order is not gladiator.order and is_in_time:
            yield Hint(Assign(gladiator.id, order), worded(reason, gladiator))


def _best_order(
    road: Road, gladiator: Gladiator, place: int, manager: Manager
) -> tuple[Order, str]:
    busy, resting = (
        yard.after_mending(road, replace(gladiator, order=order), ())
        for order in (Order.WORK, Order.REST)
    )
    is_needed = place == 0 and road.week_of_season == WEEKS_A_SEASON - 1
    if manager.foresight and yard.crowd_fame(road, gladiator) and not is_needed:
        return Order.SHOW, "Let {name} show off: [he|she] won last week, so the school gains fame."
    if (resting.hurt < busy.hurt and manager.foresight) or resting.injury:
        return Order.REST, "Rest {name}, who is not fit to fight."
    if not manager.foresight:
        return gladiator.after_rest, "{name} can go back to the drill."
    drills = [drill for drill in DRILLS if gladiator.score(drill) < BEST_SCORE]

    def to_go(drill: Order) -> int:
        return growth.practice_needed(gladiator, drill) - gladiator.practice.get(drill, 0)

    can_forge = road.coins > _FOR_IRON and (road.season == 2 or road.week_of_season > 4)
    if road.buildings["forge"] and not gladiator.gear and place < FOUNDERS and can_forge:
        return Order.FORGE, "Send {name} to the forge, to be better armed for [his|her] next fight."
    if place >= FOUNDERS or not drills:
        return Order.WORK, "Hire {name} out: [he|she] is the least likely to be needed."
    return min(drills, key=to_go), "This is the drill at which {name} is nearest to a point."


def _best_gain(road: Road) -> Hint:
    gladiator, notes = previews.promotion(road)
    note = max(notes, key=lambda note: quality(growth.promoted(gladiator, note.id)))
    text = worded("{gain} does most for {name} in a fight.", gladiator, gain=note.title)
    return Hint(Gain(notes.index(note)), text)


def _best_answer(road: Road, manager: Manager) -> Hint:
    """By the stated odds: it never looks at how a gamble will fall."""
    incident = road.incident
    assert incident is not None

    def after(outcome: Effects) -> float:
        effects.apply(resolver := Resolver(replace(road, seed=0)), incident, outcome)
        return worth.school_worth(resolver.road, road, manager)

    def value(answer: Answer) -> float:
        response = events()[incident.event].answers[answer.index]
        share = response.percent / 100
        return share * after(response) + (1 - share) * after(response.otherwise or response)

    best = max((each for each in road.legal_choices() if isinstance(each, Answer)), key=value)
    caption = dilemmas.dilemma(road).answers[best.index].caption
    return Hint(best, f"“{caption}” looks the best bargain, with the weeks that are left.")
