"""The school at home: what things cost, what is bought, and what a week of orders brings."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.rules.rome import growth, harm, roles
from game.rules.rome.choices import Assign, Build, Buy, Sell, YardChoice
from game.rules.rome.content import content, perks
from game.rules.rome.gladiator import BEST_SCORE, DRILLS, Gladiator, Order
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import MOST_GLADIATORS, End, Entry, RoadState, Topic
from game.rules.rome.wording import worded


def keep_of(road: RoadState, gladiator: Gladiator) -> int:
    money = numbers().money
    keep = money.upkeep_each + gladiator.fame // money.fame_a_coin
    keep += sum(perk.upkeep for perk in perks(gladiator))
    return keep - (money.kitchen_saving if road.buildings["kitchen"] else 0)


def upkeep(road: RoadState) -> int:
    """With the iron for those at the forge, but for any who have been sent to fight."""
    money, away = numbers().money, road.signed.party if road.signed else ()
    smiths = sum(each.order is Order.FORGE and each.id not in away for each in road.roster)
    iron = smiths * money.iron * road.buildings["forge"]
    return money.upkeep + iron + sum(keep_of(road, each) for each in road.roster)


def price(road: RoadState, gladiator: Gladiator) -> int:
    money = numbers().money
    above = gladiator.points - numbers().recruit_points[0]
    worth = money.price + money.price_a_point * above + money.price_a_fame * gladiator.fame
    return max(money.price_a_point, worth)


def sale_price(road: RoadState, gladiator: Gladiator) -> int:
    return price(road, gladiator) * numbers().money.sale_percent // 100


def building_cost(road: RoadState, building: str) -> int | None:
    levels, level = content().buildings[building].levels, road.buildings[building]
    return levels[level].cost if level < len(levels) else None


def wage(road: RoadState, gladiator: Gladiator) -> int:
    percent = 100 + sum(perk.wage_percent for perk in perks(gladiator))
    return numbers().money.wage[road.season] * percent // 100


def wages(road: RoadState, at_home: Iterable[Gladiator]) -> int:
    return sum(wage(road, each) for each in at_home if each.order is Order.WORK)


def armed_by(road: RoadState, gladiator: Gladiator) -> tuple[Gladiator, ...]:
    """Those who have new gear after his week at the forge."""
    return road.roster if any(perk.arms_all for perk in perks(gladiator)) else (gladiator,)


def crowd_fame(road: RoadState, gladiator: Gladiator) -> int:
    """What the school gains if he shows off: the town comes to see last week's winner."""
    has_just_won = roles.fits(road, gladiator, "winner")
    extra = sum(perk.crowd_fame for perk in perks(gladiator))
    return numbers().growth.victory_show_fame + extra if has_just_won else 0


def pace(road: RoadState, gladiator: Gladiator, drill: Order, at_home: Sequence[Gladiator]) -> int:
    rules = numbers().growth
    fellows = (each for each in at_home if each.order is drill and each.id != gladiator.id)
    taught = max((perk.teaches for each in fellows for perk in perks(each)), default=0)
    trained = sum(
        rules.trainer_best_pace if trainer.best_attribute == drill else rules.trainer_pace
        for trainer in road.trainers
    )
    return rules.pace + rules.posts_pace * road.buildings["posts"] + taught + trained


def after_mending(road: RoadState, gladiator: Gladiator, at_home: Sequence[Gladiator]) -> Gladiator:
    """Any week at home mends a little, and rest as much again."""
    rests = gladiator.order is Order.REST and not any(perk.restless for perk in perks(gladiator))
    nurses = (each for each in at_home if each.id != gladiator.id)
    usual = 1 + rests + any(perk.nurses for each in nurses for perk in perks(each))
    well_fed = road.buildings["kitchen"] == 2
    return harm.mended(gladiator, usual + road.buildings["infirmary"], usual + well_fed)


def why_not(road: RoadState, choice: YardChoice) -> str | None:
    if isinstance(choice, Assign | Sell) and not road.is_ours(choice.gladiator):
        return "That gladiator is not of your school."
    match choice:
        case Assign(number, order):
            return _why_not_order(road, road.gladiator(number), order)
        case Sell():
            return "You cannot sell your last gladiator." if len(road.roster) == 1 else None
        case Buy(number):
            if all(each.id != number for each in road.market):
                return "That gladiator is not for sale."
            if len(road.roster) == MOST_GLADIATORS:
                return "The school has no bed for a seventh."
            return why_not_pay(road, price(road, road.gladiator(number)))
        case Build(building):
            if building not in road.buildings or (cost := building_cost(road, building)) is None:
                return "There is nothing more to build there."
            return why_not_pay(road, cost) if road.roster else "First you need a gladiator."


def why_not_pay(road: RoadState, cost: int) -> str | None:
    return f"It costs {cost}, and you have {road.coins}." if cost > road.coins else None


def _why_not_order(road: RoadState, gladiator: Gladiator, order: Order) -> str | None:
    if order is Order.FORGE and not road.buildings["forge"]:
        return "The school has no forge yet."
    if order in DRILLS and gladiator.score(order) == BEST_SCORE:
        return worded("{name} has nothing more to learn at that drill.", gladiator)
    return None


