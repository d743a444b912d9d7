"""The one rulebook, and the pages of the docs that are written from it."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from build_scripts import rule_pages
from game import api
from game.ui.kit.rulebook import rulebook
from game.ui.scenes.menus.pages import Block, paginate
from tests.ui.audit import faults_in, lettering_on_screen
from tests.ui.driver import plan

every_game = pytest.mark.parametrize("game", api.GAMES)


@every_game
def test_the_docs_have_the_same_rules(game):
    written = (rule_pages.FOLDER / f"{game}.md").read_text(encoding="utf-8")
    assert written == rule_pages.page(api.GAMES[game]), "run `dev.py rules`"


@every_game
@pytest.mark.one_case_unless_full
def test_leafing_through_shows_every_rule_and_chart_soundly_set(driver, game):
    info, book = api.GAMES[game], rulebook(game)
    driver.app.change_settings(large_text=True)
    for key in ("play", "rules", game):
        driver.click(key)
    scene, read = driver.scene, set()
    while not read or (scene.topic, scene.page_number) != (book.topics[0], 0):
        lettering = lettering_on_screen(driver.app)
        read |= {drawn.words for drawn in lettering}
        assert faults_in(lettering, driver.app) == [], scene.topic.title
        driver.press(pygame.K_e)
    rules = [rule for topic in book.contents for rule in (*topic.notes, *topic.rules)]
    rules += [f"House rule. {rule}" for topic in book.topics for rule in topic.all_house_rules]
    rules += [
        cell for chart in info.charts.values() for row in chart().rows for cell in row if cell
    ]
    assert {rule.replace("*", "") for rule in rules} <= read
    assert info.charts and book.terms


@every_game
@pytest.mark.one_case_unless_full
def test_it_opens_at_the_topic_in_hand(driver, game):
    driver.start(plan(game), automatic_throws=True)
    topic = driver.scene.table.topic()
    driver.press(pygame.K_F1)
    assert (driver.scene.chapter.id, driver.scene.topic.id) == (game, topic)


@given(st.integers(0, 8), st.integers(2, 20))
def test_no_page_has_a_lone_row_of_a_chart(paragraphs, rows):
    heading = Block(90, print)
    blocks = [Block(70, print)] * paragraphs + [Block(50, print, heading)] * rows
    pages = paginate(blocks, 586)
    assert [block for page in pages for block in page if block is not heading] == blocks
    assert all(sum(block.height for block in page) <= 586 for page in pages)
    assert 1 not in [sum(block.heading is heading for block in page) for page in pages]


@every_game
def test_each_chapter_has_a_worked_example(game):
    (example,) = (topic for topic in rulebook(game).topics if topic.id == "example")
    assert example.notes
