"""Every game's lesson, played to its end by following the arrow."""

import pygame
import pytest

from game import api
from game.storage.saves import save_paths
from game.storage.settings import Speed
from game.ui.playback.lesson import lesson
from game.ui.playback.tutor import NOT_YET
from tests.ui.audit import layout_faults
from tests.ui.hands import PadHands

every_game = pytest.mark.parametrize("game", api.GAMES)

WORDS_A_SECOND = 3
SECONDS_TO_AN_INPUT = 2


def begin(driver, game, speed=Speed.INSTANT):
    driver.app.change_settings(speed=speed)
    driver.app.go.take_lesson(api.GAMES[game])
    driver.settle()
    return driver.director


@every_game
@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_following_the_arrow_wins_the_lesson(driver, plug, game, device):
    hands = PadHands(driver, plug()) if device == "pad" else None
    tutor = begin(driver, game)
    if hands:
        hands.step("up")
        hands.go_to(driver.scene.lit())
    while driver.at("LessonScene"):
        assert driver.inputs < 80
        assert driver.control(driver.scene.lit()).enabled, tutor.words
        if hands:
            assert driver.app.focus.id == driver.scene.lit(), tutor.words
            hands.confirm()
        else:
            driver.click(driver.scene.lit())
    assert tutor.done == len(lesson(game).steps)
    assert tutor.match.outcome.scores[lesson(game).learner] == 1
    assert save_paths() == []
    driver.click("play")
    assert (driver.at("SetupScene"), driver.scene.info.id) == (True, game)


@every_game
def test_a_lesson_takes_under_five_minutes_of_the_games_own_clock(driver, game, sample):
    if sample(True, False):
        pytest.skip("only under --full")
    tutor, moving = begin(driver, game, Speed.NORMAL), 0
    while driver.at("LessonScene"):
        if tutor.awaits_person:
            driver.app.frame(0.7)
            driver.inputs += 1
            driver.quick_click(driver.pixel(driver.scene.lit()))
        driver.app.frame(0.1)
        moving += 0.1
    words = sum(len(step.say.split()) for step in lesson(game).steps)
    assert moving + words / WORDS_A_SECOND + driver.inputs * SECONDS_TO_AN_INPUT < 300


@every_game
def test_nothing_but_the_lit_control_makes_a_move_and_the_lesson_can_be_skipped(driver, game):
    tutor = begin(driver, game)
    while not tutor.prompt:
        driver.click(driver.scene.lit())
    assert [f for f in layout_faults(driver.app) if "overlaps" not in f] == []
    lit, done = driver.scene.lit(), tutor.done
    others = [c for c in driver.scene.controls() if c.enabled and c.group != "shell"]
    for control in (c for c in others if c.id not in (lit, "log") and not c.drop):
        driver.app.notice.show("")
        control.activate()
        assert (driver.app.notice.message, driver.scene.lit()) == (NOT_YET, lit)
    assert {c.id for c in others if c.drop} <= {lit}
    tutor.play([next(a for a in tutor.prompt.actions if a != tutor.advice.action)])
    assert (tutor.done, bool(tutor.prompt)) == (done, True)
    driver.press(pygame.K_p)
    driver.click("leave")
    assert driver.at("SetupScene")


def test_a_lesson_leaves_the_tips_alone_and_ends_where_the_next_can_be_chosen(driver):
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.click("play")
    driver.click(("lesson", "duel"))
    while driver.at("LessonScene"):
        assert NOT_YET not in [control.refusal for control in driver.scene.controls()]
        driver.click(driver.scene.lit())
    driver.click("games")
    assert driver.at("ChoiceScene")