def apply(resolver: Resolver, choice: YardChoice) -> None:
    road = resolver.road
    match choice:
        case Assign(number, order):
            gladiator = road.gladiator(number)
            is_victory_lap = order is Order.SHOW and crowd_fame(road, gladiator)
            is_errand = is_victory_lap or order in (Order.REST, Order.FORGE)
            usual = gladiator.after_rest if is_errand else order
            resolver.put(replace(gladiator, order=order, after_rest=usual))
        case Buy(number):
            bought = road.gladiator(number)
            resolver.earn(-(cost := price(road, bought)))
            market = tuple(each for each in road.market if each is not bought)
            resolver.change(roster=(*road.roster, bought), market=market)
            resolver.record(Topic.SCHOOL, "{name} is bought for {cost}.", bought, cost=cost)
        case Sell(number):
            sold = road.gladiator(number)
            resolver.earn(coins := sale_price(road, sold))
            resolver.depart(sold, End.SOLD)
            resolver.record(Topic.SCHOOL, "{name} is sold for {coins}.", sold, coins=coins)
        case Build(building):
            resolver.earn(-(building_cost(road, building) or 0))
            add_level(resolver, building)


def add_level(resolver: Resolver, building: str) -> None:
    level = resolver.road.buildings[building] + 1
    resolver.change(buildings={**resolver.road.buildings, building: level})
    text = "Built: {building}." if level == 1 else "Enlarged: {building}."
    resolver.record(Topic.SCHOOL, text, building=content().buildings[building].name)


def pass_week(resolver: Resolver, at_home: Sequence[Gladiator]) -> Iterator[Entry]:
    """Those at home carry out their orders."""
    road = resolver.road
    for gladiator in at_home:
        resolver.put(after_mending(road, resolver.road.gladiator(gladiator.id), at_home))
        yield _obey(resolver, resolver.road.gladiator(gladiator.id), at_home)


def _obey(resolver: Resolver, gladiator: Gladiator, at_home: Sequence[Gladiator]) -> Entry:
    road, order = resolver.road, gladiator.order
    if order is Order.WORK:
        resolver.earn(coins := wage(road, gladiator))
        return resolver.entry(
            Topic.SCHOOL, "{name} earns {coins} as a guard.", gladiator, coins=coins
        )
    if order is Order.SHOW:
        resolver.put(replace(gladiator, fame=gladiator.fame + (own := numbers().growth.show_fame)))
        resolver.earn(fame=(fame := crowd_fame(road, gladiator)))
        text = (
            "{name} draws a crowd: the school gains {fame} fame."
            if fame
            else "{name} shows off, and gains {own} fame."
        )
        return resolver.entry(Topic.SCHOOL, text, gladiator, own=own, fame=fame)
    if order is Order.FORGE:
        for each in (armed := armed_by(road, gladiator)):
            resolver.put(replace(each, gear=max(each.gear, road.buildings["forge"])))
        text = "{name} arms the whole school." if len(armed) > 1 else "{name} forges new gear."
        return resolver.entry(Topic.SCHOOL, text, gladiator)
    if order is Order.REST:
        text = "{name} rests, and is mending." if gladiator.hurt else "{name} is rested and fit."
        return resolver.entry(Topic.WOUND, text, gladiator)
    resolver.put(after := growth.drilled(gladiator, order, pace(road, gladiator, order, at_home)))
    if after.points == gladiator.points:
        return resolver.entry(Topic.SCHOOL, "{name} drills {what}.", gladiator, what=order.title())
    text = "{name} drills {what} up to {score}."
    return resolver.entry(Topic.LEVEL, text, after, what=order.title(), score=after.score(order))


def renew_orders(resolver: Resolver) -> None:
    """Whoever has finished resting, forging, drilling or showing off a win turns to something
    that is of use."""
    for gladiator in resolver.road.roster:
        order, usual = gladiator.order, _of_use(gladiator, gladiator.after_rest)
        is_armed = order is Order.FORGE and all(g.gear for g in armed_by(resolver.road, gladiator))
        is_old_news = order is Order.SHOW and not crowd_fame(resolver.road, gladiator)
        if is_armed or is_old_news or (order is Order.REST and not gladiator.hurt):
            order = usual
        resolver.put(replace(gladiator, order=_of_use(gladiator, order), after_rest=usual))


def _of_use(gladiator: Gladiator, order: Order) -> Order:
    """That order, unless it is a drill that has nothing left to teach him."""
    if order not in DRILLS or gladiator.score(order) < BEST_SCORE:
        return order
    weakest = min(DRILLS, key=gladiator.score)
    return weakest if gladiator.score(weakest) < BEST_SCORE else Order.SHOW


def pay_upkeep(resolver: Resolver, due: int) -> Iterator[Entry]:
    if due > resolver.road.coins:
        resolver.earn(fame=-(shame := numbers().money.hunger_fame))
        for each in resolver.road.roster:
            resolver.put(harm.tired(each, 1))
        text = "The upkeep is not met. The school goes hungry, tires, and loses {shame} fame."
        yield resolver.record(Topic.SCHOOL, text, shame=shame)
    resolver.earn(-due)
