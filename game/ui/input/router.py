"""Hands each of a frame's events to whatever it is for."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.input.devices import PAD_EVENTS
from game.ui.input.focus import Handled
from game.ui.input.intents import Command, Intent, LetGo
from game.ui.scenes.menu import Menu
from game.ui.scenes.pad_lost import PadLostScene

if TYPE_CHECKING:
    from game.ui.app import App

# SDL reports each pad a second time, as a joystick.
_JOYSTICK_EVENTS = range(pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)


class Router:
    def __init__(self, app: "App") -> None:
        self._app = app

    def route(self, events: Iterable[pygame.Event]) -> bool:
        """Returns whether anything came that could change the picture. A stick's noise cannot."""
        app, stirred = self._app, False
        for event in events:
            if event.type in _JOYSTICK_EVENTS:
                continue
            self._follow_system(event)
            capturing = app.devices.capture
            intent = app.devices.intent(event, app.now, app.scene.typing)
            stirred |= bool(intent or capturing) or event.type not in PAD_EVENTS
            if intent and app.guard.drops(intent, app.now):
                continue
            if event.type not in PAD_EVENTS:
                app.scene.feed(event)
            if intent:
                self._dispatch(intent)
        for intent in app.devices.held(app.now):
            stirred = True
            self._dispatch(intent)
        return stirred

    def _dispatch(self, intent: Intent) -> None:
        app = self._app
        pad, seat = app.devices.pad, app.scene.seat_asked
        if pad and intent is not Command.MENU and not app.devices.pads.may_play(pad, seat):
            if isinstance(intent, Command):
                app.notice.show("Another gamepad has the seat that must answer.")
        elif intent is Command.FULLSCREEN:
            app.change_settings(fullscreen=not app.window.fullscreen)
        elif app.scene.handle(intent) is Handled.DECISIVELY:
            app.guard.note(Command.CONFIRM if isinstance(intent, LetGo) else intent, app.now)

    def _follow_system(self, event: pygame.Event) -> None:
        app = self._app
        app.window.follow(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                app.canvas.spoil()
            case pygame.DROPFILE if app.on_file_dropped:
                app.on_file_dropped(Path(event.file))
            case pygame.CONTROLLERDEVICEADDED:
                self._pad_came(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pad_went(event.instance_id)

    def _pad_came(self, index: int) -> None:
        app = self._app
        if app.devices.pads.add(index) is None:
            return
        if isinstance(app.scene, PadLostScene):
            app.pop()
        else:
            app.refresh()

    def _pad_went(self, instance: int) -> None:
        app = self._app
        pad = app.devices.pads.remove(instance)
        if pad is None:
            return
        if app.devices.pad is pad:
            app.devices.pad = None
        if isinstance(app.scene, Menu):
            app.refresh()  # no match runs behind a menu
        elif pad.used:
            owner = dict(enumerate(app.scene.names)).get(-1 if pad.seat is None else pad.seat)
            app.push(PadLostScene(app, owner))
