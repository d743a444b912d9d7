"""What has been earned survives a closed window, a full disk and a second running copy."""

import errno
import os
import shutil
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.match.loading import load_match
from game.storage import record_format, saves, school
from game.storage.kept_file import previous_copy
from game.storage.school import Persona
from game.storage.settings import Speed, change_settings, load_settings
from game.storage.unfinished import to_continue
from game.ui.input.intents import Command
from tests.match.matches import play_on
from tests.ui.driver import plan
from tests.ui.playing import every_game
from tests.ui.stops.steps import advance, at_camp


def full_disk():
    error = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    return mock.patch.object(os, "fsync", side_effect=error)


def begin(driver, game):
    for key in ("play", game, "begin"):
        driver.click(key)


def close_the_window(driver):
    driver.post(pygame.QUIT)
    driver.wait(0.1)


@every_game
@pytest.mark.one_case_unless_full
def test_a_result_counts_once_though_the_window_closes_before_it_is_shown(driver, game):
    begin(driver, game)
    play_on(driver.match)
    driver.restart()
    assert len(driver.app.sitting.school.results) == 1
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    driver.click("continue")
    assert driver.at("ResultScene")
    assert len(school.load_school().school.results) == 1


def test_taking_the_seat_back_at_the_end_does_not_count_the_computers_win(driver):
    begin(driver, "sands")
    match = driver.match
    match.set_level(0, "veteran")
    play_on(match, 6)
    match.concede(1)
    match.set_level(0, "human")
    driver.restart()
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    driver.click("continue")
    assert driver.match.outcome.scores[0] == 1
    assert school.load_school().school.results == ()


def test_recruiting_keeps_another_copys_recruits(driver):
    driver.click("school")
    school.change_school(lambda stored: replace(stored, gladiators=(Persona("Other", "afer"),)))
    for key in ("recruit", "recruit", "back"):
        driver.click(key)
    names = [each.name for each in school.load_school().school.gladiators]
    assert (len(names), "Other" in names) == (3, True)


def test_rebinding_keeps_another_copys_keys(driver):
    change_settings(load_settings().settings, {"keys": {"hint": "j"}})
    for key in ("settings", "controls", (Command.UNDO, False)):
        driver.click(key)
    driver.press(pygame.K_u)
    assert load_settings().settings.keys == {"hint": "j", "undo": "u"}


def test_quitting_tries_the_school_again(driver):
    with full_disk():
        for key in ("school", "recruit", "back"):
            driver.click(key)
    driver.click("quit")
    assert not driver.app.running
    assert len(school.load_school().school.gladiators) == 1


@pytest.mark.parametrize("leave", [close_the_window, lambda driver: driver.begin(plan("duel"))])
def test_nothing_unsaved_is_left_without_asking(driver, leave):
    with full_disk():
        driver.start(plan("sands"))
        advance(driver, 3)
        unsaved = driver.match
        for answer in ("back", "retry"):
            leave(driver)
            driver.settle()
            assert os.strerror(errno.ENOSPC) in driver.scene.words
            driver.click(answer)
        assert (driver.at("UnsavedScene"), driver.app.running) == (True, True)
    driver.click("retry")
    assert not driver.app.running or driver.match is not unsaved
    assert unsaved.steps in [load_match(path).match.steps for path in saves.save_paths()]


def test_the_player_may_leave_unsaved_all_the_same(driver):
    with full_disk():
        driver.start(plan("sands"))
        close_the_window(driver)
        driver.settle()
        driver.click("lose")
    assert not driver.app.running


def test_continue_opens_the_last_match_after_the_folder_is_copied(driver, home, monkeypatch):
    paths = []
    for seed in range(3):
        driver.start(plan("duel", seed=seed))
        driver.scene.saver.save_now()
        paths.append(driver.scene.saver.path)
    driver.restart()
    copy = shutil.copytree(home, home.with_name("copy"))
    for age, path in enumerate(paths):
        os.utime(copy / "saves" / path.name, (0, 1_000_000 - age * 100))
    monkeypatch.setenv("MUNERA_HOME", str(copy))
    assert to_continue().name == paths[-1].name


def test_the_title_reads_no_finished_match(driver):
    driver.start(plan("duel"))
    advance(driver, 100_000)
    with mock.patch.object(record_format, "decode_heading") as read:
        driver.restart()
    assert ("continue" in driver.offered, read.called) == (False, False)


def test_the_previous_copy_of_an_unfinished_match_leads_to_the_match_itself(driver):
    driver.start(plan("pits"), speed=Speed.INSTANT)
    advance(driver, 6)
    path, steps = driver.scene.saver.path, driver.match.steps
    driver.restart()
    assert previous_copy(path).is_file()
    driver.drop(previous_copy(path))
    assert (driver.scene.saver.path, driver.match.steps) == (path, steps)
    assert driver.match.view(api.PUBLIC).outcome is None


def test_continue_tells_of_a_damaged_series_once_and_then_leads_to_what_is_sound(driver):
    driver.start(plan("duel"))
    driver.app.return_to_title()
    path = at_camp(driver, "festival").file.path
    driver.restart()
    path.write_bytes(path.read_bytes()[:200])
    for key in ("continue", "back", "continue"):
        driver.click(key)
    assert driver.match.info.id == "duel"
