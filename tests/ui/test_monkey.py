"""Random input from every device, at every table and in every menu."""

import random

import pygame
import pytest

from game import api
from tests.ui.driver import plan
from tests.ui.playing import every_game
from tests.ui.tour import STOPS, visit

MENUS = [stop for stop in STOPS if stop.split()[0] not in api.GAMES or "review" in stop]


def mischief(driver, pad, rng):
    """Each call does one thing, and lets a little time pass."""
    arrows = ["up", "down", "left", "right"]
    names = [*arrows, "return", "return", "space", "escape", "tab", "f1", *"qeizf12345"]
    keys = [pygame.key.key_code(name) for name in names]
    buttons = [*"aaabxy", "start", "back", "leftshoulder", "rightshoulder"]
    buttons += [f"dpad_{arrow}" for arrow in arrows]

    def anywhere():
        control = rng.choice(driver.scene.controls())
        return pygame.Vector2(
            control.rect.center
            if rng.random() < 0.8
            else (rng.uniform(0, 1920), rng.uniform(0, 1080))
        )

    moves = {
        lambda: driver.quick_press(rng.choice(keys)): 25,
        lambda: driver.quick_click(driver.pixel(anywhere())): 30,
        lambda: driver.hover(anywhere()): 8,
        lambda: driver.mouse(
            rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), driver.pixel(anywhere())
        ): 8,
        lambda: driver.post(
            pygame.MOUSEWHEEL, x=0, y=rng.choice([-1, 1]), precise_x=0, precise_y=1
        ): 2,
        lambda: driver.post(pygame.TEXTINPUT, text=rng.choice("é<*{7🗡")): 2,
        lambda: pad.tap(rng.choice(buttons)): 20,
        lambda: (
            pad.tilt(leftx=rng.uniform(-1, 1), lefty=rng.uniform(-1, 1)),
            pad.tilt(leftx=0, lefty=0),
        ): 4,
        lambda: (pad.unplug(), pad.plug_in()): 0.5,
        lambda: driver.resize(rng.choice([(1280, 720), (1280, 800), (1000, 900)])): 0.5,
    }

    def once():
        rng.choices(list(moves), list(moves.values()))[0]()
        driver.app.frame(rng.choice([0, 0.05, 0.5, 0.5]))
        assert any(control.enabled for control in driver.scene.controls())

    return once


@pytest.mark.parametrize("stop", MENUS)
@pytest.mark.full_only
def test_a_monkey_let_loose_in_a_menu_meets_no_exception(driver, plug, stop):
    act = mischief(driver, plug(), random.Random(stop))
    visit(driver, stop)
    for _ in range(80):
        act()


@every_game
@pytest.mark.no_short_cuts
def test_a_monkey_meets_no_exception_and_no_dead_end(driver, plug, game, sample):
    rng = random.Random(game)
    act = mischief(driver, plug(), rng)
    for number in range(sample(160, 5000)):
        if number % 200 == 0 or (number % 25 == 0 and driver.at("TitleScene")):
            driver.app.change_settings(keys={}, buttons={})
            driver.begin(
                plan(game, rng.choice([("human", "human"), ("human", "novice")]), seed=number)
            )
        act()

    driver.app.change_settings(keys={}, buttons={})
    driver.wait(6)
    for _ in range(8):
        if way_out := next((key for key in ("title", "leave") if key in driver.offered), None):
            driver.click(way_out)
        elif not driver.at("TitleScene"):
            driver.quick_press(pygame.K_ESCAPE)
            driver.app.frame(0.7)
    assert driver.at("TitleScene")
