import multiprocessing
import os

os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

import pytest

from game.api import GAMES
from game.match import worker
from tests.ui.driver import Driver
from tests.ui.virtual_pad import XBOX, VirtualPad


@pytest.fixture
def short_cuts(monkeypatch, request, sample):
    """Decoding sounds and importing in each new worker would take a quarter of a quick run.
    A test that is marked `no_short_cuts` does both, and so does --full."""
    if sample(True, False) and not request.node.get_closest_marker("no_short_cuts"):
        monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
        if "forkserver" in multiprocessing.get_all_start_methods():
            levels = [f"game.ai.{game}" for game in GAMES]
            multiprocessing.set_forkserver_preload(["game.api", "game.match.question", *levels])
            monkeypatch.setattr(worker, "START_METHOD", "forkserver")


@pytest.fixture
def driver(short_cuts):
    """The window, at the title screen."""
    opened = Driver()
    yield opened
    opened.app.close()


@pytest.fixture
def plug(driver):
    """Plugs in a virtual pad each time that it is called."""
    pads = []

    def plug_in(vendor=XBOX):
        pads.append(VirtualPad(driver, vendor))
        return pads[-1]

    yield plug_in
    for pad in pads:
        pad.unplug()
