"""Runs the checks in a throwaway user folder, and reports a line for each."""

import contextlib
import functools
import os
import platform
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game import __version__
from game.rules.errors import FileError, MuneraError
from game.rules.registry import GAMES
from game.ui.launch import open_app
from game.ui.selftest.inventory import load_every_asset
from game.ui.selftest.picture import judge_picture
from game.ui.selftest.robot import Robot
from game.ui.selftest.workshop import try_workshop

_WINDOW = (1280, 720)


class Report:
    """Each line is written as it comes, so that a crash leaves the lines before it."""

    def __init__(self, file: Path | None) -> None:
        self.passed = True
        self._file = file
        self._text = ""

    def say(self, line: str) -> None:
        self._text += line + "\n"
        try:
            if self._file:
                self._file.write_text(self._text, encoding="utf-8")
        except OSError as error:
            raise FileError(f"{self._file}: cannot write the report ({error.strerror})") from error
        print(line, flush=True)

    def check(self, name: str, step: Callable[[], str]) -> None:
        """`step` says what it did, or raises."""
        start = time.monotonic()
        try:
            done = step()
        except Exception as error:
            self.fail(name, error)
        else:
            self.say(f"ok      {name:<8}{done} ({time.monotonic() - start:.1f} s)")

    def fail(self, name: str, error: Exception) -> None:
        self.passed = False
        self.say(f"FAILED  {name:<8}{error}")
        if not isinstance(error, MuneraError | OSError | pygame.error):
            self.say("".join(traceback.format_exception(error)).rstrip())


def run_selftest(report: Path | None) -> bool:
    """Returns whether every check passed. The lines go to standard output and to `report`."""
    results = Report(report)
    results.say(
        f"Munera {__version__}, Python {platform.python_version()}, "
        f"pygame-ce {pygame.version.ver}, {platform.system()} {platform.machine()}"
    )
    # Windows cannot delete the fonts in there while they are open.
    with (
        tempfile.TemporaryDirectory(prefix="munera-", ignore_cleanup_errors=True) as home,
        _environment("MUNERA_HOME", home),
    ):
        results.check("sound", _open_mixer)
        results.check("assets", load_every_asset)
        try:
            app = open_app(_WINDOW)
        except Exception as error:
            results.fail("window", error)
        else:
            with contextlib.closing(app):
                robot = Robot(app)
                results.check("picture", functools.partial(judge_picture, app.canvas))
                results.check("window", robot.tour_menus)
                for info in GAMES.values():
                    results.check(info.id, functools.partial(robot.play, info))
                results.check("rome", robot.play_week)
        results.check("design", functools.partial(try_workshop, Path(home)))
    results.say("Passed." if results.passed else "Failed.")
    return results.passed


def _open_mixer() -> str:
    """The game runs without a sound device, so the lack of one is no failure."""
    try:
        pygame.mixer.init()
    except pygame.error:
        with _environment("SDL_AUDIODRIVER", "dummy"):
            pygame.mixer.init()
        return "no device, so sounds are decoded but not heard"
    return f"{pygame.mixer.get_driver()} driver"


@contextlib.contextmanager
def _environment(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before
