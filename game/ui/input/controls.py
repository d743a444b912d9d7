"""A control: something on the screen that can take the focus and be acted on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.input.intents import Command


@dataclass(frozen=True)
class Drop:
    at: Vector2
    velocity: Vector2
    """In stage units a second."""


@dataclass(frozen=True)
class Control:
    """Scenes list their controls; the focus layer works them, whatever the device."""

    id: Hashable
    """Tells it from the others of its scene. It is never its caption."""
    rect: FRect
    activate: Callable[[], object] | None = None
    """None for what can only be inspected."""
    tip: str = ""
    """Shown on hover or inspect. It is written like a line of the log."""
    refusal: str | None = None
    """Why it is disabled, if it is."""
    shortcut: Command | None = None
    drop: Callable[[Drop], object] | None = None
    """Makes it draggable. Activating it must do what a drop can."""
    holdable: bool = False
    """Confirm picks it up, and it is activated when Confirm is released."""
    headline: str = ""
    """A tip that a table shows beside its instruction, where it hides none of the board."""
    repeatable: bool = False
    """Quick presses each count, rather than being taken for a double click."""
    group: str = ""
    """Its panel. The shoulder buttons go from group to group, and through each of "targets"."""
    pointer_only: bool = False
    """Moving the focus passes it by, because another control does its work."""
    caption: str = ""
    """What a menu says beside the key of its shortcut."""

    @property
    def enabled(self) -> bool:
        return self.activate is not None and self.refusal is None
