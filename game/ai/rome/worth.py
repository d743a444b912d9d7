"""What things are worth to a manager, all in points of the school's fame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.booking import Risk
from game.rules.rome import billing, harm, hosts
from game.rules.rome.choices import Sign
from game.rules.rome.content import content
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import WEEKS, WEEKS_A_SEASON, RoadState

Odds = Callable[[int, Sequence[int]], float]
"""The shown chance of an offer, for a party."""


class Manager(NamedTuple):
    """What a manager takes into account, each from 0 to 1."""

    caution: float
    """For life and limb."""
    rivalry: float
    """For the fame of those who can still beat him."""
    foresight: float
    """For who will be fit next week."""
    buildings: tuple[str, ...]
    """In the order in which he wants their levels."""
    roster: int
    """How many gladiators he wants."""
    parties: int
    """How many of the strongest he weighs for each contract."""


_COIN = 0.025
_COIN_IN_NOTICES = 0.012
_SHORT, _RICH = 100, 450
_POINT = 2.2
"""Of an attribute of one of the three best gladiators, with the whole road ahead."""
_SHARES = (1.3, 1.0, 0.7, 0.35, 0.15, 0.1)
"""How much of that each gladiator counts for, from the best down."""
_A_BODY = 3
_TRAIT = 0.8
_HURT = 0.35
_FIRST_PLACE = 20


def ahead(road: RoadState) -> float:
    """The share of the road that is left after this week, weighted for its growing stakes."""
    return float(((WEEKS - 1 - road.week) / (WEEKS - 1)) ** 0.6)


def quality(gladiator: Gladiator) -> float:
    """His points, with his traits and what he has learned towards more."""
    traits = (content().traits[key] for key in gladiator.traits)
    gifts = sum((-1 if t.flaw else 1) * (_TRAIT if t.fights else _TRAIT / 3) for t in traits)
    return gladiator.points + gifts + gladiator.experience / 20 + gladiator.fame / 15


def coins_worth(road: RoadState, coins: float) -> float:
    """They buy buildings and gladiators while those have time to pay, and notices to the last."""
    rate = max(_COIN * ahead(road), _COIN_IN_NOTICES * (road.week < WEEKS - 1))
    return coins * rate * (1.3 if road.coins < _SHORT else 1 if road.coins < _RICH else 0.6)


def roster_worth(road: RoadState, roster: Sequence[Gladiator]) -> float:
    floor = numbers().recruit_points[road.season] - _A_BODY
    ranked = sorted((max(1, quality(each) - floor) for each in roster), reverse=True)
    return _POINT * ahead(road) * sum(q * share for q, share in zip(ranked, _SHARES, strict=False))


def threat(road: RoadState, lanista: str, manager: Manager) -> float:
    """How much a point of his fame matters beside one of ours."""
    behind = road.leader.fame - road.rival(lanista).fame
    return manager.rivalry * max(0.05, 0.7 - behind / (8 + 1.5 * (WEEKS - road.week)))


def school_worth(road: RoadState, at: RoadState, manager: Manager) -> float:
    """Of `road`, by the values that hold `at` an earlier moment of the same week."""
    unfit = sum(each.injury + each.fatigue - each.gear for each in road.roster)
    return (
        road.fame
        + coins_worth(at, road.coins + 170 * sum(road.buildings.values()))
        + roster_worth(at, road.roster)
        + ahead(at) * (4 * len(road.trainers) - _HURT * unfit - 2 * len(road.sequels))
        - sum(threat(at, rival.lanista, manager) * rival.fame for rival in road.rivals)
    )


def contract_worth(road: RoadState, sign: Sign, chance: float, manager: Manager) -> float:
    bill = billing.bill(road, sign.offer, sign.party, sign.notices)
    rivalry = threat(road, bill.lanista, manager)
    won = bill.fame + rivalry * bill.taken + coins_worth(road, bill.purse)
    won += manager.foresight and _prize_worth(road, sign, manager)
    if road.week == WEEKS - 1 and road.fame + bill.fame > road.leader.fame - bill.taken:
        won += _FIRST_PLACE
    lost = coins_worth(road, bill.consolation) - rivalry * bill.conceded
    fighters = [road.gladiator(number) for number in sign.party]
    lost -= manager.caution * sum(_peril(road, each, bill.contract.risk) for each in fighters)
    wear = manager.foresight * sum(_wear(road, each) for each in fighters)
    shame = manager.foresight * numbers().money.hunger_fame
    won -= shame * billing.risks_hunger(road, sign, won=True)
    lost -= shame * billing.risks_hunger(road, sign, won=False)
    notices = coins_worth(road, billing.price_of_notices(sign.notices))
    return chance * won + (1 - chance) * lost - wear - notices


def _prize_worth(road: RoadState, sign: Sign, manager: Manager) -> float:
    resolver = Resolver(replace(road, seed=0))
    if not list(hosts.award(resolver, road.offers[sign.offer], road.gladiator(sign.party[0]))):
        return 0
    return school_worth(resolver.road, road, manager) - school_worth(road, road, manager)


def _peril(road: RoadState, gladiator: Gladiator, risk: Risk) -> float:
    """What a defeat would cost in him."""
    if risk is Risk.NONE:
        return 0
    cost = 3 * _HURT * ahead(road)
    if risk is not Risk.INJURY:
        cost += harm.scar_percent(road, gladiator) / 100 * _POINT * ahead(road) / 2
    if risk is Risk.DEATH:
        others = [each for each in road.roster if each is not gladiator]
        life = roster_worth(road, road.roster) - roster_worth(road, others)
        life = min(life, coins_worth(road, 200)) if harm.lives_in_hand(road) else life
        cost += harm.death_percent(road, gladiator, 0) / 100 * life
    return cost


def _wear(road: RoadState, gladiator: Gladiator) -> float:
    """What it costs that he neither mends nor is fresh for next week, above all for the games."""
    is_best = gladiator is max(road.roster, key=quality)
    before_games = road.week_of_season == WEEKS_A_SEASON - 1
    return _HURT * gladiator.hurt * ahead(road) + (1.0 if is_best and before_games else 0)
