"""Hands the events of the mouse, the keyboard and the pads to the scene, as intents."""

from collections.abc import Iterable
from typing import Protocol

import pygame

from game.ui.input.devices import PAD_EVENTS, Devices
from game.ui.input.focus import Handled
from game.ui.input.guard import Guard
from game.ui.input.intents import Command, Intent, LetGo
from game.ui.shell.scene import Scene
from game.ui.widgets.captions import Notice

# SDL reports each pad a second time, as a joystick.
_JOYSTICK_EVENTS = range(pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)


class _Shell(Protocol):
    now: float
    notice: Notice

    @property
    def scene(self) -> Scene: ...

    def follow_system(self, event: pygame.Event) -> None: ...

    def switch_fullscreen(self) -> None: ...


class Router:
    def __init__(self, shell: _Shell, devices: Devices, guard: Guard) -> None:
        self._shell, self._devices, self._guard = shell, devices, guard

    def route(self, events: Iterable[pygame.Event]) -> bool:
        """Returns whether anything came that could change the picture. A stick's noise cannot."""
        shell, devices, stirred = self._shell, self._devices, False
        for event in events:
            if event.type in _JOYSTICK_EVENTS:
                continue
            shell.follow_system(event)
            self._follow_pads(event)
            capturing = devices.capture
            intent = devices.intent(event, shell.now, shell.scene.typing, shell.scene.seat_asked)
            stirred |= bool(intent or capturing) or event.type not in PAD_EVENTS
            if intent and self._guard.drops(intent, shell.now):
                continue
            if event.type not in PAD_EVENTS:
                shell.scene.feed(event)
            if intent:
                self._dispatch(intent)
        for intent in devices.held(shell.now, shell.scene.seat_asked):
            stirred = True
            self._dispatch(intent)
        return stirred

    def _dispatch(self, intent: Intent) -> None:
        shell, pad = self._shell, self._devices.pad
        shut_out = pad and not self._devices.pads.may_play(pad, shell.scene.seat_asked)
        if shut_out and intent is not Command.MENU:
            if isinstance(intent, Command):
                shell.notice.show("Another gamepad has the seat that must answer.")
        elif intent is Command.FULLSCREEN:
            shell.switch_fullscreen()
        elif shell.scene.handle(intent) is Handled.DECISIVELY:
            self._guard.note(Command.CONFIRM if isinstance(intent, LetGo) else intent, shell.now)

    def _follow_pads(self, event: pygame.Event) -> None:
        devices = self._devices
        if event.type == pygame.CONTROLLERDEVICEADDED and devices.pads.add(event.device_index):
            self._shell.scene.pad_came()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and (
            pad := devices.pads.remove(event.instance_id)
        ):
            devices.pad = None if devices.pad is pad else devices.pad
            self._shell.scene.pad_went(pad)
