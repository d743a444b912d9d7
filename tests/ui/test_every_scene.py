"""What holds in every scene of every game: reach, a way back, and a sound layout."""

import inspect

import pytest

from game import api
from game.ui.canvas import STAGE
from game.ui.scene import Scene
from game.ui.tables.registry import TABLES
from game.ui.text import Style
from tests.ui.audit import layout_faults
from tests.ui.driver import Driver
from tests.ui.hands import PadHands
from tests.ui.tour import STOPS, visit

SIZES = [(1280, 800), (1280, 720), (1920, 1080), (3440, 1440), (3840, 2160)]
HOSTILE_NAMES = ("W" * 200, "<img src=x>", "a/b:c? {0} *CON*", "🗡 Игры 闘技場 é", "CON")


def all_scenes(kind=Scene):
    for each in kind.__subclasses__():
        yield from all_scenes(each)
        if not inspect.isabstract(each) and each.__module__.startswith("game."):
            yield each.__name__


def test_every_game_has_a_table():
    assert list(TABLES) == list(api.GAMES)


def test_a_pad_reaches_every_control_of_every_scene_and_backs_out(driver, plug):
    hands, visited = PadHands(driver, plug()), set()
    for stop in STOPS:
        visit(driver, stop)
        visited.add(type(driver.scene).__name__)
        hands.step("up")
        for control in driver.scene.controls():
            if control.enabled and not control.pointer_only and control.key in driver.offered:
                hands.go_to(control.key)
        for _ in range(3):
            # Back never uncovers a table that is waiting to be handed over.
            if not (
                driver.at("TableScene") or driver.at("TitleScene") or stop.endswith("hand-over")
            ):
                left = driver.scene
                hands.back()
                assert driver.scene is not left, stop
    assert visited == set(all_scenes()), "add the new scene to the tour"


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_text_is_clipped_undersized_or_overlapping(size, large_text, sample):
    if sample(size != SIZES[0], False):
        pytest.skip("only under --full")
    driver, faults = Driver(size), {}
    try:
        driver.app.change_settings(large_text=large_text)
        for stop in STOPS:
            visit(driver, stop, HOSTILE_NAMES if large_text else ())
            cut = [name[:3] for name in HOSTILE_NAMES] + ["? Игры"]
            faults[stop] = layout_faults(driver.app, may_be_cut=cut)
    finally:
        driver.app.close()
    assert {stop: found for stop, found in faults.items() if found} == {}


def test_the_audit_finds_each_kind_of_fault(driver, monkeypatch):
    def draw(canvas):
        canvas.surface.fill("black")
        canvas.text("Faint", (100, 50), Style(colour="#303030"))
        canvas.text("Tiny", (100, 100), Style(14))
        canvas.text("Far too long for its place", (100, 200), Style(), widest=60)
        canvas.text("First", (100, 300), Style())
        canvas.text("Second", (120, 304), Style())
        canvas.text("Overboard", (STAGE.right - 20, 400), Style())

    monkeypatch.setattr(driver.scene, "draw", draw)
    faults = " ".join(layout_faults(driver.app))
    for expected in (
        "'Faint' has a contrast",
        "'Tiny' has capitals",
        "place' is clipped",
        "'First' overlaps",
        "'Overboard' leaves",
    ):
        assert expected in faults


@pytest.mark.parametrize("size", [(1280, 800), (2580, 1080)], ids=str)
def test_clicks_hit_what_is_drawn_at_any_shape(driver, size):
    driver.resize(size)
    play = driver.app.canvas.area(driver.control("Play").rect)
    surface = driver.app.canvas.surface
    assert surface.size == size
    red, green, *_ = surface.get_at((play.left + 24, play.centery))
    assert red > 2 * green
    driver.quick_click((play.left - 12, play.centery))
    assert driver.at("TitleScene")
    driver.quick_click((play.left + 24, play.centery))
    assert driver.at("ChoiceScene")
