"""The ways to the review, to practice and to the Trials."""

import functools
import time
from dataclasses import replace

from game import api
from game.match.match import Match
from game.storage.record import Livery
from game.storage.settings import Speed
from tests.ui.driver import plan
from tests.ui.stops.steps import advance, clicks, seats_of

_BRIEF = {
    "pits": {"round_limit": 5},
    "roses": {"events": 1, "round_limit": 2},
    "hunt": {"round_limit": 2},
}


def blunder_on(match, decisions=100_000):
    """Seat 0 always takes what the judge likes least."""
    veteran = api.make_bot(match.plan.game, "veteran")
    while match.to_act is not None and match.decision < decisions:
        view = match.view(match.to_act)
        if match.to_act:
            match.play(veteran.choose(view))
        else:
            ratings = api.rate_actions(view)
            match.play(min(ratings, key=ratings.get))
    return match


def blundering(game, names=(), decisions=100_000):
    match = Match(plan(game, seats_of(game), names=names, **_BRIEF.get(game, {})))
    return blunder_on(match, decisions)


def lose_for_the_school(driver):
    """A Duel, as far as its result."""
    begun = plan("duel")
    ours = replace(begun.seats[0], livery=Livery("red", school=True))
    driver.start(replace(begun, seats=(ours, begun.seats[1])), speed=Speed.INSTANT)
    blunder_on(driver.match)
    advance(driver, 0)


def await_review(driver):
    await_worker(driver, lambda: driver.scene.at_rest)


def await_worker(driver, is_done):
    for _ in range(30_000):
        if is_done():
            return driver.wait(0.7)
        if not driver.app.frame(0.01):
            time.sleep(0.004)
    raise AssertionError("the review never came")


def at_review(game, driver, names, keys=()):
    driver.app.go.review(blundering(game, names))
    await_review(driver)
    clicks(*keys)(driver, names)


def _at_trial(game, driver, names):
    clicks("trials", game)(driver, names)
    driver.click(driver.scene.default_focus())


STOPS = {
    "review": functools.partial(at_review, "duel"),
    "practice": functools.partial(at_review, "duel", keys=[("try_again", 0)]),
    "trials": clicks("trials"),
    "trial": functools.partial(_at_trial, "duel"),
    **{f"{game} review": functools.partial(at_review, game) for game in api.GAMES},
}
