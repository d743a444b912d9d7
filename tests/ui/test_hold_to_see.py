"""The way of sharing a screen in which the table stays in view."""

import pygame
import pytest

from game import api
from game.storage.record import Sharing
from game.storage.settings import Speed
from tests.ui.driver import plan

pytestmark = pytest.mark.parametrize(
    "game", [game for game, info in api.GAMES.items() if info.has_secrets]
)


def to_covered_table(driver, game):
    shared = plan(game, ("human", "human")).shared(Sharing.HOLD)
    driver.start(shared, speed=Speed.INSTANT, automatic_throws=True)
    bot = api.make_bot(game, "veteran")
    while prompt := driver.director.prompt:
        driver.director.play([bot.choose(driver.match.view(prompt.seat))])
        driver.settle()
    assert (driver.at("TableScene"), driver.scene.table.view.seat) == (True, api.PUBLIC)
    return driver.scene.seat_asked


def test_secrets_show_only_while_the_button_is_held(driver, game):
    seat = to_covered_table(driver, game)
    driver.post(pygame.KEYDOWN, key=pygame.K_1, mod=0, unicode="")
    driver.wait(1)
    assert (driver.scene.table.view.seat, driver.director.prompt.seat) == (seat, seat)
    driver.post(pygame.KEYUP, key=pygame.K_1, mod=0, unicode="")
    driver.app.frame(0.01)
    assert (driver.scene.table.view.seat, driver.director.prompt) == (api.PUBLIC, None)


def test_a_click_keeps_them_shown_but_not_across_a_load(driver, game):
    seat = to_covered_table(driver, game)
    driver.click("uncover")
    driver.wait(2)
    assert driver.scene.table.view.seat == seat
    driver.restart()
    driver.click("continue")
    assert (driver.scene.table.view.seat, driver.director.covered) == (api.PUBLIC, seat)


def test_a_pad_that_drops_while_its_button_is_held_covers_them(driver, plug, game):
    pad, seat = plug(), to_covered_table(driver, game)
    table = driver.scene.table
    pad.set("x", True)
    driver.wait(1)
    assert table.view.seat == seat
    pad.unplug()
    assert (driver.at("PadLostScene"), table.view.seat) == (True, api.PUBLIC)
    driver.settle()
    driver.click("play_on")
    assert table.view.seat == api.PUBLIC


def test_letting_go_in_the_middle_of_a_move_covers_the_rest_of_it(driver, game):
    seat = to_covered_table(driver, game)
    driver.app.change_settings(speed=Speed.NORMAL)
    driver.post(pygame.KEYDOWN, key=pygame.K_1, mod=0, unicode="")
    driver.wait(1)
    driver.director.play([api.make_bot(game, "veteran").choose(driver.match.view(seat))])
    driver.app.frame(0.001)
    driver.post(pygame.KEYUP, key=pygame.K_1, mod=0, unicode="")
    for _ in range(10):
        driver.app.frame(0.05)
        assert driver.scene.table.view.seat == driver.director.hot_seat.viewer
