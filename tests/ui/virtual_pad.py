"""A real SDL virtual gamepad, reached through the SDL that pygame has loaded."""

import ctypes
from pathlib import Path

import pygame
import pytest

FULL = 32_767
XBOX, SONY, NINTENDO = 0x045E, 0x054C, 0x057E

_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *(
            (name, ctypes.c_uint16)
            for name in (
                "version",
                "type",
                "axes",
                "buttons",
                "hats",
                "vendor",
                "product",
                "padding",
            )
        ),
        ("button_mask", ctypes.c_uint32),
        ("axis_mask", ctypes.c_uint32),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


def _sdl():
    package = Path(pygame.__file__).parent
    found = [
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
        *package.glob(".dylibs/libSDL2-2*"),
    ]
    if not found:
        pytest.skip("this pygame carries no SDL of its own")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, driver, vendor=XBOX):
        self._driver, self._sdl = driver, _sdl()
        self.rumbles = []
        self._on_rumble = _Rumble(lambda _, low, high: self.rumbles.append((low, high)) or 0)
        self._description = _Description(
            1, 1, 6, 15, 0, vendor, 1, name=b"Test pad", rumble=self._on_rumble
        )
        self.plug_in()

    def plug_in(self):
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self.id = self._sdl.SDL_JoystickInstanceID(self._joystick)
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, trigger, -FULL - 1)
        self._driver.wait(0.2)

    @property
    def index(self):
        ids = [
            self._sdl.SDL_JoystickGetDeviceInstanceID(n)
            for n in range(self._sdl.SDL_NumJoysticks())
        ]
        return ids.index(self.id) if self.id in ids else None

    def unplug(self):
        if self.index is not None:
            self._sdl.SDL_JoystickDetachVirtual(self.index)
            self._sdl.SDL_JoystickClose(self._joystick)
        self._driver.wait(0.2)

    def set(self, button, down, then_frame=True):
        code = getattr(pygame, f"CONTROLLER_BUTTON_{button.upper()}")
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, code, down)
        if then_frame:
            self._driver.app.frame(0.01)

    def tap(self, button):
        self.set(button, True)
        self.set(button, False)

    def press(self, button):
        self._driver.inputs += 1
        self.tap(button)
        self._driver.settle()

    def tilt(self, **axes):
        """Such as `tilt(leftx=0.9, lefty=-0.2)`. A trigger runs from -1, at rest, to 1."""
        for name, value in axes.items():
            code = getattr(pygame, f"CONTROLLER_AXIS_{name.upper()}")
            self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, code, round(value * FULL))
        self._driver.app.frame(0.01)
