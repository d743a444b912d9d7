"""Gamepads, through real SDL virtual pads."""

import random

import pygame
import pytest

from game.storage.settings import Speed, load_settings
from game.ui.drawing import palette
from game.ui.input.intents import Command
from tests.ui.driver import plan
from tests.ui.hands import PadHands
from tests.ui.virtual_pad import NINTENDO, SONY, XBOX

DUEL = {"gladiators": [{"at": "d4", "worn": ["AD"]}, {"at": "e4", "worn": ["AC"]}]}


def test_the_d_pad_and_the_stick_move_the_focus_one_step(driver, plug):
    pad, (first, second, *_) = plug(), driver.offered
    pad.tap("dpad_down")
    assert driver.app.focus.id == second
    pad.tilt(lefty=-1)
    pad.tilt(lefty=0)
    assert driver.app.focus.id == first


def test_a_held_stick_repeats_after_a_pause(driver, plug):
    pad, keys = plug(), driver.offered
    pad.tilt(lefty=1)
    driver.wait(0.3)
    assert driver.app.focus.id == keys[1]
    driver.wait(1.5)
    assert driver.app.focus.id == "settings"


def test_noise_and_resting_triggers_do_nothing_and_draw_nothing(driver, plug):
    pad, rng = plug(), random.Random(0)
    driver.wait(1)
    before = (driver.app.focus.id, driver.app.settings, driver.pixels())
    for _ in range(100):
        axes = ("leftx", "lefty", "rightx", "righty")
        pad.tilt(**{axis: rng.uniform(-0.2, 0.2) for axis in axes}, triggerright=rng.uniform(-1, 0))
        assert not driver.app.frame(0.05)
    assert driver.app.devices.pad is None
    assert (driver.app.focus.id, driver.app.settings, driver.pixels()) == before


def test_a_slanted_flick_is_one_step_along_its_main_axis(driver, plug):
    pad = plug()
    driver.start(plan(position=DUEL), automatic_throws=True)
    arena = driver.director.table.view.terms.arena
    PadHands(driver, pad).go_to(("place", arena.place_named("d4")))
    for across, down in ((0.2, 0.1), (0.6, 0.45), (0.7, 0.75), (0.3, 0.4), (0, 0)):
        pad.tilt(leftx=across, lefty=down)
    assert driver.app.focus.id == ("place", arena.place_named("e4"))


def test_a_pad_announced_twice_counts_once(driver, plug):
    pad, keys = plug(), driver.offered
    driver.post(pygame.CONTROLLERDEVICEADDED, device_index=pad.index)
    driver.wait(0.1)
    pad.tap("dpad_down")
    assert len(list(driver.app.devices.pads)) == 1
    assert driver.app.focus.id == keys[1]


def test_a_trigger_counts_once_for_each_pull(driver, plug):
    pad = plug()
    driver.start(plan())
    for value in (0.7, 0.4, 0.9, 0.3, 1, -1):
        pad.tilt(triggerright=value)
        driver.wait(0.3)
    assert driver.app.settings.speed is Speed.FAST


def test_holding_shakes_the_dice_and_letting_go_throws_them(driver, plug):
    pad = plug()
    driver.start(plan())
    tray = driver.director.tray
    pad.set("a", True)
    shaken = driver.pixels()
    driver.wait(1)
    assert tray.held
    assert driver.pixels() != shaken
    pad.set("a", False)
    driver.settle()
    assert tray.faces == [driver.director.table.view.roll]


def test_the_shoulders_go_round_targets_and_panels(driver, plug):
    pad = plug()
    driver.start(plan(position=DUEL), automatic_throws=True)
    visited = []
    for _ in range(8):
        pad.tap("rightshoulder")
        visited.append(driver.app.focus.id)
    rival = driver.director.table.view.gladiators[1].place
    assert ("place", rival) in visited
    groups = {driver.control(key).group for key in visited}
    assert groups == {
        control.group for control in driver.scene.controls() if not control.pointer_only
    }
    pad.tap("leftshoulder")
    assert driver.app.focus.id == visited[-2]


def test_the_shoulders_step_a_setting_both_ways(driver, plug):
    pad = plug()
    driver.click("settings")
    pad.tap("dpad_down")
    PadHands(driver, pad).go_to("music_volume")
    before = driver.app.settings.music_volume
    pad.press("leftshoulder")
    assert driver.app.settings.music_volume == before - 10
    pad.press("rightshoulder")
    assert (driver.app.settings.music_volume, driver.app.focus.id) == (before, "music_volume")


def test_a_focused_button_has_a_ring_that_a_primary_one_lacks(driver, plug):
    def is_ringed(key):
        rect, canvas = driver.control(key).rect, driver.app.canvas
        return canvas.surface.get_at(canvas.to_pixels((rect.left - 2, rect.centery))) == gold

    pad, gold = plug(), pygame.Color(palette.GOLD)
    pad.press("dpad_down")
    driver.app.draw()
    assert [key for key in driver.offered if is_ringed(key)] == [driver.app.focus.id] == ["play"]


def test_a_tip_waits_for_a_pointer_that_a_new_screen_came_under_to_move(driver):
    driver.click("play")
    driver.hover("festival")
    pointed_at = driver.pixels()
    driver.press(pygame.K_ESCAPE)
    driver.app.focus.by_pointer = True
    driver.control("play").activate()
    driver.settle()
    assert (driver.app.focus.hovered, driver.pixels() == pointed_at) == ("festival", False)
    for key in ("back", "festival"):
        driver.hover(key)
    assert driver.pixels() == pointed_at


