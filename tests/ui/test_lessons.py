"""Every game's lesson: chapters that follow the arrow to a choice of the learner's own."""

import pygame
import pytest

from game import api
from game.match.match import Match
from game.rules.mods.mod import in_force
from game.storage.saves import save_paths
from game.storage.settings import Speed
from game.ui.playback.director import Advice
from game.ui.playback.lesson import lesson
from game.ui.playback.tutor import NOT_YET
from tests.ui.audit import layout_faults
from tests.ui.hands import PadHands
from tests.ui.playing import every_game
from tests.ui.tour import visit

WORDS_A_SECOND = 3
SECONDS_TO_AN_INPUT = 2


def begin(driver, game, speed=Speed.INSTANT):
    driver.app.change_settings(speed=speed)
    driver.app.go.take_lesson(api.GAMES[game])
    driver.settle()


def inputs_at_the_question(game, chapter):
    """Every legal action by itself, and each answer that spells a longer input out."""

    def at_the_question():
        chapter.play_steps(match := Match(chapter.plan(game)))
        assert match.to_act == chapter.learner
        return match

    for answer in chapter.question.answers:
        if "; " in answer.move and "*" not in answer.move:
            match, actions = at_the_question(), []
            for move in answer.move.split("; "):
                actions.append(match.action_named(move))
                match.play(actions[-1])
            yield actions
    yield from ([action] for action in at_the_question().view(chapter.learner).legal_actions())


def choose(driver, game, good):
    tutor, question = driver.director, driver.director.chapter.question
    inputs = inputs_at_the_question(game, tutor.chapter)
    tutor.play(next(actions for actions in inputs if question.answer_to(actions).good == good))
    driver.settle()


def to_the_question(driver):
    while not driver.director.is_asking:
        driver.click(driver.scene.lit())


@every_game
def test_it_is_two_or_three_chapters_with_a_good_and_a_poor_choice_in_each(game):
    assert len(lesson(game).chapters) in (2, 3)
    for chapter in lesson(game).chapters:
        given = set(map(chapter.question.answer_to, inputs_at_the_question(game, chapter)))
        assert {answer.good for answer in given} == {True, False}, chapter.title


@every_game
@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_the_arrow_leads_to_each_choice_and_on_from_it(driver, plug, game, device):
    hands, asked = PadHands(driver, plug()) if device == "pad" else None, 0
    begin(driver, game)
    if hands:
        hands.step("up")
        hands.go_to(driver.scene.lit())
    while driver.at("LessonScene"):
        assert driver.inputs < 120
        if driver.director.is_asking:
            assert driver.scene.lit() is None
            asked += 1
            choose(driver, game, good=True)
            continue
        assert driver.control(driver.scene.lit()).enabled, driver.director.words
        if hands:
            assert driver.app.focus.id == driver.scene.lit(), driver.director.words
            hands.confirm()
        else:
            driver.click(driver.scene.lit())
    assert (asked, save_paths()) == (len(lesson(game).chapters), [])
    driver.click("play")
    assert (driver.at("SetupScene"), driver.scene.info.id) == (True, game)


@every_game
def test_a_poor_choice_is_told_why_and_can_be_made_again_by_hand(driver, game):
    begin(driver, game)
    to_the_question(driver)
    asked = driver.director.prompt
    choose(driver, game, good=False)
    while not driver.director.reading:
        driver.click(driver.scene.lit())
    assert (driver.director.words, driver.scene.lit()) == (driver.director.answer.why, "retry")
    driver.click("retry")
    tutor = driver.director
    assert (tutor.prompt, tutor.is_asking) == (asked, True)
    tutor.advice = Advice(asked.actions[-1], "")
    for _ in range(16):
        if not tutor.answer:
            driver.click(driver.scene.lit())
    assert tutor.answer


@every_game
@pytest.mark.full_only
def test_a_lesson_takes_under_seven_minutes_of_the_games_own_clock(driver, game):
    begin(driver, game, Speed.NORMAL)
    moving = 0
    while driver.at("LessonScene"):
        if driver.director.is_asking:
            choose(driver, game, good=True)
        if driver.director.awaits_person:
            driver.app.frame(0.7)
            driver.inputs += 1
            driver.quick_click(driver.pixel(driver.scene.lit()))
        driver.app.frame(0.1)
        moving += 0.1
    said = (step.say for chapter in lesson(game).chapters for step in chapter.steps)
    words = len(" ".join(said).split())
    assert moving + words / WORDS_A_SECOND + driver.inputs * SECONDS_TO_AN_INPUT < 420


@every_game
def test_nothing_but_the_lit_control_makes_a_move_and_the_lesson_can_be_skipped(driver, game):
    begin(driver, game)
    tutor = driver.director
    while not tutor.prompt:
        driver.click(driver.scene.lit())
    assert [f for f in layout_faults(driver.app) if "overlaps" not in f] == []
    lit, done = driver.scene.lit(), tutor.done
    assert NOT_YET not in [control.refusal for control in driver.scene.controls()]
    others = [c for c in driver.scene.controls() if c.enabled and c.group not in ("shell", "verbs")]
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


@every_game
@pytest.mark.full_only
def test_no_key_of_the_bar_leads_the_learner_astray(driver, game):
    begin(driver, game)
    tutor, tried = driver.director, set()
    while not tutor.is_asking:
        assert driver.inputs < 60
        verbs = [c.id for c in driver.scene.controls() if c.group == "verbs" and c.enabled]
        verb = next((each for each in verbs if each not in tried), None)
        tried.add(verb)
        driver.click(verb or driver.scene.lit())
    tutor.chapter.play_steps(taught := Match(tutor.chapter.plan(game)))
    assert tutor.prompt.view == taught.view(tutor.prompt.seat)


def test_the_lit_move_can_be_made_by_its_key_and_the_way_on_is_beside_the_words(driver):
    begin(driver, "duel")
    tutor = driver.director
    driver.press(pygame.K_1)
    assert tutor.done == 1
    while not tutor.reading:
        driver.click(driver.scene.lit())
    assert driver.scene.table.INSTRUCTION.inflate(0, 300).contains(driver.control("next").rect)


@pytest.mark.full_only
def test_a_lesson_taken_from_the_set_up_leaves_its_mods_aside_and_comes_back(driver):
    visit(driver, "mods")
    driver.app.change_settings(speed=Speed.INSTANT)
    for key in ("back", "lesson"):
        driver.click(key)
    assert not in_force()
    to_the_question(driver)
    for key in ("menu", "leave"):
        driver.click(key)
    assert driver.at("SetupScene") and [mod.name for mod in in_force()] == ["The Eques"]
