"""The settings, the window and the sound."""

import json
import shutil
from pathlib import Path

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.storage.settings import Settings, Speed, load_settings, settings_file
from tests.ui.driver import Driver, plan

FIXTURE = Path(__file__).parent.parent / "fixtures" / "settings-1.json"


def store(content):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_whole(encoding):
    store(FIXTURE.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_settings() == (
        Settings(
            speed=Speed.FAST,
            automatic_throws=True,
            large_text=True,
            reduced_motion=True,
            no_blood=True,
            rumble=False,
            music_volume=0,
            effects_volume=65,
            crowd_volume=20,
            fullscreen=True,
            window=(1600, 900),
            keys={"back": "backspace"},
            buttons={"confirm": "b", "back": "a"},
        ),
        None,
    )


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (b'{"speed": "fast", "music_volume": 900}', "music_volume cannot be 900"),
        (b'{"speed": " Fast", "musik": 10}', "there is no setting 'musik'"),
        (b'{"speed": "fast", "format": 99}', "from a newer Munera"),
        (b'{\n  "speed": "fast",\n  "music_vol', "not JSON"),
        (b'{"speed": "fast" "no_blood": tru}', "not JSON"),
    ],
)
def test_a_damaged_file_keeps_its_sound_values_is_set_aside_and_is_told(home, damaged, cause):
    store(damaged)
    driver = Driver()
    told = driver.app.notice.message
    driver.app.close()
    assert driver.app.settings == Settings(speed=Speed.FAST)
    assert cause in told
    assert "settings-damaged-1.json" in told
    assert (home / "settings-damaged-1.json").read_bytes() == damaged
    assert load_settings() == (Settings(speed=Speed.FAST), None)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.data())
def test_any_mutation_of_the_file_gives_settings(home, data):
    sound = FIXTURE.read_bytes()
    start = data.draw(st.integers(0, len(sound)))
    end = data.draw(st.integers(start, len(sound)))
    shutil.rmtree(home, ignore_errors=True)
    store(sound[:start] + data.draw(st.binary(max_size=6)) + sound[end:])
    loaded, complaint = load_settings()
    assert 0 <= loaded.effects_volume <= 100
    assert bool(complaint) == (home / "settings-damaged-1.json").exists()


@pytest.mark.no_short_cuts
def test_a_change_applies_at_once_and_is_remembered(driver):
    driver.click("settings")
    before = driver.pixels()
    for key in ("large_text", ("music_volume", 1), ("crowd_volume", -1), "speed"):
        driver.click(key)
    assert driver.app.canvas.large_text
    assert driver.pixels() != before
    assert pygame.mixer.music.get_volume() == pytest.approx(0.4, abs=0.01)
    assert load_settings().settings == Settings(
        speed=Speed.FAST, large_text=True, music_volume=40, crowd_volume=40
    )


def test_a_setting_that_cannot_be_saved_still_applies_and_says_so(driver, home):
    shutil.rmtree(home, ignore_errors=True)
    settings_file().mkdir(parents=True)
    driver.click("settings")
    driver.click("no_blood")
    assert driver.app.settings.no_blood
    assert "could not be saved" in driver.app.notice.message


def test_the_windows_size_is_remembered():
    first = Driver(None)
    first.resize((1000, 620))
    first.app.close()
    assert json.loads(settings_file().read_text())["window"] == [1000, 620]
    second = Driver(None)
    assert second.app.canvas.size == (1000, 620)
    second.app.close()


def test_a_dense_screen_has_its_clicks_scaled(driver, monkeypatch):
    monkeypatch.setattr(type(driver.app.window), "density", 2)
    driver.quick_click(tuple(pygame.Vector2(driver.pixel("settings")) / 2))
    assert driver.at("SettingsScene")


def test_a_minimised_window_draws_nothing_and_holds_the_match(driver):
    driver.begin(plan(seats=("veteran", "veteran")))
    driver.post(pygame.WINDOWMINIMIZED)
    assert not any(driver.app.frame(0.1) for _ in range(30))
    assert not driver.director.lines
    driver.post(pygame.WINDOWRESTORED)
    driver.wait(2)
    assert driver.director.lines


def test_with_reduced_motion_a_waiting_table_stands_still(driver):
    driver.start(plan())
    assert any(driver.app.frame(0.1) for _ in range(10))
    driver.start(plan(), reduced_motion=True)
    assert not any(driver.app.frame(0.1) for _ in range(10))


@pytest.mark.parametrize("device", ["dummy", "no such driver"])
def test_a_match_is_heard_with_a_device_and_runs_silent_without(monkeypatch, device):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", device)
    driver = Driver()
    try:
        driver.start(plan(seats=("veteran", "veteran"), round_limit=2), speed=Speed.FAST)
        assert driver.at("ResultScene")
        heard = bool(
            pygame.mixer.get_init() and pygame.mixer.get_busy() and pygame.mixer.music.get_busy()
        )
        assert heard == (device == "dummy")
    finally:
        driver.app.close()


def test_a_change_keeps_what_another_running_copy_has_changed(driver):
    store(b'{"large_text": true}')
    driver.app.change_settings(speed=Speed.FAST)
    assert load_settings().settings == Settings(speed=Speed.FAST, large_text=True)
