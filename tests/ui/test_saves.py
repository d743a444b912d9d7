"""Continue, undo, the list of matches, faulty files and crashes, through the real window."""

import errno
import os
from unittest import mock

import pygame
import pytest

from game import api
from game.match.loading import load_match
from game.match.match import Match
from game.match.records import record_of
from game.storage import saves
from game.storage.folders import MAPS
from game.storage.settings import Speed
from game.storage.unfinished import to_continue
from game.ui.launch import run_guarded
from tests.match.matches import changed_game, edit, new_match, play_on, saved
from tests.ui.audit import layout_faults
from tests.ui.driver import plan
from tests.ui.hands import KeyboardHands
from tests.ui.stops.steps import advance

AT_ONCE = {"speed": Speed.INSTANT, "automatic_throws": True}
LONG_NAMES = tuple(letter * 200 for letter in "WMШH")


def in_folder(match):
    file = saves.SaveFile()
    file.write(record_of(match))
    return file.path


def first_step(driver):
    return next(key for key in driver.offered if key[0] == "place" and driver.control(key).enabled)


@pytest.mark.parametrize("game", api.GAMES)
@pytest.mark.one_case_unless_full
def test_continue_is_one_input_after_a_restart_and_asks_the_same(driver, game):
    driver.start(plan(game), **AT_ONCE)
    advance(driver, 7)
    prompt, lines, match = driver.director.prompt, list(driver.director.lines), driver.match
    driver.restart()
    driver.press(pygame.K_RETURN)
    assert driver.match is not match
    assert prompt
    assert (driver.director.prompt, list(driver.director.lines)) == (prompt, lines)


def test_a_decision_is_on_disk_while_the_table_is_still_open(driver):
    driver.start(plan(seed=0), **AT_ONCE)
    driver.click(first_step(driver))
    driver.scene.saver.autosave.wait()
    (path,) = saves.save_paths()
    assert load_match(path).match.decision == driver.match.decision > 0


def test_dice_that_waited_for_a_hand_wait_again_and_land_the_same(driver):
    driver.start(plan())
    waiting = driver.director.tray.waiting
    driver.restart()
    driver.click("continue")
    assert waiting
    assert driver.director.tray.waiting == waiting


def test_continue_hands_the_screen_over_first_with_its_recap(driver):
    driver.start(plan(seats=("human", "human"), seed=0), **AT_ONCE)
    driver.click("take")
    driver.click(first_step(driver))
    driver.click("end_turn")
    cue = driver.director.hot_seat.next_cue()
    driver.restart()
    driver.click("continue")
    assert driver.at("HandOverScene")
    assert (driver.scene.seat_asked, driver.director.table.view.seat) == (1, api.PUBLIC)
    assert driver.director.hot_seat.next_cue() == cue
    assert cue.recap


def test_undo_takes_back_a_whole_walk_and_then_says_why_it_cannot(driver):
    driver.start(plan(seed=0, position={"gladiators": [{"at": "d5"}]}), **AT_ONCE)
    before = driver.director.prompt
    driver.click("walk_only")
    driver.click(("place", before.view.terms.arena.place_named("f5")))
    assert driver.match.decision > 1
    driver.press(pygame.K_z)
    assert (driver.director.prompt, driver.director.table.view) == (before, before.view)
    driver.click("look")
    driver.click("undo")
    assert "revealed something" in driver.app.notice.message
    assert driver.match.decision == 1


def test_undo_is_in_the_same_place_at_every_table(driver):
    places = set()
    for game in api.GAMES:
        driver.start(plan(game, ("human", "human"), play_open=True), **AT_ONCE)
        places.add(tuple(driver.offered[-6:]))
        assert driver.control("undo").refusal == "There is no move to take back."
    assert places == {("undo", "hint", "speed", "chronicle", "rules", "menu")}


def test_with_a_full_disk_the_match_goes_on_and_the_player_is_told(driver):
    driver.app.change_settings(**AT_ONCE)
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with mock.patch.object(os, "fsync", side_effect=full):
        driver.start(plan(seed=0))
        driver.scene.saver.autosave.wait()
        driver.click(first_step(driver))
        assert f"cannot be saved: {full.strerror}" in driver.app.notice.message
        decision = driver.match.decision
        for key in ("menu", "title", "continue"):
            driver.click(key)
        assert driver.match.decision == decision > 0
    driver.app.return_to_title()
    assert load_match(to_continue()).match.decision == decision


