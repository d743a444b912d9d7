"""One gamepad: its make, and its buttons and sticks read without stray input."""

from collections.abc import Iterator
from enum import Enum
from typing import Final, NamedTuple

import pygame
from pygame import Vector2
from pygame._sdl2.controller import Controller

from game.ui.input.intents import Navigate, Scroll

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right shoulder",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right stick",
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "left trigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "right trigger",
}
_D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
}
BUTTON_NAMES: Final = (*_BUTTONS.values(), *_TRIGGERS.values())

_FULL_TILT = 32_768
# Each engages further out than it lets go, so that a wavering hand counts once.
_STICK_ENGAGES, _STICK_RESTS = 0.55, 0.35
_TRIGGER_ENGAGES, _TRIGGER_RESTS = 0.75, 0.4
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.38, 0.12


class Family(Enum):
    """What is printed on each of `BUTTON_NAMES`. SDL names a Nintendo pad's by their letters."""

    XBOX = ("A", "B", "X", "Y", "LB", "RB", "View", "Menu", "LS", "RS", "LT", "RT")
    PLAYSTATION = (
        *("Cross", "Circle", "Square", "Triangle"),
        *("L1", "R1", "Share", "Options", "L3", "R3", "L2", "R2"),
    )
    NINTENDO = ("A", "B", "X", "Y", "L", "R", "−", "+", "LS", "RS", "ZL", "ZR")

    def label(self, button: str) -> str:
        return dict(zip(BUTTON_NAMES, self.value, strict=True)).get(button, "")


_MAKERS = {
    Family.PLAYSTATION: ("4c05", ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5")),
    Family.NINTENDO: ("7e05", ("nintendo", "switch", "joy-con")),
}
"""The maker's USB number as it stands in SDL's identifier, and words that give a pad away."""


class Button(NamedTuple):
    name: str
    down: bool


class Pad:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        joystick = controller.as_joystick()
        self.id = joystick.get_instance_id()
        self.model = joystick.get_guid()
        self.name = joystick.get_name()
        self.family = _family(self.model, self.name)
        self.seat: int | None = None
        self.used = False
        self.down: set[str] = set()
        """The buttons that are held, by name."""
        self._axes: dict[int, float] = {}
        self._pulled: set[int] = set()
        self._d_pad: int | None = None
        self._stick_engaged = False
        self._step_due = self._scroll_due = 0.0

    def read(self, event: pygame.Event, now: float) -> Button | Navigate | None:
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value / _FULL_TILT
            return self._trigger(event.axis) if event.axis in _TRIGGERS else None
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        if event.button not in _D_PAD:
            return self._button(_BUTTONS[event.button], down) if event.button in _BUTTONS else None
        if down:
            self._d_pad, self._step_due = event.button, now + _FIRST_REPEAT_SECONDS
            return Navigate(Vector2(_D_PAD[event.button]))
        if event.button == self._d_pad:
            self._d_pad = None
        return None

    def held(self, now: float) -> Iterator[Navigate | Scroll]:
        """What the sticks and a held D-pad give. Asked once a frame, when both axes are known."""
        stick = self._stick(pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
        was_engaged = self._stick_engaged
        self._stick_engaged = stick.length() > (_STICK_RESTS if was_engaged else _STICK_ENGAGES)
        if self._stick_engaged and not was_engaged:
            self._step_due = now + _FIRST_REPEAT_SECONDS
            yield Navigate(_nearest_axis(stick))
        elif now >= self._step_due and (self._stick_engaged or self._d_pad is not None):
            self._step_due = now + _REPEAT_SECONDS
            yield Navigate(
                _nearest_axis(stick) if self._d_pad is None else Vector2(_D_PAD[self._d_pad])
            )
        tilt = self._axes.get(pygame.CONTROLLER_AXIS_RIGHTY, 0)
        if abs(tilt) > _STICK_ENGAGES and now >= self._scroll_due:
            self._scroll_due = now + _REPEAT_SECONDS
            yield Scroll(1 if tilt > 0 else -1)

    def _stick(self, across: int, down: int) -> Vector2:
        return Vector2(self._axes.get(across, 0), self._axes.get(down, 0))

    def _trigger(self, axis: int) -> Button | None:
        was_pulled = axis in self._pulled
        pulled = self._axes[axis] > (_TRIGGER_RESTS if was_pulled else _TRIGGER_ENGAGES)
        if pulled == was_pulled:
            return None
        self._pulled ^= {axis}
        return self._button(_TRIGGERS[axis], pulled)

    def _button(self, name: str, down: bool) -> Button:
        (self.down.add if down else self.down.discard)(name)
        return Button(name, down)


def _nearest_axis(stick: Vector2) -> Vector2:
    if abs(stick.x) > abs(stick.y):
        return Vector2(1 if stick.x > 0 else -1, 0)
    return Vector2(0, 1 if stick.y > 0 else -1)


def _family(model: str, name: str) -> Family:
    for family, (maker, words) in _MAKERS.items():
        if model[8:12] == maker or any(word in name.lower() for word in words):
            return family
    return Family.XBOX
