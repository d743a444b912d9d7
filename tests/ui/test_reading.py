"""What stays on the screen, and what goes, at every table."""

import pygame

from game.match.review.story import story_of
from game.storage.settings import Speed
from game.ui.drawing import text
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.playing import brief, every_game, set_in_motion, to_first_prompt
from tests.ui.stops.steps import advance


@every_game
def test_the_question_stays_whatever_the_pointer_rests_on(driver, game):
    to_first_prompt(driver, game)
    for control in [c for c in driver.scene.controls() if c.headline][:2] or [None]:
        driver.hover(control.id if control else pygame.Vector2(0, 0))
        name = driver.scene.contestants[0].name
        assert any(words.startswith(f"{name}: ") for words in words_on_screen(driver))


@every_game
def test_no_ring_stays_on_the_table_while_it_moves(driver, game):
    to_first_prompt(driver, game)
    set_in_motion(driver)
    driver.quick_press(pygame.K_UP)
    assert driver.director.awaits_person or driver.control(driver.app.focus.id).group in (
        "verbs",
        "shell",
    )


def test_a_notice_goes_with_its_scene_unless_it_is_of_a_file(driver):
    driver.start(plan())
    driver.click("undo")
    assert driver.app.notice.message
    driver.click("menu")
    assert not driver.app.notice.message
    driver.app.complain("The disk is full.")
    driver.click("resume")
    assert driver.app.notice.message == "The disk is full."


@every_game
def test_the_result_shows_the_winner_tells_the_story_and_leads_to_the_replay(
    driver, game, monkeypatch
):
    driver.start(brief(game), speed=Speed.INSTANT)
    table, stood = driver.scene.table, []
    standee = table.standee
    monkeypatch.setattr(
        table, "standee", lambda *how, **way: stood.append(how[:2]) or standee(*how, **way)
    )
    advance(driver, 100_000)
    winners = {seat for seat, score in enumerate(driver.match.outcome.scores) if score}
    assert {seat for seat, clip in stood if clip == "triumph"} == winners
    assert table.epilogue().endswith(".")
    story = text.plain(story_of(driver.match), driver.director.contestants)
    assert story and story in words_on_screen(driver)

    driver.click("watch")
    assert driver.scene.player.playing
    for key in ("leave", "title"):
        driver.click(key)
    assert "continue" not in driver.offered


def test_set_up_shows_the_arena_that_is_chosen(driver):
    def preview():
        area = driver.app.canvas.area((1100, 620, 700, 170))
        driver.app.draw()
        return pygame.image.tobytes(driver.app.canvas.surface.subsurface(area), "RGB")

    for key in ("play", "sands"):
        driver.click(key)
    first = preview()
    driver.click("arena")
    assert preview() != first
