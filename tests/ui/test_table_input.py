"""What presses do at every table, whatever the device."""

import itertools
import random

import pygame
import pytest

from game import api
from game.storage.record import How
from game.storage.settings import Speed
from game.ui.input.intents import Command
from game.ui.input.navigation import BAR_GROUPS
from tests.ui.driver import plan
from tests.ui.hands import KeyboardHands, PadHands
from tests.ui.playing import (
    brief,
    every_game,
    keys_of_first_move,
    mostly_sensible_key,
    set_in_motion,
    to_first_prompt,
    to_the_brink,
)


@every_game
@pytest.mark.parametrize("device", ["pad", pytest.param("keyboard", marks=pytest.mark.full_only)])
def test_a_whole_match_is_played_without_a_mouse(driver, plug, game, device, sample):
    hands = PadHands(driver, plug()) if device == "pad" else KeyboardHands(driver)
    for seed in range(sample(1, 5)):
        rng = random.Random(seed)
        driver.start(brief(game, seed=seed), speed=Speed.INSTANT)
        hands.step("up")
        while driver.at("TableScene"):
            assert driver.inputs < 3000
            hands.choose(mostly_sensible_key(driver, rng))
        assert driver.at("ResultScene")
        finished = driver.match
        hands.choose("rematch")
        assert driver.match is not finished
        assert driver.match.plan.seats == finished.plan.seats


@every_game
def test_every_disabled_verb_says_why(driver, game):
    to_first_prompt(driver, game)
    disabled = [c for c in driver.scene.controls() if c.refusal]
    assert disabled
    for control in disabled:
        driver.click(control.id)
        assert driver.app.notice.message == control.refusal
        assert control.refusal.endswith(".")
    assert driver.match.view(api.OPEN).legal_actions() == driver.director.prompt.actions


@every_game
@pytest.mark.one_case_unless_full
def test_a_skip_ends_the_animation_and_never_answers_the_prompt(driver, game):
    to_first_prompt(driver, game)
    set_in_motion(driver)
    driver.app.frame(0.001)
    chosen, shown = own_steps(driver), driver.director.hot_seat.shown
    driver.app.now += 0.5
    driver.quick_press(pygame.K_RETURN)
    assert driver.director.hot_seat.shown > shown
    driver.quick_press(pygame.K_RETURN)
    driver.settle()
    assert own_steps(driver) == chosen


def own_steps(driver):
    return [step for step in driver.match.steps if step.seat == 0 and step.how is How.CHOSEN]


@every_game
@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
@pytest.mark.one_case_unless_full
def test_a_double_click_makes_at_most_one_action(driver, game, speed):
    driver.app.change_settings(speed=speed)
    keys = keys_of_first_move(driver, game)
    once = driver.match.view(api.OPEN)
    spot = driver.pixel(to_the_brink(driver, game, keys))
    driver.quick_click(spot)
    driver.wait(0.2)
    driver.quick_click(spot)
    driver.settle()
    assert driver.match.view(api.OPEN) == once


@every_game
@pytest.mark.one_case_unless_full
def test_confirm_together_with_cancel_does_one_thing(driver, game):
    key = to_the_brink(driver, game, keys_of_first_move(driver, game))
    KeyboardHands(driver).go_to(key)
    before = driver.match.decision
    driver.quick_press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert driver.at("TableScene")
    assert driver.match.decision > before


@every_game
@pytest.mark.one_case_unless_full
def test_a_mouse_left_lying_on_the_log_does_not_take_confirm_from_the_likeliest(driver, game):
    driver.start(plan(game))
    driver.hover("log")
    before = driver.pixels()
    driver.press(pygame.K_RETURN)
    assert driver.at("TableScene")
    assert driver.app.focus.id != "log"
    assert driver.pixels() != before


@every_game
def test_the_shells_commands_are_in_the_same_place_at_every_table(driver, game):
    to_first_prompt(driver, game)
    assert [c.shortcut for c in driver.scene.controls() if c.group == "shell"] == [
        *(Command.UNDO, Command.HINT, Command.SPEED),
        *(Command.LOG, Command.RULES, Command.MENU),
    ]


@every_game
def test_a_sideways_step_never_crosses_into_the_bar_or_far_out_of_line(driver, game):
    to_first_prompt(driver, game)
    controls, hands = driver.scene.controls(), KeyboardHands(driver)
    for start, way in itertools.product([c for c in controls if c.enabled][::3], ("left", "right")):
        driver.app.focus.id = start.id
        hands.step(way)
        end = driver.control(driver.app.focus.id)
        assert (start.group in BAR_GROUPS) == (end.group in BAR_GROUPS)
        gap = max(end.rect.top - start.rect.bottom, start.rect.top - end.rect.bottom)
        assert gap <= 3 * abs(end.rect.centerx - start.rect.centerx)
