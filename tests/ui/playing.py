"""Ways of playing at any table, for the tests that run over the registry."""

import time

import pytest

from game import api
from game.ui.playback.director import Advice
from tests.ui.driver import plan, quick_form

every_game = pytest.mark.parametrize("game", api.GAMES)
secret_games = pytest.mark.parametrize(
    "game", [game for game, info in api.GAMES.items() if info.has_secrets]
)


def brief(game, seats=("human", "novice"), **more):
    """A plan of the short form, with any limit on rounds set low."""
    info = api.GAMES[game]
    limits = {o.key: 6 for o in info.options if o.key.endswith("limit")}
    return plan(game, seats, **{**quick_form(game), **limits, **more})


def answers(driver):
    """The enabled controls that belong to the game."""
    controls = driver.scene.controls()
    return [
        c
        for c in controls
        if c.enabled and not c.pointer_only and c.group not in ("shell", "plates")
    ]


def to_first_prompt(driver, game, **more):
    driver.start(plan(game, **more), automatic_throws=True)
    assert driver.director.prompt


def next_key(driver):
    """What to press to throw the dice, or on the way to the Veteran's move."""
    if driver.director.tray.waiting:
        return "dice"
    match = driver.match
    action = api.make_bot(match.plan.game, "veteran").choose(match.view(match.to_act))
    driver.director.advice = Advice(action, "")
    return driver.scene.lit()


def mostly_sensible_key(driver, rng):
    if rng.random() < 0.25:
        return rng.choice(answers(driver)).id
    return next_key(driver)


def set_in_motion(driver, until=lambda: True):
    """Play on by clicks, and return in the first frame of an animation in which `until` holds."""
    for _ in range(5000):
        if driver.director.awaits_person:
            driver.app.frame(0.7)
            driver.quick_click(driver.pixel(next_key(driver)))
        elif not driver.app.frame(0.02):
            time.sleep(0.002)
        hot_seat = driver.director.hot_seat
        if not driver.director.awaits_person and hot_seat.shown < driver.match.beats and until():
            return
    raise AssertionError("nothing was set in motion")


def keys_of_first_move(driver, game):
    """Makes it, by clicks."""
    to_first_prompt(driver, game)
    keys, steps = [], len(driver.match.steps)
    while len(driver.match.steps) == steps:
        assert len(keys) < 16
        keys.append(next_key(driver))
        driver.click(keys[-1])
    return keys


def to_the_brink(driver, game, keys):
    """Start again, and press all but the last of `keys`, which is returned."""
    to_first_prompt(driver, game)
    for _ in keys[:-1]:
        driver.click(next_key(driver))
    return next_key(driver)
