"""The one rulebook, and the pages of the docs that are written from it."""

import pygame
import pytest

from build_scripts import rule_pages
from game import api
from game.ui.kit.rulebook import rulebook
from tests.ui.audit import layout_faults, lettering_on_screen
from tests.ui.driver import plan

every_game = pytest.mark.parametrize("game", api.GAMES)


@every_game
def test_the_docs_have_the_same_rules(game):
    written = (rule_pages.FOLDER / f"{game}.md").read_text(encoding="utf-8")
    assert written == rule_pages.page(api.GAMES[game]), "run `dev.py rules`"


@every_game
def test_leafing_through_shows_every_rule_and_chart_soundly_set(driver, game):
    info, book = api.GAMES[game], rulebook(game)
    driver.app.change_settings(large_text=True)
    for key in ("play", "rules", game):
        driver.click(key)
    scene, read = driver.scene, set()
    while not read or (scene.topic, scene.page_number) != (book.topics[0], 0):
        read |= {drawn.words for drawn in lettering_on_screen(driver.app)}
        assert layout_faults(driver.app) == [], scene.topic.title
        driver.press(pygame.K_e)
    rules = [rule for topic in book.contents for rule in (*topic.notes, *topic.rules)]
    rules += [f"House rule. {rule}" for topic in book.topics for rule in topic.house_rules]
    rules += [
        cell for chart in info.charts.values() for row in chart().rows for cell in row if cell
    ]
    assert {rule.replace("*", "") for rule in rules} <= read
    assert info.charts and book.terms


@every_game
def test_it_opens_at_the_topic_in_hand(driver, game):
    driver.start(plan(game), automatic_throws=True)
    topic = driver.scene.table.topic()
    driver.press(pygame.K_F1)
    assert (driver.scene.info.id, driver.scene.topic.id) == (game, topic)
