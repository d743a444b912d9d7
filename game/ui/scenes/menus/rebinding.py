"""Where the player gives each command another key or button."""

import functools

from pygame import FRect

from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.forms.menu import Menu, Painter
from game.ui.input import bindings
from game.ui.input.bindings import ConflictError
from game.ui.input.devices import Capture
from game.ui.input.focus import Handled
from game.ui.input.intents import Command, Hover, Intent, LetGo, Release
from game.ui.input.keyboard import key_label
from game.ui.input.pad import Family
from game.ui.shell.app import App

_PANEL = around((STAGE.centerx, 500), 1640, 840)
_ROWS_TO_A_COLUMN = 11
_PATIENCE_SECONDS = 5
_KEYS_ONLY = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
_NAMES = {
    Command.PREVIOUS: "Previous target",
    Command.NEXT: "Next target",
    Command.LOG: "Chronicle",
    Command.FULLSCREEN: "Full screen",
}


def _name(command: Command) -> str:
    return _NAMES.get(command) or command.name.replace("VERB_", "action ").capitalize()


class RebindingScene(Menu):
    def __init__(self, app: App, backdrop: Painter) -> None:
        super().__init__(app, backdrop)
        self.message = "Choose a key or a button to change it."
        self._swapped: tuple[Command, bool] | None = None
        self._give_up_at = 0.0

    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Controls", _PANEL.midtop, 400, size=34)
        for number, command in enumerate(bindings.KEYS):
            column, line = divmod(number, _ROWS_TO_A_COLUMN)
            row = FRect(_PANEL.left + 50 + column * 800, _PANEL.top + 92 + line * 60, 740, 50)
            self.label(_name(command), (row.topleft, (290, row.height)))
            for on_pad in (False,) if command in _KEYS_ONLY else (False, True):
                rect = FRect(row.left + 300 + 226 * on_pad, row.top, 214, row.height)
                ask = functools.partial(self._ask, command, on_pad)
                self.small_button((command, on_pad), self._label(command, on_pad), rect, ask)
                if self._swapped == (command, on_pad):
                    canvas.box(rect.inflate(10, 10), outline=palette.TARGET, line=4)
        for left in (_PANEL.left + 457, _PANEL.left + 1257):
            canvas.text("Keyboard", (left, _PANEL.top + 66), bold(colour=palette.GOLD), "centre")
            canvas.text(
                "Gamepad", (left + 226, _PANEL.top + 66), bold(colour=palette.GOLD), "centre"
            )
        below = around((STAGE.centerx, _PANEL.bottom + 66), 300, 64)
        self.button("reset", "Reset all", below.move(-180, 0), self._reset)
        self.button("back", "Back", below.move(180, 0), self.back)

    def hide(self) -> None:
        self.app.devices.capture = None
        super().hide()

    def handle(self, intent: Intent) -> Handled:
        if self.app.devices.capture and not isinstance(intent, Hover | LetGo | Release):
            self._give_up()
            return Handled.DECISIVELY
        return super().handle(intent)

    def update(self, seconds: float) -> bool:
        expired = self.app.devices.capture is not None and self.app.now > self._give_up_at
        if expired:
            self._give_up()
        return super().update(seconds) or expired

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        place = (_PANEL.centerx, _PANEL.bottom - 46)
        canvas.text(self.message, place, Style(30, palette.GOLD), "centre", _PANEL.width - 100)

    def _label(self, command: Command, on_pad: bool) -> str:
        devices = self.app.devices
        if not on_pad:
            return key_label(devices.keyboard.bindings.button(command) or "")[:12] or "None"
        pad = devices.pad or next(iter(devices.pads), None)
        return (pad.family if pad else Family.XBOX).label(
            devices.buttons.button(command) or ""
        ) or "None"

    def _ask(self, command: Command, on_pad: bool) -> None:
        wanted = "button" if on_pad else "key"
        self.message = f"Press the new {wanted} for {_name(command)}, or wait to keep the old."
        self._give_up_at = self.app.now + _PATIENCE_SECONDS
        self.app.devices.capture = Capture(on_pad, functools.partial(self._bind, command, on_pad))

    def _give_up(self) -> None:
        self.app.devices.capture = None
        self.message = "Nothing was changed."

    def _bind(self, command: Command, on_pad: bool, button: str) -> None:
        bound = self.app.devices.buttons if on_pad else self.app.devices.keyboard.bindings
        try:
            rival = bound.bind(command, button)
        except ConflictError:
            needed = _name(bound.command(button) or command)
            self.message = f"Conflict: {needed} has that button, and cannot do without one."
            return
        self.app.change_settings(**{"buttons" if on_pad else "keys": bound.changes()})
        self.message = f"{_name(command)} is now {self._label(command, on_pad)}."
        self._swapped = (rival, on_pad) if rival else None
        if rival:
            self.message += (
                f" Conflict: {_name(rival)} had it, and now has {self._label(rival, on_pad)}."
            )
        self.app.refresh()

    def _reset(self) -> None:
        self.app.change_settings(keys={}, buttons={})
        self.message, self._swapped = "Every key and button is as it first was.", None
        self.app.refresh()
