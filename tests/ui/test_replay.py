"""Watching a match again, through the real window."""

import pygame
import pytest
from pygame import Vector2

from game import api
from game.storage.settings import Speed
from tests.match.matches import new_match, play_on, saved
from tests.ui.hands import KeyboardHands, PadHands

every_table = pytest.mark.parametrize("game", api.GAMES)


def watch(driver, game, home):
    """Opens a short finished match, paused at its start."""
    match = play_on(new_match(game), 16)
    match.concede(1)
    driver.app.go.open_file(saved(match, home))
    driver.click("play")
    driver.drag("timeline", (0, 0))
    return match, driver.scene.player


def shows(driver, match, beats):
    """Whether the table and the log stand just after that many beats."""
    player = driver.scene.player
    viewer = player.screen.viewer
    told = [line.read_by(viewer) for line in match.transcript[: match.lines_after(beats)]]
    return (
        player.screen.shown == beats
        and player.table.view == match.view_after(beats, viewer)
        and list(player.lines)[-5:] == [words for words in told if words][-5:]
    )


@every_table
@pytest.mark.one_case_unless_full
def test_it_plays_to_the_end_without_asking_for_anything(driver, game, home):
    match, player = watch(driver, game, home)
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.click("play")
    driver.wait(match.beats / 10)
    assert shows(driver, match, match.beats)
    assert not player.playing
    assert driver.control("step").refusal == "This is the end."


@every_table
def test_it_steps_both_ways_and_stays_paused(driver, game, home):
    match, _ = watch(driver, game, home)
    assert shows(driver, match, 0)
    for _ in range(4):
        driver.quick_click(driver.pixel("step"))
        driver.wait(0.1)
    driver.wait(4)
    assert shows(driver, match, 4)
    driver.press(pygame.K_2)
    assert shows(driver, match, 3)


@every_table
def test_a_click_or_a_drag_on_the_timeline_scrubs(driver, game, home):
    match, player = watch(driver, game, home)
    bar = driver.control("timeline").rect
    driver.click(Vector2(bar.center))
    assert match.beats / 2 < player.screen.shown < match.beats * 0.8
    assert shows(driver, match, player.screen.shown)
    driver.drag("timeline", bar.midright)
    assert shows(driver, match, match.beats)


@every_table
def test_the_table_can_draw_every_moment_in_any_order(driver, game, home, sample):
    match, player = watch(driver, game, home)
    pictures = set()
    for beats in reversed(range(0, match.beats + 1, sample(9, 1))):
        player.jump(beats)
        assert shows(driver, match, beats)
        pictures.add(hash(driver.pixels()))
        player.step()
        driver.wait(0.2)
    assert len(pictures) == len(range(0, match.beats + 1, sample(9, 1)))


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_it_is_worked_without_a_pointer(driver, plug, device, home):
    match, player = watch(driver, "pits", home)
    hands = KeyboardHands(driver) if device == "keyboard" else PadHands(driver, plug())
    for direction in ("right", "right", "right", "left"):
        hands.step(direction)
    assert shows(driver, match, 2)
    hands.confirm()
    assert player.playing
    hands.back()
    assert driver.at("TitleScene")


def test_each_viewer_sees_only_his_own_cards(driver, home):
    match, player = watch(driver, "pits", home)
    driver.drag("timeline", (1920, 0))
    finders = {}
    for _ in range(4):
        assert shows(driver, match, match.beats)
        finds = {line[:3] for line in player.screen.lines() if " finds " in line}
        finders[player.table.view.seat] = finds
        driver.click("viewer")
    assert finders == {api.OPEN: {"{0}", "{1}"}, 0: {"{0}"}, 1: {"{1}"}, api.PUBLIC: set()}


def test_the_published_turn_is_there_to_watch(driver):
    for key in ("matches", "examples", ("sands", 0)):
        driver.click(key)
    driver.drag("timeline", (1920, 0))
    marcus, titus = driver.scene.table.view.gladiators
    assert (marcus.wounds["right leg"], titus.wounds["left leg"]) == (3, 2)


@every_table
def test_it_can_be_taken_up_at_any_beat(driver, game, home, sample):
    match = play_on(new_match(game), sample(120, 600))
    if not match.outcome:
        match.concede(1)
    driver.app.go.open_file(saved(match, home))
    driver.click("play")
    player = driver.scene.player
    for beat in range(match.beats):
        player.jump(beat)
        player.step()
        player.update(1000)
        assert player.screen.shown == beat + 1
