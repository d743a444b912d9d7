"""Which key or pad button gives which command, as the player has chosen."""

import contextlib
from collections.abc import Mapping
from typing import Final

from game.ui.input.intents import VERBS, Command

KEYS: Final[Mapping[Command, str]] = {
    Command.UP: "up",
    Command.DOWN: "down",
    Command.LEFT: "left",
    Command.RIGHT: "right",
    Command.CONFIRM: "return",
    Command.BACK: "escape",
    Command.PREVIOUS: "q",
    Command.NEXT: "e",
    Command.INSPECT: "i",
    Command.UNDO: "z",
    Command.HINT: "h",
    Command.MENU: "p",
    Command.LOG: "tab",
    Command.RULES: "f1",
    Command.SPEED: "f",
    Command.FULLSCREEN: "f11",
    **{verb: str(number) for number, verb in enumerate(VERBS, 1)},
}
"""By pygame's names."""

BUTTONS: Final[Mapping[Command, str]] = {
    Command.CONFIRM: "a",
    Command.BACK: "b",
    Command.PREVIOUS: "left shoulder",
    Command.NEXT: "right shoulder",
    Command.INSPECT: "y",
    Command.UNDO: "left trigger",
    Command.HINT: "right stick",
    Command.MENU: "start",
    Command.LOG: "back",
    Command.RULES: "left stick",
    Command.SPEED: "right trigger",
    Command.VERB_1: "x",
}
"""By SDL's names, which are the Xbox pad's."""

_ESSENTIAL = (Command.CONFIRM, Command.BACK)


class ConflictError(ValueError):
    """Taking that button would leave the player with no way to confirm or go back."""


class Bindings:
    """No key or button ever has two commands."""

    def __init__(self, defaults: Mapping[Command, str], stored: Mapping[str, str]) -> None:
        self._defaults = defaults
        self._bound = dict(defaults)
        for name, button in stored.items():
            if name.upper() in Command.__members__:
                with contextlib.suppress(ConflictError):
                    self.bind(Command[name.upper()], button.lower())

    def button(self, command: Command) -> str | None:
        return self._bound.get(command)

    def command(self, button: str) -> Command | None:
        return next((command for command, bound in self._bound.items() if bound == button), None)

    def bind(self, command: Command, button: str) -> Command | None:
        """If another command had `button` it gets this command's old one, and is returned."""
        rival, old = self.command(button), self._bound.get(command)
        if rival is command:
            return None
        if rival and old:
            self._bound[rival] = old
        elif rival in _ESSENTIAL:
            raise ConflictError
        elif rival:
            del self._bound[rival]
        self._bound[command] = button
        return rival

    def changes(self) -> dict[str, str]:
        """What differs from the defaults, in the form that the settings keep."""
        differing = (c for c, button in self._bound.items() if button != self._defaults.get(c))
        return {command.name.lower(): self._bound[command] for command in differing}
