import os

os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

import pytest

from tests.ui.driver import Driver
from tests.ui.virtual_pad import XBOX, VirtualPad


@pytest.fixture
def driver():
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
