"""A map's own pictures at the table, in set-up, and in a save."""

import shutil

import pygame
from PIL import Image

from tests.storage.test_map_art import decorated
from tests.storage.test_maps import every_game

CYAN = (0, 255, 255)


def cyan_pixels(driver):
    screen = driver.app.canvas.surface
    return pygame.mask.from_threshold(screen, CYAN, (40, 60, 60, 255)).count()


@every_game
def test_they_are_drawn_and_stay_with_the_save_once_the_map_is_gone(driver, home, game):
    decorated(home, game, picture=Image.new("RGB", (64, 64), CYAN))
    driver.click("play")
    driver.click(game)
    assert cyan_pixels(driver) == 0
    driver.click(("arena", -1))
    assert cyan_pixels(driver) > 1000
    driver.click("begin")
    assert cyan_pixels(driver) > 20_000
    shutil.rmtree(home / "maps")
    for key in ("menu", "title", "continue"):
        driver.click(key)
    assert cyan_pixels(driver) > 20_000
    (save,) = (home / "saves").glob("*.json")
    assert save.read_text(encoding="utf-8").count('"webp"') == 1