def test_a_match_is_renamed_continued_and_deleted_from_the_list(driver):
    path = in_folder(play_on(new_match("pits", seats=("human", "veteran")), 2))
    hands = KeyboardHands(driver)
    for key in ("matches", ("rename", path.name), "title"):
        hands.choose(key)
    driver.type("a/b:c? <img src=x>")
    hands.confirm()
    hands.choose("rename")
    hands.choose(("open", path.name))
    assert (driver.match.title, driver.match.decision) == ("a/b:c? <img src=x>", 2)
    for key in ("menu", "title", "matches", ("delete", path.name), "keep"):
        driver.click(key)
    assert saves.save_paths() == [path]
    for key in (("delete", path.name), "delete", "back"):
        driver.click(key)
    assert not saves.save_paths()
    assert "continue" not in driver.offered


def test_every_match_is_on_some_page(driver):
    names = {in_folder(new_match("sands", seed)).name for seed in range(8)}
    driver.click("matches")
    listed = driver.offered
    driver.click("page")
    assert {key[1] for key in listed + driver.offered if key[0] == "open"} == names


def test_a_dropped_save_is_opened_and_a_dropped_stranger_costs_no_match(driver, home):
    match = play_on(new_match("pits", seats=("human", "veteran")), 2)
    driver.drop(saved(match, home))
    driver.settle()
    driver.drop(MAPS / "tiles/hex.png")
    assert driver.scene.words.startswith("hex.png: it is not text")
    driver.settle()
    driver.click("back")
    assert driver.at("TableScene")
    assert driver.match.steps == match.steps


def test_a_dropped_map_is_judged_and_its_maker_told_where_it_goes(driver, home):
    driver.drop(MAPS / "sands/pillars.tmx")
    assert "a sound arena for The Sands" in driver.scene.words
    assert str(home / "maps") in driver.scene.words


def test_continue_offers_the_valid_part_of_a_damaged_save_and_leaves_the_file(driver):
    path = in_folder(play_on(new_match("pits", seats=("human", "veteran")), 3))
    damaged = edit(path, lambda file: file["steps"][4].update(move="fly")).read_bytes()
    driver.restart()
    driver.click("continue")
    assert driver.scene.words.startswith(f"{path.name}: at step 4, 'fly' is not a legal move.")
    driver.click("recover")
    driver.app.return_to_title()
    assert path.read_bytes() == damaged
    assert load_match(to_continue()).match.decision == 2


def test_a_players_own_arena_is_offered_in_set_up_and_travels_in_the_save(driver, home):
    own = home / "maps" / "капуя.tmx"
    own.parent.mkdir(parents=True)
    own.write_text((MAPS / "pits/colonnade.tmx").read_text().replace("The Colonnade", "Capua"))
    for key in ("play", "pits", ("arena", -1), "begin"):
        driver.click(key)
    own.unlink()
    driver.restart()
    driver.click("continue")
    assert driver.director.table.view.terms.arena.plan.name == "Capua"


def test_an_unexpected_error_saves_the_match_and_says_where_its_log_is(driver, home):
    driver.start(plan(seed=0), **AT_ONCE)
    driver.click(first_step(driver))
    steps = list(driver.match.steps)

    def run():
        if driver.at("TableScene"):
            with changed_game("pits", narrate=lambda *_: 1 / 0):
                driver.click("end_turn")
        driver.app.go.quit()

    with mock.patch.object(driver.app, "run", run):
        run_guarded(driver.app)
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert "Your match is saved" in driver.scene.words
    assert str(log) in driver.scene.words
    assert load_match(to_continue()).match.steps == steps


def test_an_error_that_repeats_ends_the_program_with_the_same_words(driver):
    failing = mock.patch.object(driver.app, "frame", side_effect=ZeroDivisionError)
    with failing, pytest.raises(api.MuneraError, match="The details are in"):
        run_guarded(driver.app)


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.one_case_unless_full
def test_the_screens_fit_with_the_longest_names(driver, large_text, sample):
    def check(*keys):
        for key in keys:
            driver.click(key)
        for size in sample([(1280, 720)], [(1280, 800), (1920, 1080), (1280, 720)]):
            driver.resize(size)
            assert layout_faults(driver.app) == [], (type(driver.scene).__name__, size)

    driver.app.change_settings(large_text=large_text, speed=Speed.INSTANT)
    full_table = plan(seats=("human",) * 4, names=LONG_NAMES, round_limit=12)
    finished, unfinished = in_folder(play_on(Match(full_table))), in_folder(Match(full_table))
    saves.rename(unfinished, LONG_NAMES[0])
    broken = saves.saves_folder() / f"{'W' * 200}.json"
    broken.write_text('{"kind": "munera match", "format": 1, "%s": 1}' % ("W" * 900))
    driver.app.refresh()
    check()
    check("matches")
    check(("open", broken.name))
    check("back", ("rename", unfinished.name))
    check("back", ("delete", unfinished.name))
    check("keep", "examples")
    check("back", ("open", finished.name), "viewer")
    check("result")
    check("chronicle")
    check("back", "title", "matches", ("open", unfinished.name))
    assert driver.at("HandOverScene")
    check("take", "menu")
    check("concede")
