"""What players expect at every table, for every game in the registry."""

import multiprocessing
import random
from collections import Counter

import pygame
import pytest

from game import api
from game.storage.record import How
from game.storage.settings import Speed
from game.ui.input.intents import Command
from game.ui.tables.registry import TABLES
from game.ui.widgets.dice_tray import DiceTray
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
@pytest.mark.parametrize("device", ["pad", "keyboard"])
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
def test_nobody_is_asked_without_a_real_choice(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT, automatic_throws=True)
    rng, prompts = random.Random(0), 0
    while driver.at("TableScene"):
        prompts += 1
        assert len(driver.director.prompt.actions) > 1
        driver.click(mostly_sensible_key(driver, rng))
    assert prompts > 5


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


@pytest.mark.parametrize("game", [game for game, table in TABLES.items() if table.DICE])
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
def test_confirm_together_with_cancel_does_one_thing(driver, game):
    key = to_the_brink(driver, game, keys_of_first_move(driver, game))
    KeyboardHands(driver).go_to(key)
    before = driver.match.decision
    driver.quick_press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert driver.at("TableScene")
    assert driver.match.decision > before


@every_game
def test_a_mouse_left_lying_on_the_log_does_not_take_confirm_from_the_likeliest(driver, game):
    driver.start(plan(game))
    driver.hover("log")
    before = driver.pixels()
    driver.press(pygame.K_RETURN)
    assert driver.at("TableScene")
    assert driver.app.focus.id != "log"
    assert driver.pixels() != before


@every_game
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
def test_a_player_can_concede(driver, game):
    driver.start(plan(game))
    for key in ("menu", "concede", "concede"):
        driver.click(key)
    assert driver.at("ResultScene")
    assert driver.match.outcome.scores == (0, 1)


@every_game
def test_a_player_can_hand_the_seat_to_the_computer(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT)
    driver.click("menu")
    driver.click("stand_in")
    assert driver.at("ResultScene")


@every_game
def test_leaving_while_the_computer_thinks_drops_its_move_and_its_process(driver, game):
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.begin(plan(game, ("veteran", "veteran")))
    driver.app.frame(0.1)
    match, decision = driver.match, driver.match.decision
    assert len(multiprocessing.active_children()) == 1
    driver.quick_press(pygame.K_ESCAPE)
    driver.settle()
    driver.click("title")
    assert multiprocessing.active_children() == []
    assert match.decision == decision


@every_game
def test_the_match_goes_on_if_the_worker_dies(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT)
    (worker,) = multiprocessing.active_children()
    worker.kill()
    driver.click("menu")
    driver.click("stand_in")
    assert driver.at("ResultScene")


@every_game
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_pause_menu_is_for_the_seat_that_the_screen_waits_for(driver, game, seed):
    driver.start(plan(game, ("human", "human"), seed, play_open=True))
    asked = driver.scene.seat_asked
    driver.click("menu")
    driver.click("stand_in")
    assert driver.match.people == [1 - asked]


@every_game
def test_the_shells_commands_are_in_the_same_place_at_every_table(driver, game):
    def places(game):
        to_first_prompt(driver, game)
        return [c.shortcut for c in driver.scene.controls() if c.group == "shell"]

    assert places(game) == places(next(iter(api.GAMES)))
    assert {Command.UNDO, Command.SPEED, Command.LOG, Command.RULES, Command.MENU} <= set(
        places(game)
    )


@every_game
def test_fullscreen_and_a_new_size_in_the_middle_of_a_roll(driver, game):
    to_first_prompt(driver, game)
    set_in_motion(driver, until=lambda: driver.director.tray.busy or not TABLES[game].DICE)
    for _ in range(2):
        driver.wait(0.2)
        driver.quick_press(pygame.K_F11)
    driver.resize((1280, 800))
    driver.settle()
    assert driver.app.canvas.size == (1280, 800)
    assert driver.director.table.view == driver.match.view(0)
