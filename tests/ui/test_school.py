"""The school goes with the player from game to game, and keeps the record."""

import shutil
from pathlib import Path
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.storage import school
from game.storage.settings import Speed
from game.ui.drawing import palette
from tests.ui.audit import words_on_screen
from tests.ui.stops.steps import advance

FIXTURE = Path(__file__).parent.parent / "fixtures" / "school-format-1.json"


def found_school(driver):
    for key in ("school", "recruit", "gladiator_name"):
        driver.click(key)
    driver.type("Mevia <b>")
    driver.press(pygame.K_RETURN)
    for key in ("colours", ("look", -1), "back"):
        driver.click(key)


def test_name_face_and_colours_carry_into_every_game(driver):
    found_school(driver)
    driver.restart()
    for game in api.GAMES:
        driver.app.return_to_title()
        driver.settle()
        for key in ("play", game, "begin"):
            driver.click(key)
        assert driver.match.seats[0].name == "Mevia <b>", game
        ours, theirs = (each.team for each in driver.scene.contestants)
        assert (ours.name, ours.face) == ("blue", palette.FACES[-1])
        assert theirs.name != "blue"


def test_the_hall_of_fame_counts_a_match_and_opens_its_replay(driver, home):
    driver.app.change_settings(speed=Speed.INSTANT)
    for key in ("play", "sands", "begin"):
        driver.click(key)
    advance(driver, 100_000)
    finished = driver.match
    driver.click("picture")
    assert [path.suffix for path in (home / "pictures").iterdir()] == [".png"]
    driver.restart()
    (result,) = driver.app.sitting.school.results
    assert (result.against, result.score) == ("novice", finished.outcome.scores[0])
    for key in ("school", "hall", ("sands", "novice"), ("result", 0)):
        driver.click(key)
    assert driver.at("ReplayScene")
    assert driver.scene.match.steps == finished.steps


@pytest.mark.parametrize(("loser", "scores"), [(0, [0]), (1, [])])
def test_a_seat_left_to_the_computer_earns_no_win_and_escapes_no_loss(driver, loser, scores):
    for key in ("play", "sands", "begin", "menu"):
        driver.click(key)
    driver.match.concede(loser)
    driver.click("stand_in")
    assert [result.score for result in driver.app.sitting.school.results] == scores


def test_a_change_that_could_not_be_saved_goes_with_the_next_and_spares_another_copys(driver):
    with mock.patch.object(school, "write_atomically", side_effect=OSError(28, "Disk full")):
        for key in ("school", "colours"):
            driver.click(key)
    assert "Disk full" in driver.app.notice.message
    school.change_school(lambda stored: replace(stored, name="From another window"))
    for key in ("recruit", "back"):
        driver.click(key)
    stored = school.load_school().school
    assert (stored.name, stored.colours, len(stored.gladiators)) == (
        "From another window",
        "blue",
        1,
    )


def test_a_lesson_that_was_begun_is_remembered(driver):
    driver.click("play")
    driver.click(("lesson", "sands"))
    driver.restart()
    assert driver.app.sitting.school.lessons == ("sands",)


def test_a_school_stored_by_the_first_release_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURE, school.school_file())
    stored, complaint = school.load_school()
    assert (complaint, stored.name, stored.colours) == (None, "Ludus Aemilius", "green")
    assert (stored.champion.name, len(stored.results), stored.lessons) == ("Mevia", 1, ("pits",))


def test_of_a_damaged_file_the_previous_copy_is_used_and_the_file_is_kept(home):
    for name in ("First", "Second"):
        school.change_school(lambda stored, name=name: replace(stored, name=name))
    school.school_file().write_text('{"kind": "munera school", "format": 1, "name": "Sec')
    stored, complaint = school.load_school()
    assert (stored.name, "cut short" in complaint) == ("First", True)
    school.change_school(lambda stored: stored)
    assert [path.read_text()[-3:] for path in home.glob("school-damaged-*")] == ["Sec"]


def test_a_newer_school_is_never_written_over(home):
    home.mkdir()
    school.school_file().write_text(newer := '{"kind": "munera school", "format": 99}')
    with pytest.raises(api.FileError, match="newer Munera"):
        school.change_school(lambda stored: stored)
    assert school.school_file().read_text() == newer


def test_the_gladiators_of_a_campaign_are_in_the_school_and_the_living_can_be_sent_in(driver):
    alumni = tuple(
        school.Alumnus("road", n, name, palette.FACES[n], "thraex", (), 7, 2, 0, 30, fate, "")
        for n, (name, fate) in enumerate([("Gallus", "dead"), ("Rufus", "freed")])
    )
    driver.app.sitting.change_school(lambda _: school.School(alumni=alumni))
    driver.click("school")
    assert {"Freed · won 7", "Dead · won 7", "1 gladiator freed"} <= set(words_on_screen(driver))
    driver.click(("gladiator", 1))
    assert driver.at("HallScene")
    for key in ("back", ("gladiator", 0), "back"):
        driver.click(key)
    assert driver.app.sitting.school.gladiators == (school.Persona("Rufus", palette.FACES[1]),)
