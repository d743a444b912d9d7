"""The ways to a campaign's beginning, its contracts, and all that follows a fight."""

import functools
from datetime import UTC, datetime

from msgspec.structs import replace

from game.rules.booking import Risk
from game.rules.rome.choices import Answer
from game.rules.rome.content import bookings
from game.rules.rome.state import Phase
from game.storage.school import Persona, RoadResult, School
from tests.rules.rome import roads
from tests.ui.stops.rome_yard import open_road
from tests.ui.stops.steps import clicks


def to_contracts(driver):
    driver.click("contracts")
    while not driver.scene.parties.are_rated:
        driver.wait(0.1)
    driver.settle()


def offering(fits):
    """A week with four gladiators, whose first contract is one that `fits`."""
    road = _week_five()
    game, key = next(
        (game, key)
        for game, booking in bookings().items()
        for key, contract in booking.contracts().items()
        if fits(contract)
    )
    offers = (replace(road.offers[0], game=game, contract=key), *road.offers[1:])
    roster = (*road.roster, *road.market)[:4]
    return replace(road, offers=offers, roster=roster, market=())


def for_a_party(size):
    return offering(lambda contract: contract.party == size)


def after_a_loss(befalls, score=0):
    """The aftermath of a deadly fight, in which `befalls` is true of the loser's toll."""
    road = offering(lambda each: each.risk is Risk.DEATH and each.party == 1 and not each.beast)
    for seed in range(200):
        after = roads.fought(roads.signed(replace(road, seed=seed)), score, harm=1, crowd=0)
        if befalls(after.report.tolls[-1 if score else 0]):
            return after
    raise AssertionError("nobody came to such harm")


def died(toll):
    return toll.died


def was_scarred(toll):
    return toll.scar and not toll.died


_week_five = functools.cache(lambda: roads.at_week(4))
_fullest = functools.cache(roads.fullest)


def _at(make, *keys, tips=()):
    def follow(driver, names):
        driver.app.sitting.change_school(lambda school: replace(school, tips=tips, lessons=()))
        open_road(driver, make())
        for key in keys:
            to_contracts(driver) if key == "contracts" else driver.click(key)
        driver.wait(0.8)

    return follow


def _accounts(driver, names):
    open_road(driver, _fullest(Phase.AFTERMATH))
    while driver.scene.loss:
        driver.click("onward")
    driver.wait(0.8)


def _with_a_past(*keys):
    def follow(driver, names):
        road, ended = _fullest(), datetime(2026, 5, 1, tzinfo=UTC)
        past = tuple(
            RoadResult(str(n), 1 + n // 2, 1 + n % 2, 90, not n % 2, ended) for n in range(4)
        )
        gone = tuple(
            replace(d, gladiator=replace(d.gladiator, won=9, fame=40)) for d in road.departed
        )
        road, star = replace(road, departed=gone), Persona(roads.LONG_NAME, "nubia")
        driver.app.sitting.change_school(lambda _: School(gladiators=(star,), roads=past))
        open_road(driver, road)
        driver.app.return_to_title()
        driver.settle()
        clicks(*keys)(driver, names)

    return follow


STOPS = {
    "rome beginning": _with_a_past("rome", "new"),
    "rome list": _with_a_past("rome"),
    "rome rules": _with_a_past("rome", "new", "rules"),
    "rome school": _with_a_past("school"),
    "rome hall gladiators": _with_a_past("school", "hall"),
    "rome hall ranks": _with_a_past("school", "hall", ("tab", "ranks")),
    "rome contracts fullest": _at(_fullest, "contracts", ("offer", 1)),
    "rome contracts foe": _at(_fullest, "contracts", "sheet"),
    "rome contracts party": _at(lambda: for_a_party(3), "contracts"),
    "rome new game": _at(roads.founded, "contracts", "fight"),
    "rome tip": _at(roads.founded, tips=("gladiator",)),
    "rome signed": _at(lambda: _fullest(Phase.FIGHT)),
    "rome victory": _at(lambda: roads.fought(roads.signed(for_a_party(3)))),
    "rome accounts fullest": _accounts,
    "rome death": _at(lambda: after_a_loss(died)),
    "rome death of a foe": _at(lambda: after_a_loss(died, score=1)),
    "rome scar": _at(lambda: after_a_loss(was_scarred)),
    "rome level": _at(lambda: _fullest(Phase.LEVEL)),
    "rome event": _at(lambda: roads.in_phase(Phase.EVENT)),
    "rome event fullest": _at(lambda: _fullest(Phase.EVENT)),
    "rome sword": _at(roads.asking_for_sword),
    "rome sword given": _at(lambda: roads.asking_for_sword().choose(Answer(0))),
}
