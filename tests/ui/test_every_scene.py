"""What holds in every scene of every game: reach, a way back, and a sound layout."""

import inspect
import random

import pytest

from game import api
from game.ui.drawing.canvas import STAGE, Canvas
from game.ui.drawing.text import Style
from game.ui.scenes.match.play import PlayScene
from game.ui.scenes.menus.title import TitleScene
from game.ui.shell.scene import Scene
from tests.ui.audit import alpha_faults, in_the_windows_format, layout_faults
from tests.ui.driver import Driver
from tests.ui.hands import PadHands
from tests.ui.tour import STOPS, visit

SIZES = [(1280, 800), (1280, 720), (1920, 1080), (3440, 1440), (3840, 2160)]
HOSTILE_NAMES = ("W" * 200, "<img src=x>", "a/b:c? {0} *CON*", "🗡 Игры 闘技場 é", "CON")


PARTS = ["shell", *api.GAMES, "rome"]


def stops_of(part):
    return [s for s in STOPS if part == next((g for g in PARTS[1:] if s.startswith(g)), "shell")]


def scenes_of(part, kind=Scene):
    for each in kind.__subclasses__():
        yield from scenes_of(part, each)
        owner = next((game for game in PARTS[1:] if f".{game}." in each.__module__), "shell")
        is_leaf = not inspect.isabstract(each) and each.__module__.startswith("game.")
        if is_leaf and owner == part:
            yield each.__name__


def text_faults(app, *, in_both_sizes=True):
    cut = [name[:3] for name in HOSTILE_NAMES] + ["? Игры", "Wmw"]
    yield from layout_faults(app, may_be_cut=cut)
    if in_both_sizes:
        app.change_settings(large_text=not app.settings.large_text)
        app.frame(0)
        yield from layout_faults(app, may_be_cut=cut)


@pytest.mark.parametrize("part", PARTS)
def test_every_scene_is_soundly_laid_out_and_a_pad_reaches_all_of_it(driver, plug, part, sample):
    hands, rng, visited, faults = PadHands(driver, plug()), random.Random(0), set(), {}
    driver.resize(SIZES[0])
    driver.app.change_settings(large_text=True)
    for number, stop in enumerate(stops_of(part)):
        visit(driver, stop, HOSTILE_NAMES)
        visited.add(type(driver.scene).__name__)
        faults[stop] = list(text_faults(driver.app, in_both_sizes=sample(False, True)))
        if number % sample(2, 1) == 0:
            faults[stop] += alpha_faults(driver.app)
        hands.step("up")
        keys = [c.id for c in driver.scene.controls() if c.enabled and not c.pointer_only]
        assert set(keys) <= set(hands.first_steps()), stop
        for key in rng.sample(keys, sample(1, len(keys))):
            if key in driver.offered:
                hands.go_to(key)
        for _ in range(3):
            # Back never uncovers a table that is waiting to be handed over.
            stays = isinstance(driver.scene, PlayScene | TitleScene) or stop.endswith("hand-over")
            if not stays:
                left = driver.scene, getattr(driver.scene, "opened", None)  # a tray in the yard
                hands.back()
                assert (driver.scene, getattr(driver.scene, "opened", None)) != left, stop
    assert {stop: found for stop, found in faults.items() if found} == {}
    assert set(scenes_of(part)) <= visited, "add the new scene to the tour"


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("size", SIZES[1:], ids=str)
@pytest.mark.full_only
def test_the_layout_is_sound_at_every_other_size(size, part):
    driver, faults = Driver(size), {}
    try:
        for stop in stops_of(part):
            visit(driver, stop)
            faults[stop] = list(text_faults(driver.app))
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
    play = driver.app.canvas.area(driver.control("rome").rect)
    surface = driver.app.canvas.surface
    assert surface.size == size
    red, green, *_ = surface.get_at((play.left + 24, play.centery))
    assert red > 2 * green
    driver.quick_click((play.left - 12, play.centery))
    assert driver.at("TitleScene")
    driver.quick_click((play.left + 24, play.centery))
    assert driver.at("BeginningScene")


def test_the_audit_finds_a_picture_that_a_window_with_alpha_spoils(driver, monkeypatch):
    monkeypatch.setattr(Canvas, "blank", in_the_windows_format)
    visit(driver, "table")
    assert alpha_faults(driver.app)
