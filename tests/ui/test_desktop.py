"""Keyboards of other lands, touchpads, text fields, and manners towards the desktop."""

import sys
from unittest import mock

import pygame
import pytest

from game.storage import saves
from game.storage.folders import MAPS, user_folder
from game.storage.settings import Speed, load_settings
from game.ui.drawing import fonts, text
from game.ui.drawing.font_files import Face
from game.ui.shell import sdl
from tests.match.matches import new_match
from tests.ui.driver import Driver, plan
from tests.ui.test_saves import in_folder


@pytest.mark.parametrize("letter", ["а", "φ"], ids=["Russian", "Greek"])
def test_a_letter_key_works_by_its_place_in_another_alphabet(driver, letter):
    driver.start(plan())
    driver.quick_press(ord(letter), scancode=pygame.KSCAN_F)
    assert driver.app.settings.speed is Speed.FAST


def test_a_latin_layout_goes_by_the_letter(driver):
    driver.start(plan())
    driver.quick_press(pygame.K_u, scancode=pygame.KSCAN_F)
    assert driver.app.settings.speed is Speed.NORMAL


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no Num Lock")
def test_the_keypad_has_arrows_and_digits(driver):
    driver.quick_press(pygame.K_KP2)
    assert driver.app.focus.id == driver.offered[1]
    driver.start(plan())
    driver.quick_press(pygame.K_KP1, mod=pygame.KMOD_NUM)
    assert not driver.director.tray.waiting


def test_text_input_is_on_only_in_a_field_and_keys_repeat_after_it(driver):
    repeat = pygame.key.get_repeat()
    with mock.patch.multiple(
        pygame.key, start_text_input=mock.DEFAULT, stop_text_input=mock.DEFAULT
    ) as calls:
        for key in ("play", "pits", ("name", 0)):
            driver.click(key)
        assert calls["start_text_input"].called
        calls["stop_text_input"].reset_mock()
        driver.press(pygame.K_RETURN)
        assert calls["stop_text_input"].called
    assert pygame.key.get_repeat() == repeat != (0, 0)


def test_a_click_after_a_name_types_after_it(driver):
    for key in ("play", "pits", ("name", 1)):
        driver.click(key)
    name = driver.scene.form.name(1)
    driver.post(pygame.TEXTINPUT, text="Anna")
    driver.wait(0.2)
    assert driver.scene.form.name(1) == f"{name}Anna"


def test_a_touchpad_turns_a_page_only_for_a_whole_notch_and_the_right_way(driver):
    def swipe(across, up, times):
        for _ in range(times):
            driver.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=across, precise_y=up)
        driver.wait(0.1)
        return driver.scene.page_number

    for seed in range(13):
        in_folder(new_match("duel", seed))
    driver.click("matches")
    assert swipe(0, -0.3, 3) == 0
    assert swipe(0, -0.3, 1) == 1
    assert swipe(0.6, 0.1, 20) == swipe(-0.6, 0, 20) == 1
    assert swipe(0, 0.5, 2) == 0
    assert len(saves.save_paths()) == 13


def test_a_window_closed_maximised_opens_so_and_remembers_its_smaller_size(monkeypatch):
    first = Driver(None)
    first.resize((1000, 620))
    monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
    first.resize((1020, 760))
    first.app.close()
    stored = load_settings().settings
    assert (stored.maximised, stored.window) == (True, (1000, 620))
    second = Driver(None)
    assert second.app.window.shape.maximised
    second.app.close()


@pytest.mark.no_short_cuts
def test_it_quietens_without_the_focus(driver):
    usual = pygame.mixer.music.get_volume()
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(0.1)
    assert pygame.mixer.music.get_volume() < usual / 4
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.wait(0.1)
    assert pygame.mixer.music.get_volume() == usual


def test_the_screen_may_sleep_unless_a_pad_is_in_use(driver, plug):
    assert pygame.display.get_allow_screensaver()
    plug().tap("dpad_down")
    assert not pygame.display.get_allow_screensaver()
    driver.quick_press(pygame.K_UP)
    assert pygame.display.get_allow_screensaver()


def test_the_programs_own_argument_is_no_drop_at_the_start(driver, monkeypatch):
    arena = MAPS / "sands/pillars.tmx"
    monkeypatch.setattr(sys, "argv", ["munera", "play", "sands", "--map", str(arena)])
    driver.drop(arena)
    assert driver.at("TitleScene")
    driver.wait(3)
    driver.drop(arena)
    assert driver.at("DialogScene")


def test_paths_are_shown_resolved(tmp_path, monkeypatch):
    monkeypatch.setenv("MUNERA_HOME", str(tmp_path / "there" / ".." / "here"))
    assert user_folder() == tmp_path.resolve() / "here"


def test_an_east_asian_name_is_drawn_with_a_font_of_the_systems(driver):
    if not fonts.fallback_file("闘技場"):
        pytest.skip("this system has no such font")
    drawn = [
        text.line(words, text.Style(30), None).surface for words in ("闘技場", "剣闘士", "???")
    ]
    assert len({pygame.image.tobytes(each, "RGBA") for each in drawn}) == 3
    assert fonts.font_for("Titus", Face.BODY, 30) is fonts.font(Face.BODY, 30)
    for key in ("play", "pits", ("name", 0)):
        driver.click(key)
    driver.type("闘技場")
    (entry,) = (w for w in driver.app.skin.manager(driver.app.canvas, 1).get_focus_set() or ())
    assert all(entry.font.get_metrics("闘技場"))
