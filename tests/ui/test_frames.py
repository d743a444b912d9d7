"""A frame repaints only what changed, which must never show."""

import random
import time

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.settings import Speed
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.window_canvas import WindowCanvas
from game.ui.shell import sdl
from game.ui.widgets.captions import Tip
from tests.ui.audit import drawing_afresh
from tests.ui.playing import brief, every_game, next_key, secret_games, to_first_prompt

SIZE = (48, 27)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def square(colour):
    picture = pygame.Surface((14, 14), pygame.SRCALPHA if len(colour) > 7 else 0, 32)
    picture.fill(colour)
    return picture


def watch(app, monkeypatch):
    """A surface that gets what a monitor would: only the areas that are presented."""
    monitor = app.canvas.surface.copy()

    def present(areas):
        for area in areas:
            monitor.blit(app.canvas.surface, area, area)

    monkeypatch.setattr(app.window, "present", present)
    return monitor


def painted_whole(app):
    whole, controls = app.canvas.blank(), app.scene.controls()
    with drawing_afresh():
        app.scene.draw(whole)
        app.scene.mark_focus(whole, controls)
        Tip(app.focus, app.devices.label).draw(whole, controls, app.scene.contestants)
        app.notice.draw(whole, app.scene.NOTICE_HEIGHT)
    return pixels(whole.surface)


PICTURES = [square(colour) for colour in ("#ff0000", "#00ff0080", "#0000ff40")]
corners = st.tuples(st.sampled_from([-6, 3, 10, 40]), st.sampled_from([-4, 5, 20]))
blits = st.tuples(st.sampled_from(PICTURES), corners, st.sampled_from([1, 0.5]))


@given(st.lists(st.lists(blits, max_size=6), min_size=2, max_size=4))
def test_a_frame_painted_over_the_last_is_the_frame_painted_afresh(frames):
    ground, fresh = (Canvas(pygame.Surface(SIZE, depth=32)) for _ in range(2))
    ground.surface.fill("#405060")
    window = WindowCanvas(pygame.Surface(SIZE, depth=32), large_text=False)
    monitor = pygame.Surface(SIZE, depth=32)
    for frame in frames:
        for canvas in (window, fresh):
            canvas.begin_with(ground)
            for blit in frame:
                canvas.blit(*blit)
        for area in window.finish():
            monitor.blit(window.surface, area, area)
        assert pixels(monitor) == pixels(fresh.surface)


@pytest.mark.parametrize("height", [40, 215, 216, 500, 617])
def test_a_tall_box_in_bands_is_the_box_made_whole(height):
    banded, whole = (Canvas(pygame.Surface((200, 700), depth=32), (200, 700)) for _ in range(2))
    banded.box((30, 30, 120, height), "#80402090", "#ffd070", line=3, radius=12)
    whole.blit(shapes.box((120, height), "#80402090", "#ffd070", 3, 12), (30, 30))
    banded.glow((30, 30, 120, height), "#2040f080", 12)
    whole.blit(shapes.glow((120, height), "#2040f080", 12), (18, 18))
    assert pixels(banded.surface) == pixels(whole.surface)


@every_game
def test_the_monitor_shows_each_frame_whole(driver, game, monkeypatch, sample):
    app, rng = driver.app, random.Random(0)
    monitor = watch(app, monkeypatch)
    driver.begin(brief(game))
    for number in range(sample(150, 1500)):
        if not driver.at("TableScene"):
            break
        if driver.director.awaits_person and number % 3:
            driver.hover(rng.choice(driver.offered))
        elif driver.director.awaits_person:
            app.frame(0.7)
            driver.quick_click(driver.pixel(next_key(driver)))
        elif not app.frame(0.1):
            time.sleep(0.01)
        if number % 5 == 0 and driver.at("TableScene"):
            assert pixels(monitor) == painted_whole(app)
    assert driver.match.decision > 1


def test_a_table_at_rest_presents_little_and_an_uncovered_window_all(driver, monkeypatch):
    to_first_prompt(driver, "pits")
    driver.wait(3)
    presented, whole = [], driver.app.canvas.surface.get_rect()
    monkeypatch.setattr(driver.app.window, "present", presented.extend)
    driver.wait(1)
    assert presented
    assert max(area.width * area.height for area in presented) < whole.width * whole.height / 20
    driver.post(pygame.WINDOWEXPOSED)
    driver.wait(0.1)
    assert presented[-1] == whole


def test_sdls_call_for_presenting_parts_is_found_and_accepts_a_window(driver):
    window = pygame.Window(size=SIZE)
    window.get_surface()
    assert sdl.present(window, [pygame.Rect(1, 2, 3, 4), pygame.Rect(9, 9, 3, 4)])
    window.destroy()


@secret_games
def test_the_very_next_frame_keeps_nothing_of_the_last_viewer(driver, game, monkeypatch):
    app = driver.app
    driver.start(brief(game, ("human", "human")), speed=Speed.INSTANT, automatic_throws=True)
    driver.click("take")
    driver.hover(next_key(driver))
    monitor = watch(app, monkeypatch)
    private = pixels(monitor)
    monkeypatch.setattr(app, "push", lambda hand_over: None)
    driver.director.cover()
    app.frame(0)
    assert private != pixels(monitor) == painted_whole(app)
