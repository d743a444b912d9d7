"""Hints and preselected answers, at every table."""

import itertools
import statistics

import pygame
import pytest

from build_scripts.preselection import preselected_in
from game import api
from game.storage.settings import Speed
from game.ui.kit.rulebook import rulebook
from tests.ui.driver import plan, quick_form

every_game = pytest.mark.parametrize("game", api.GAMES)


@every_game
def test_a_hint_is_the_champions_choice_and_its_arrow_leads_to_it(driver, game, sample):
    for seed in range(sample(1, 6)):
        options = quick_form(game)
        driver.start(plan(game, seed=seed, **options), speed=Speed.INSTANT, automatic_throws=True)
        match, champion = driver.match, api.make_bot(game, "champion", seed * 2)
        for _ in range(sample(25, 300)):
            if not driver.at("TableScene"):
                break
            assert driver.scene.table.topic() in [t.id for t in rulebook(game).topics]
            steps, view = len(match.steps), match.view(0)
            advice = driver.hint()
            assert advice.action == champion.choose(view)
            assert advice.words.rstrip("*").endswith(".")
            assert len(match.steps) == steps
            for _ in range(16):
                if len(match.steps) == steps:
                    driver.click(driver.scene.lit())
            assert [step.move for step in match.steps[steps:][:1]] == [str(advice.action)]


@every_game
@pytest.mark.one_case_unless_full
def test_a_hint_changes_no_die_to_come(driver, game):
    def played(hinted):
        driver.start(plan(game), speed=Speed.INSTANT, automatic_throws=True)
        bot = api.make_bot(game, "novice")
        for _ in range(4):
            if hinted:
                driver.hint()
            driver.director.play([bot.choose(driver.match.view(0))])
            driver.settle()
        return driver.match.steps

    assert played(hinted=True) == played(hinted=False)


@every_game
def test_confirm_alone_mostly_gives_an_answer_close_to_the_best(driver, game, sample):
    prompts = (
        each for seed in itertools.count() for each in preselected_in(driver.app, game, seed, 0.2)
    )
    close = [each.loss <= 0.03 for each in itertools.islice(prompts, sample(15, 150))]
    assert statistics.mean(close) >= sample(0.7, 0.85)


def test_a_hint_that_comes_after_the_move_is_dropped(driver):
    driver.start(plan("pits"), speed=Speed.INSTANT, automatic_throws=True)
    driver.quick_press(pygame.K_h)
    driver.director.play([driver.director.prompt.actions[0]])
    driver.settle()
    driver.wait(2)
    assert driver.director.advice is None
