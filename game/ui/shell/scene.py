"""What the main loop asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Protocol

import pygame

from game.rules.mods.mod import Mods
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.input.focus import Focus, Handled
from game.ui.input.intents import Command, Intent
from game.ui.input.pad import Pad


class Shell(Protocol):
    """All that the base of scenes needs of the program around it."""

    focus: Focus

    def pop(self) -> None: ...

    def refresh(self) -> None: ...


class Scene(ABC):
    """Only the top scene of the stack is updated, drawn and given input."""

    NOTICE_HEIGHT = 120
    PAUSE_SECONDS = 0.0
    """For a scene that comes unasked: how long the hands must have been still to answer it."""

    mods: Mods | None = None
    """None for those of the scene below."""

    def __init__(self, app: Shell) -> None:
        self.app = app

    @abstractmethod
    def show(self, canvas: Canvas) -> None:
        """It has come to the top, or the window has changed size: lay out for `canvas`."""

    @abstractmethod
    def hide(self) -> None:
        """The end of a `show`."""

    def close(self) -> None:  # noqa: B027 - most scenes hold nothing
        """It has left the stack for good."""

    @abstractmethod
    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to draw."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def end_frame(self) -> None:  # noqa: B027
        """The frame is on the screen, and the loop is about to sleep."""

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def default_focus(self) -> Hashable:
        """The id of the control on which the focus starts."""

    @property
    def contestants(self) -> Sequence[palette.Contestant]:
        """Those whom the seats in a tip stand for."""
        return ()

    @property
    def seat_asked(self) -> int | None:
        """The seat that must answer now. Pads that have claimed other seats cannot."""
        return None

    @property
    def at_rest(self) -> bool:
        """Whether it would look the same at a few frames a second."""
        return False

    @property
    def typing(self) -> bool:
        """Whether a text field has the keyboard."""
        return False

    def mark_focus(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """With no pointer to show where the player is, a ring does."""
        focused = self.app.focus.current(controls)
        if focused and not self.app.focus.by_pointer:
            canvas.box(focused.rect.inflate(12, 12), outline=palette.INK, line=8, radius=13)
            canvas.box(focused.rect.inflate(8, 8), outline=palette.GOLD, line=4, radius=11)

    def feed(self, event: pygame.Event) -> None:  # noqa: B027
        """A raw event, for pygame-gui's text fields and scroll bars alone."""

    def pad_came(self) -> None:
        self.app.refresh()

    def pad_went(self, pad: Pad) -> None:
        self.app.refresh()

    def handle(self, intent: Intent) -> Handled:
        handled = self.app.focus.handle(intent, self.controls())
        if handled is Handled.NO and intent is Command.BACK:
            self.back()
            return Handled.DECISIVELY
        return handled

    def back(self) -> None:
        self.app.pop()
