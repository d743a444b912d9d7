"""Writes a screenshot of every scene."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from tests.ui.driver import Driver
from tests.ui.tour import STOPS, visit


def main():
    parser = argparse.ArgumentParser(prog="dev.py shots", description=__doc__)
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080), metavar=("W", "H"))
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--into", type=Path, default=Path("build/shots"), metavar="FOLDER")
    parser.add_argument("stops", nargs="*", help="only those whose names begin so")
    asked = parser.parse_args()
    asked.into.mkdir(parents=True, exist_ok=True)
    stops = [stop for stop in STOPS if stop.startswith(tuple(asked.stops or [""]))]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(MUNERA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver(tuple(asked.size))
        driver.app.change_settings(large_text=asked.large_text)
        for stop in stops:
            visit(driver, stop)
            driver.hover(pygame.Vector2(0, 0))
            driver.shoot(asked.into / f"{stop.lower().replace(' ', '-')}.png")
        driver.app.close()
    print(f"{len(stops)} screenshots are in {asked.into}")


if __name__ == "__main__":
    main()
