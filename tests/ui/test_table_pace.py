"""How quickly every table is reached, asks and moves."""

import random
from collections import Counter

import pygame
import pytest

from game import api
from game.storage.settings import Speed
from game.ui.tables.registry import screens_of
from game.ui.widgets.dice_tray import DiceTray
from tests.ui.driver import plan
from tests.ui.playing import (
    brief,
    every_game,
    mostly_sensible_key,
    set_in_motion,
    to_first_prompt,
)


@every_game
@pytest.mark.one_case_unless_full
def test_a_match_is_three_inputs_from_the_title_and_continue_is_one(driver, game):
    for key in ("play", game, "begin"):
        driver.click(key)
    assert driver.at("TableScene")
    view = driver.match.view(api.OPEN)
    for key in ("menu", "title", "continue"):
        driver.click(key)
    assert driver.at("TableScene")
    assert driver.match.view(api.OPEN) == view


@every_game
def test_nobody_is_asked_without_a_real_choice(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT, automatic_throws=True)
    rng, prompts = random.Random(0), 0
    while driver.at("TableScene"):
        prompts += 1
        assert len(driver.director.prompt.actions) > 1
        driver.click(mostly_sensible_key(driver, rng))
    assert prompts > 5


@pytest.mark.parametrize("game", [game for game in api.GAMES if screens_of(game).table.DICE])
def test_dice_wait_for_the_hand_and_land_on_what_the_rules_rolled(driver, game, monkeypatch):
    throws, offer = [], DiceTray.offer
    monkeypatch.setattr(
        DiceTray,
        "offer",
        lambda tray, throw, **how: (throws.append(throw), offer(tray, throw, **how)),
    )
    driver.start(plan(game))
    tray, lines, offered = driver.director.tray, list(driver.director.lines), len(throws)
    driver.wait(3)
    assert (len(throws), list(driver.director.lines)) == (offered, lines)
    set_in_motion(driver, until=lambda: tray.busy)
    throw = throws[-1]
    while not tray.faces:
        driver.app.frame(0.01)
    assert tray.faces == [die.face for die in throw.dice]
    rolled = Counter(face for step in driver.match.steps for face in step.dice)
    assert throw.dice[0].kind in ("tens", "units") or Counter(tray.faces) <= rolled


@every_game
@pytest.mark.one_case_unless_full
def test_each_speed_is_quicker_than_the_last(driver, game):
    def frames_of_the_opening(speed):
        driver.app.change_settings(speed=speed, automatic_throws=True)
        driver.begin(plan(game))
        match, bot = driver.match, api.make_bot(game, "veteran")
        for _ in range(6):
            match.play(bot.choose(match.view(match.to_act)))
        frames, last = 0, match.beats
        while driver.director.hot_seat.shown < last:
            driver.director.update(0.02)
            frames += 1
        return frames

    normal, fast, instant = map(frames_of_the_opening, Speed)
    assert normal > fast > instant == 1


@every_game
@pytest.mark.one_case_unless_full
def test_fullscreen_and_a_new_size_in_the_middle_of_a_roll(driver, game):
    to_first_prompt(driver, game)
    set_in_motion(
        driver, until=lambda: driver.director.tray.busy or not screens_of(game).table.DICE
    )
    for _ in range(2):
        driver.wait(0.2)
        driver.quick_press(pygame.K_F11)
    driver.resize((1280, 800))
    driver.settle()
    assert driver.app.canvas.size == (1280, 800)
    assert driver.director.table.view == driver.match.view(0)
