"""Campaigns at any point, made without playing a match."""

import random

from msgspec.structs import replace

from game.ai.rome import managers
from game.match.campaign import Campaign
from game.match.launch import start_series
from game.match.seats import Seat
from game.rules.booking import Fate
from game.rules.chance import SeededChance
from game.rules.rome import aftermath, harm, recruits
from game.rules.rome.choices import Proceed, Sign
from game.rules.rome.gladiator import Grudge, Order, Scar
from game.rules.rome.info import founding_option
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import WEEKS, End, Incident, Phase
from game.storage.record import Livery

LONG_NAME = "Wmwmwmwmw " * 19 + "Wmwmwmwmwm"


def begun(seed=1, rank=1, school=None):
    school = school or founding_option("Ludus Aquilae", "red", [])
    return start_series("rome", 1, {"rank": rank, "school": school}, SeededChance(seed))


def fought(road, score=1, harm=0.5, crowd=0):
    fates = [Fate(harm, crowd)] * len(road.signed.party)
    aftermath.settle(resolver := Resolver(road), float(score), fates, Fate(float(score), 0))
    return resolver.road


def step(road, rng, level="veteran", luck=0.65):
    """One choice by a manager who is shown even odds, or one fight settled by a die."""
    if road.phase is Phase.FIGHT:
        won = rng.random() < luck
        return fought(road, won, rng.random() * 0.7 if won else 1, rng.randint(-1, 1))
    return road.choose(managers.choose(road, level, lambda offer, party: 0.6, rng))


def until(road, is_there, seed=1, **how):
    rng = random.Random(seed)
    while not is_there(road):
        assert road.phase is not Phase.OVER, "the road ended first"
        road = step(road, rng, **how)
    return road


def at_week(week, seed=1, rank=1):
    return until(begun(seed, rank), lambda r: r.week == week and r.phase is Phase.YARD, seed)


def founded(seed=1, rank=1):
    return at_week(0, seed, rank)


def in_phase(phase, seed=1):
    start = begun(seed) if phase is Phase.FOUNDING else at_week(3, seed)
    return until(start, lambda road: road.phase is phase, seed)


def signed(road, offer=0):
    return road.choose(
        next(c for c in road.legal_choices() if isinstance(c, Sign) and c.offer == offer)
    )


def facing(road, event, lanista="batiatus"):
    """With that event put to the player, about his first gladiator."""
    incident = Incident(event, road.week, road.roster[0].id, lanista)
    return replace(road, phase=Phase.EVENT, incident=incident)


def asking_for_sword():
    road = at_week(9)
    star = replace(road.roster[0], fame=19, won=6, lost=1, asked_for_sword=True)
    return facing(replace(road, roster=(star, *road.roster[1:])), "sword_at_dawn", None)


def finished(won=True, seed=1):
    road = until(begun(seed), lambda r: len(r.bouts) == WEEKS, seed)
    return replace(road, fame=road.leader.fame + (7 if won else -7)).choose(Proceed())


def fullest(phase=Phase.YARD):
    """Six scarred gladiators with three traits and long names; trainers, dead and nemeses."""
    resolver = Resolver(at_week(WEEKS - 1 if phase is Phase.OVER else 17))
    for fate in (End.FREED, End.DEAD, End.FREED, End.SOLD, End.DEAD):
        resolver.depart(replace(recruits.recruit(resolver, 14), name=LONG_NAME, fame=21), fate)
    orders = (Order.SKILL, Order.SKILL, Order.SHOW, Order.WORK, Order.FORGE, Order.REST)
    roster = []
    for number, order in enumerate(orders):
        gladiator = replace(
            recruits.recruit(resolver, 14),
            name=LONG_NAME,
            traits=("stubborn", "teacher" if number % 2 else "reckless", "short_winded"),
            fame=30 + number,
            won=12,
            lost=10,
            level=4,
            experience=17,
            order=order,
            injury=number,
            fatigue=number % 3,
        )
        for scar in (("one_eye", "gored_side"), ("bad_leg", "split_face"))[number % 2]:
            gladiator = harm.with_scar(gladiator, Scar(scar, gladiator.called))
        roster.append(gladiator)
    for offer in resolver.road.offers:
        resolver.put(
            replace(
                resolver.road.gladiator(offer.foe), grudge=Grudge("burnt_arm", roster[0].called)
            )
        )
    road = replace(
        resolver.road,
        name=LONG_NAME,
        coins=1888,
        fame=188,
        roster=tuple(roster),
        buildings=dict.fromkeys(resolver.road.buildings, 2),
        offers=tuple(
            replace(offer, prize="physicians_lecture") if offer.prize else offer
            for offer in resolver.road.offers
        ),
    )
    if phase is Phase.FOUNDING:
        return begun(
            school=founding_option(
                LONG_NAME, "red", [(f"{n}{LONG_NAME}", "nubia") for n in range(5)]
            )
        )
    if phase is Phase.YARD:
        return road
    road = signed(road, max(range(3), key=lambda n: len(signed(road, n).signed.party)))
    if phase is Phase.FIGHT:
        return road
    road = fought(road, score=phase is Phase.OVER, harm=1, crowd=-1)
    if phase in (Phase.EVENT, Phase.CONSEQUENCE):
        road = facing(road, "sword_remembered")
    return until(road, lambda road: road.phase is phase)


def campaign_of(road):
    seat = Seat(road.name, livery=Livery(road.colours, school=True))
    campaign = Campaign.begin("rome", [seat], {}, seed=1)
    campaign.played = len(road.bouts)
    campaign.change(road)
    return campaign
