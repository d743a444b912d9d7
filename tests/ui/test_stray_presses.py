"""Only a press made after a screen was drawn can answer it, and it counts once."""

import pygame
import pytest

from game import api
from game.storage.settings import Speed
from game.ui.input.controls import Control
from game.ui.scenes.match.table import TableScene
from tests.ui.driver import plan
from tests.ui.hands import PadHands
from tests.ui.playing import every_game, next_key, secret_games, to_first_prompt


@every_game
@pytest.mark.parametrize("device", ["mouse", "keyboard"])
@pytest.mark.one_case_unless_full
def test_a_press_made_while_a_table_loads_answers_nothing(driver, game, device, monkeypatch):
    to_first_prompt(driver, game)
    spot, steps = driver.pixel(next_key(driver)), list(driver.match.steps)
    driver.restart()
    opened = TableScene.__init__

    def slowly(*arguments):
        opened(*arguments)
        driver.app.now += 1.5
        if device == "mouse":
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                driver.post(kind, pos=spot, button=pygame.BUTTON_LEFT)
        else:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                driver.post(kind, key=pygame.K_RETURN, mod=0, unicode="")

    monkeypatch.setattr(TableScene, "__init__", slowly)
    driver.click("continue")
    assert driver.match.steps == steps


@secret_games
def test_tapping_to_skip_never_lifts_a_hand_over(driver, game):
    driver.app.change_settings(automatic_throws=True)
    driver.begin(plan(game, ("human", "human")))
    tapped_at_it = 0
    for _ in range(200):
        tapped_at_it += driver.at("HandOverScene")
        driver.quick_press(pygame.K_RETURN)
        driver.wait(0.2)
        if tapped_at_it:
            assert driver.at("HandOverScene")
        if tapped_at_it == 12:
            break
    driver.wait(0.7)
    driver.press(pygame.K_RETURN)
    assert (tapped_at_it, driver.at("TableScene")) == (12, True)


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
def test_a_chord_plays_no_move_and_alt_enter_goes_full_screen(driver, mod):
    to_first_prompt(driver, "pits")
    steps, speed = list(driver.match.steps), driver.app.settings.speed
    for key in (pygame.K_RETURN, pygame.K_1, pygame.K_f, pygame.K_TAB, pygame.K_p):
        driver.quick_press(key, mod=mod)
        driver.settle()
    assert driver.at("TableScene")
    assert (driver.match.steps, driver.app.settings.speed) == (steps, speed)
    assert driver.app.settings.fullscreen == (mod == pygame.KMOD_LALT)


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_the_usual_chord_undoes(driver, mod):
    to_first_prompt(driver, "pits", position={"gladiators": [{"at": "d5"}]})
    before = driver.director.prompt
    driver.director.play([next(a for a in before.actions if str(a).startswith("move"))])
    driver.settle()
    assert driver.director.prompt != before
    driver.quick_press(pygame.K_z, mod=mod)
    driver.settle()
    assert driver.director.prompt == before


@pytest.mark.parametrize("a_frame_apart", [False, True])
def test_a_pad_that_the_system_offers_twice_counts_once(driver, plug, a_frame_apart):
    twins = plug(), plug()

    def tap(button):
        for down in (True, False):
            twins[0].set(button, down, then_frame=a_frame_apart)
            twins[1].set(button, down)
        driver.settle()

    tap("dpad_down")
    assert driver.app.focus.id == driver.offered[1]
    for key in ("play", "pits", ("name", 0), "clear"):
        PadHands(driver, twins[0]).choose(key)
    PadHands(driver, twins[0]).go_to("a")
    driver.settle()
    tap("a")
    assert driver.scene.words == "A"


def test_a_rivals_press_at_the_same_moment_does_not_silence_the_seat_that_is_asked(driver, plug):
    rival, asked = plug(), plug()
    driver.start(plan(seats=("human", "human"), play_open=True), speed=Speed.INSTANT)
    pads = driver.app.devices.pads
    pads.claim(0, pads.get(asked.id))
    pads.claim(1, pads.get(rival.id))
    for down in (True, False):
        rival.set("a", down, then_frame=False)
        asked.set("a", down)
    driver.settle()
    assert driver.director.prompt


@pytest.mark.parametrize(("after", "played"), [(0.3, []), (0.7, ["new"])])
def test_what_comes_under_a_pointer_that_has_just_clicked_waits_to_be_read(
    driver, monkeypatch, after, played
):
    to_first_prompt(driver, "duel")
    spot, clicked = pygame.FRect(800, 400, 200, 100), []
    offered = [Control("old", spot, lambda: None)]
    monkeypatch.setattr(driver.scene, "controls", lambda: offered)
    driver.click("old")
    offered[0] = Control("new", spot, lambda: clicked.append("new"))
    driver.director.cover()
    driver.app.frame(0)
    driver.app.frame(after)
    driver.quick_click(driver.pixel("new"))
    assert clicked == played


def test_tapping_to_skip_plays_no_move_of_a_lesson(driver):
    driver.app.go.take_lesson(api.GAMES["pits"])
    for _ in range(30):
        driver.quick_press(pygame.K_RETURN)
        driver.wait(0.2)
    assert driver.director.done == 0
