"""The review on the screen, and the practice that it leads to."""

import multiprocessing
from types import SimpleNamespace

import pygame
from msgspec.structs import replace

from game.match.review.review import Review
from game.storage import saves
from game.storage.school import load_school
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.review import snapshots
from tests.match.matches import play_on, saved
from tests.ui.audit import words_on_screen
from tests.ui.stops.review import await_review, await_worker, blundering, lose_for_the_school
from tests.ui.tour import visit


def words(driver):
    return " ".join(words_on_screen(driver))


def test_a_review_is_one_press_from_the_result_and_enters_the_school_s_record_once(driver):
    lose_for_the_school(driver)
    assert load_school().school.results[0].loss is None
    for _ in range(2):
        driver.click("review")
        await_review(driver)
        assert "What decided it" in words(driver)
        review, school = driver.scene.review, load_school().school
        assert [result.loss for result in school.results] == [review.loss_per_choice(0)]
        assert 0 < len(school.blunders) == len(set(school.blunders))
        driver.press(pygame.K_ESCAPE)
    for key in ("title", "trials", "duel", school.blunders[0]):
        driver.click(key)
    answer = driver.match.action_named(driver.director.attempt.choices[0].answers[0])
    while not driver.director.verdict:
        driver.click(driver.scene.table.prompt.control_for(answer))
    assert load_school().school.blunders[0].solved


def test_a_review_that_is_finished_while_the_match_is_watched_is_whole_on_coming_back(driver):
    lose_for_the_school(driver)
    driver.control("review").activate()
    review = driver.scene.review
    driver.control("watch").activate()
    assert not review.is_complete
    await_worker(driver, lambda: review.is_complete)
    driver.settle()
    driver.press(pygame.K_ESCAPE)
    assert "What decided it" in words(driver) and ("try_again", 0) in driver.offered


def test_the_progress_page_reviews_the_matches_that_nobody_has(driver, home):
    lose_for_the_school(driver)
    expected, (lost,) = Review(driver.match).completed(), load_school().school.results
    (home / "saves" / "damaged.json").write_text("{")
    others = (replace(lost, match=file) for file in ("damaged.json", "deleted.json"))
    results = (*others, lost)
    driver.app.sitting.change_school(lambda school: replace(school, results=results))
    for key in ("title", "school", "hall", ("tab", "progress")):
        driver.click(key)
    assert "has 2 to go" in words(driver)
    await_worker(driver, lambda: driver.app.sitting.school.blunders)
    losses = [result.loss for result in load_school().school.results]
    assert losses == [None, None, expected.loss_per_choice(0)]
    assert "lately" in words(driver) and not multiprocessing.active_children()


def test_practice_begins_at_the_turning_point_and_counts_for_nothing(driver):
    lose_for_the_school(driver)
    driver.click("review")
    await_review(driver)
    moment, files, school = driver.scene.review.moments_of(0)[0], saves.save_paths(), load_school()
    driver.press(pygame.K_1)
    assert driver.director.prompt.view == moment.view
    driver.director.play([moment.other.action])
    assert driver.app.notice.message.startswith("That is the better choice")
    driver.app.change_settings(automatic_throws=True)
    play_on(driver.match)
    driver.director.reconsider()
    driver.wait(0.2)
    driver.settle()
    assert driver.at("ResultScene")
    driver.click("leave")
    assert driver.at("ReviewScene") and (saves.save_paths(), load_school()) == (files, school)


def test_the_chart_is_the_replay_s_timeline_and_goes_from_mark_to_mark(driver, home):
    path = saved(blundering("sands"), home / "saves")
    driver.click("matches")
    driver.click(("review", path.name))
    await_review(driver)
    marks = sorted({mark.beats for mark in driver.scene.reviewer.chart.marks} - {0})
    driver.hover("chance_chart")
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        driver.press(key)
    assert driver.at("ReplayScene") and driver.scene.player.screen.shown == marks[1]
    driver.click("next_mark")
    assert driver.scene.player.screen.shown == marks[2]


def test_an_unfinished_match_is_offered_no_review(driver, home):
    path = saved(blundering("pits", decisions=5), home / "saves")
    driver.click("matches")
    assert ("open", path.name) in driver.offered and ("review", path.name) not in driver.offered


def test_leaving_a_review_leaves_no_process(driver):
    driver.app.go.review(blundering("duel"))
    driver.wait(0.2)
    assert multiprocessing.active_children()
    driver.app.pop()
    assert not multiprocessing.active_children()


def test_a_turning_points_picture_cuts_no_plate_in_two(driver, monkeypatch):
    painted, cut, add, scale = [], [], Canvas.add, pygame.transform.smoothscale

    def note_crop(picture, size):
        if picture.get_parent() and painted:
            crop = picture.get_rect(topleft=picture.get_offset())
            cut.append([s.piece for s in painted.pop() if not crop.contains(s.area)])
        return scale(picture, size)

    def note_badges(canvas, strokes):
        painted[:] = [[s for s in strokes if s.piece and s.piece.kind == "badge"]]
        add(canvas, strokes)

    transform = SimpleNamespace(smoothscale=note_crop)
    monkeypatch.setattr(snapshots, "pygame", SimpleNamespace(transform=transform))
    monkeypatch.setattr(Canvas, "add", note_badges)
    visit(driver, "hunt review")
    assert cut and not any(cut)
