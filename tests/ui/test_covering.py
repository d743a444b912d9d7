"""Covering the table at a shared screen neither drops a move nor offers a stale one."""

import pygame

from game import api
from game.storage.record import Sharing
from game.storage.settings import Speed
from tests.ui.driver import plan
from tests.ui.pits_player import space


def pits_with_a_six(people, position):
    def roll(seed):
        return api.start("pits", people, api.SeededChance(seed), position=position).roll

    seed = next(seed for seed in range(99) if roll(seed) == 6)
    return plan(seats=("human",) * people, seed=seed, position=position)


def hold(driver, down):
    driver.post(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.K_1, mod=0, unicode="")
    driver.wait(0.7 if down else 0.1)


def test_an_attack_is_not_offered_again_on_one_who_has_conceded(driver):
    position = {"gladiators": [{"at": "d4", "worn": ["AC"]}, {"at": "e4"}, {}]}
    driver.start(pits_with_a_six(3, position), speed=Speed.INSTANT, automatic_throws=True)
    for key in ("take", "attack", ("aim", 1)):
        driver.click(key)
    assert "again" in driver.offered
    driver.press(pygame.K_ESCAPE)
    for key in ("seat", "concede", "concede"):
        driver.click(key)
    assert driver.match.conceded == {1}
    assert "again" not in driver.offered


def test_letting_go_in_the_middle_of_an_errand_does_not_cut_it_short(driver):
    position = {"gladiators": [{"at": "d4"}, {}], "cards": {"g4": "9H", "h4": "2C"}}
    driver.start(pits_with_a_six(2, position).shared(Sharing.HOLD), automatic_throws=True)
    hold(driver, down=True)
    driver.settle()
    driver.quick_click(driver.pixel(space(driver, "g4")))
    driver.wait(0.1)
    hold(driver, down=False)
    driver.settle()
    assert [step.move.split()[0] for step in driver.match.steps[2:]] == ["move"] * 3 + ["look"]


def test_the_last_player_letting_go_leaves_the_next_his_open_moves_in_roses(driver):
    driver.start(plan("roses", ("human",) * 2, events=1).shared(Sharing.HOLD), speed=Speed.INSTANT)
    bot, director = api.make_bot("roses", "veteran"), driver.director
    while director.covered is None or not director.table.prompt:
        hold(driver, down=False)
        driver.settle()
        if director.covered is not None:
            hold(driver, down=True)
        director.play([bot.choose(driver.match.view(director.prompt.seat))])
        driver.settle()
    offered = driver.offered
    hold(driver, down=False)
    assert driver.offered == offered
