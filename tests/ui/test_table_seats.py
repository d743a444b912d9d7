"""Leaving a seat, and the computer's, at every table."""

import multiprocessing

import pygame
import pytest

from game.storage.settings import Speed
from tests.ui.driver import plan
from tests.ui.playing import (
    brief,
    every_game,
)


@every_game
@pytest.mark.one_case_unless_full
def test_a_player_can_concede(driver, game):
    driver.start(plan(game))
    for key in ("menu", "concede", "concede"):
        driver.click(key)
    assert driver.at("ResultScene")
    assert driver.match.outcome.scores == (0, 1)


@every_game
@pytest.mark.one_case_unless_full
def test_a_player_can_hand_the_seat_to_the_computer(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT)
    driver.click("menu")
    driver.click("stand_in")
    assert driver.at("ResultScene")


@pytest.mark.no_short_cuts
def test_leaving_while_the_computer_thinks_drops_its_move_and_its_process(driver):
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.begin(plan(seats=("veteran", "veteran")))
    driver.app.frame(0.1)
    match, decision = driver.match, driver.match.decision
    assert len(multiprocessing.active_children()) == 1
    driver.quick_press(pygame.K_ESCAPE)
    driver.settle()
    driver.click("title")
    assert multiprocessing.active_children() == []
    assert match.decision == decision


@pytest.mark.no_short_cuts
def test_the_match_goes_on_if_the_worker_dies(driver):
    driver.start(brief("duel"), speed=Speed.INSTANT)
    (worker,) = multiprocessing.active_children()
    worker.kill()
    driver.click("menu")
    driver.click("stand_in")
    assert driver.at("ResultScene")


@every_game
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.one_case_unless_full
def test_the_pause_menu_is_for_the_seat_that_the_screen_waits_for(driver, game, seed):
    driver.start(plan(game, ("human", "human"), seed, play_open=True))
    asked = driver.scene.seat_asked
    driver.click("menu")
    driver.click("stand_in")
    assert driver.match.people == [1 - asked]