def test_inspect_shows_what_hovering_would(driver, plug):
    pad = plug()
    driver.start(plan(position=DUEL), automatic_throws=True, reduced_motion=True)
    slot = driver.control(("slot", 1)).rect
    below = driver.app.canvas.area(slot.move(0, slot.height + 16).inflate(100, -60))

    def tip():
        driver.app.draw()
        return pygame.image.tobytes(driver.app.canvas.surface.subsurface(below), "RGB")

    driver.hover(("slot", 1))
    hovered = tip()
    pad.tap("dpad_down")
    PadHands(driver, pad).go_to(("slot", 1))
    assert tip() != hovered
    pad.press("y")
    assert tip() == hovered


@pytest.mark.parametrize(
    ("vendor", "labels"),
    [(XBOX, ["A", "RB", "LT"]), (SONY, ["Cross", "R1", "L2"]), (NINTENDO, ["A", "R", "ZL"])],
)
def test_prompts_follow_the_device_last_used(driver, plug, vendor, labels):
    def shown():
        return [driver.app.devices.label(c) for c in (Command.CONFIRM, Command.NEXT, Command.UNDO)]

    plug(vendor).tap("dpad_down")
    assert shown() == labels
    driver.quick_press(pygame.K_UP)
    assert shown() == ["Enter", "E", "Z"]


def test_a_name_is_typed_on_the_screen(driver, plug):
    hands = PadHands(driver, plug())
    for key in ("play", "pits", ("name", 0), "clear", "a", "d", "x", "erase", "a", "done"):
        hands.choose(key)
    assert driver.app.focus.id == ("name", 0)
    hands.choose("begin")
    assert driver.match.seats[0].name == "Ada"


def claim_seats(driver, pads):
    driver.start(plan(seats=("human", "human"), play_open=True))
    pads[0].press("start")
    PadHands(driver, pads[0]).choose("pads")
    for seat, pad in enumerate(pads):
        PadHands(driver, pad).choose(("claim", seat))
    pads[0].press("b")
    pads[0].press("b")


def test_only_the_pad_that_claimed_a_seat_answers_for_it(driver, plug):
    first, second = plug(), plug(SONY)
    claim_seats(driver, [first, second])
    second.press("a")
    assert driver.director.tray.waiting
    assert "Another gamepad" in driver.app.notice.message
    first.press("a")
    assert driver.director.prompt


def test_an_unclaimed_seat_takes_any_pad(driver, plug):
    plug()
    driver.start(plan(seats=("human", "human"), play_open=True))
    plug().press("a")
    assert driver.director.prompt


def test_a_pad_that_drops_pauses_the_match_and_gets_its_seat_back(driver, plug):
    first, second = plug(), plug(SONY)
    claim_seats(driver, [first, second])
    first.tap("a")
    first.unplug()
    second.unplug()
    driver.wait(3)
    assert driver.at("PadLostScene")
    assert driver.director.tray.busy
    second.plug_in()
    first.plug_in()
    driver.settle()
    assert driver.director.prompt
    seats = {pad.id: pad.seat for pad in driver.app.devices.pads}
    assert seats == {first.id: 0, second.id: 1}


def test_a_pad_that_nobody_used_can_go_without_a_pause(driver, plug):
    driver.start(plan())
    plug().unplug()
    assert driver.at("TableScene")


@pytest.mark.parametrize("rumble", [True, False])
def test_a_hit_rumbles_unless_switched_off(driver, plug, rumble):
    pad = plug()
    driver.start(plan(position=DUEL), automatic_throws=True, rumble=rumble)
    hands = PadHands(driver, pad)
    for key in ("attack", ("aim", 2)):
        hands.choose(key)
    assert any("on bare skin" in line for line in driver.director.lines)
    assert any(low for low, _ in pad.rumbles) == rumble


def open_controls(driver):
    driver.click("settings")
    driver.click("controls")


def test_a_key_is_rebound_remembered_and_reset(driver):
    open_controls(driver)
    driver.click((Command.BACK, False))
    driver.press(pygame.K_BACKSPACE)
    assert load_settings().settings.keys == {"back": "backspace"}
    driver.press(pygame.K_ESCAPE)
    assert driver.at("RebindingScene")
    driver.press(pygame.K_BACKSPACE)
    assert driver.at("SettingsScene")
    driver.click("controls")
    driver.click("reset")
    assert load_settings().settings.keys == {}
    driver.press(pygame.K_ESCAPE)
    assert driver.at("SettingsScene")


def test_a_conflict_is_shown_and_the_two_commands_trade_buttons(driver, plug):
    pad = plug()
    open_controls(driver)
    PadHands(driver, pad).choose((Command.CONFIRM, True))
    pad.press("b")
    assert "Conflict: Back had it, and now has A" in driver.scene.message
    assert load_settings().settings.buttons == {"confirm": "b", "back": "a"}
    pad.press("a")
    assert driver.at("SettingsScene")


def test_confirm_is_never_left_without_a_button(driver, plug):
    pad = plug()
    open_controls(driver)
    PadHands(driver, pad).choose((Command.VERB_2, True))
    pad.press("a")
    assert "Conflict: Confirm has that button" in driver.scene.message
    assert driver.app.settings.buttons == {}


def test_waiting_keeps_the_old_key(driver):
    open_controls(driver)
    driver.click((Command.BACK, False))
    driver.wait(6)
    driver.press(pygame.K_ESCAPE)
    assert driver.at("SettingsScene")
    assert driver.app.settings.keys == {}
