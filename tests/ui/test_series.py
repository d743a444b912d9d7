"""A series in the window: set up, fought, left, and taken up again."""

import pygame
import pytest

from game.match.campaign import stored_campaigns
from game.match.transcript import transcript
from game.storage.school import Persona, School
from game.storage.settings import Speed
from tests.ui.stops.steps import advance


@pytest.fixture
def festival(driver):
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    for key in ("play", "festival", "begin"):
        driver.click(key)
    assert driver.at("FestivalCamp")


def test_a_whole_festival_ends_in_the_victors_mosaic(driver, festival, home):
    days = len(driver.scene.series.programme)
    for _ in range(days):
        driver.click("fight")
        (ours,) = driver.match.people
        colours = [each.team.name for each in driver.scene.contestants]
        assert (colours[ours], colours[1 - ours]) == ("red", "blue")
        for key in ("menu", "concede", "concede", "onward"):
            driver.click(key)
    assert driver.scene.series.outcome.scores == (0, 1)
    driver.click("picture")
    (picture,) = (home / "pictures").iterdir()
    assert pygame.image.load(picture).size == driver.app.canvas.size
    assert len(driver.app.sitting.school.results) == days
    driver.click("title")
    assert "continue" not in driver.offered


def test_the_schools_own_gladiator_can_be_kept_back_for_a_later_day(driver):
    driver.app.sitting.change_school(lambda _: School(gladiators=(Persona("Livia", "nubia"),)))
    fought = []
    for key in ("play", "festival", "begin"):
        driver.click(key)
    for place in (3, 3):
        for key in (("fighter", 0), ("send", place), "fight"):
            driver.click(key)
        (ours,) = (driver.scene.contestants[seat] for seat in driver.match.people)
        fought.append((ours.name, ours.team.face))
        for key in ("menu", "concede", "concede", "onward"):
            driver.click(key)
    assert fought == [("Verus", "senex"), ("Livia", "nubia")]


def test_continue_returns_within_a_day_and_between_days(driver, festival):
    driver.click("fight")
    advance(driver, 5)
    snapshot = driver.match.snapshot
    driver.restart()
    driver.click("continue")
    assert driver.match.snapshot == snapshot
    advance(driver, 100_000)
    driver.restart()
    driver.click("continue")
    assert (driver.at("FestivalCamp"), driver.scene.campaign.played) == (True, 1)


def test_a_result_that_never_reached_the_series_is_taken_in_once(driver, festival):
    driver.click("fight")
    path = driver.app.sitting.campaign.file.path
    before = path.read_bytes()
    advance(driver, 100_000)
    path.write_bytes(before)
    driver.restart()
    for key in ("continue", "onward"):
        driver.click(key)
    assert (driver.scene.campaign.played, len(driver.app.sitting.school.results)) == (1, 1)


@pytest.mark.parametrize(("day", "same"), [(0, False), (1, True)], ids=["cards", "dice"])
def test_a_deleted_match_is_fought_with_the_same_dice_but_a_new_deal(driver, festival, day, same):
    for key in ("fight", "menu", "concede", "concede", "onward") * day + ("fight",):
        driver.click(key)
    steps, path = driver.match.steps[:2], driver.scene.saver.path
    driver.restart()
    path.unlink()
    driver.app.refresh()
    for key in ("continue", "fight"):
        driver.click(key)
    assert (driver.match.steps[:2] == steps) == same


def test_the_transcript_of_a_day_gives_no_seed_away(driver, festival):
    for key in ("fight", "menu", "concede", "concede"):
        driver.click(key)
    lines = list(transcript(driver.match))
    assert "Decided by" in " ".join(lines)
    assert [line for line in lines if "Seed" in line or str(driver.match.plan.seed) in line] == []


def test_a_damaged_series_offers_its_previous_copy(driver, festival):
    driver.click("fight")
    path = driver.app.sitting.campaign.file.path
    driver.restart()
    path.write_bytes(damaged := path.read_bytes()[:200])
    for key in ("play", "festival", ("open", path.name)):
        driver.click(key)
    assert "cut short" in driver.scene.words
    driver.click("recover")
    assert driver.at("FestivalCamp")
    assert (path.read_bytes(), len(list(stored_campaigns()))) == (damaged, 1)


@pytest.mark.full_only
def test_a_festival_offers_the_lesson_of_the_day_and_comes_back_from_it(driver, festival):
    driver.click("lesson")
    assert driver.match.info.id == "pits"
    for key in ("menu", "leave"):
        driver.click(key)
    assert driver.at("FestivalCamp")
