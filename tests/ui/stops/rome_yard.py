"""The ways to the campaign's founding, yard and ending."""

import functools

from pygame import Vector2

from game.rules.rome.state import Phase
from tests.rules.rome import roads


def open_road(driver, road):
    campaign = roads.campaign_of(road)
    driver.app.go.make_camp(campaign)
    driver.settle()
    driver.wait(0.7)  # a screen that comes unasked takes no press at first
    return campaign


def _at(make_road, *clicks):
    """A click is a control's id, or a function of the road that gives one."""
    make_road = functools.cache(make_road)

    def follow(driver, names):
        road = open_road(driver, make_road()).series
        driver.hover(Vector2())  # the key bar is laid out for the device that was last used
        for click in clicks:
            driver.click(click(road) if callable(click) else click)

    return follow


def _last_gladiator(road):
    return ("gladiator", road.roster[-1].id)


def _first_candidate(road):
    return ("candidate", road.market[0].id)


def _mosaic(driver, names):
    _at(_over)(driver, names)
    while not driver.scene.memorial.is_laid:
        driver.wait(1)


_fullest = functools.cache(roads.fullest)
_over = functools.cache(lambda: roads.fullest(Phase.OVER))

STOPS = {
    "rome founding": _at(roads.begun, _first_candidate),
    "rome yard first": _at(roads.founded, ("building", "shrine")),
    "rome yard fullest": _at(_fullest),
    "rome yard orders": _at(_fullest, _last_gladiator),
    "rome market": _at(_fullest, "market"),
    "rome league": _at(_fullest, "league"),
    "rome ending": _mosaic,
    "rome ending fates": _at(_over, "turn"),
}
