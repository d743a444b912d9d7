"""The one layer that turns intents into work on controls: hover, click, drag, step, confirm."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto

from pygame import Vector2

from game.ui.input import navigation
from game.ui.input.controls import Control, Drop
from game.ui.input.intents import Command, Hover, Intent, LetGo, Navigate, Press, Release

_DRAG_THRESHOLD = 10
_FLICK_SECONDS = 0.12
_READING_SECONDS = 0.6


class Handled(Enum):
    NO = auto()
    QUIETLY = auto()
    DECISIVELY = auto()
    """Something was done that a double press must not do twice."""


class Focus:
    def __init__(self, clock: Callable[[], float], refuse: Callable[[str], None]) -> None:
        self.id: Hashable = None
        """The one control that has the focus."""
        self.pointer = Vector2(-1000, -1000)
        self.by_pointer = True
        """Whether the pointer was the last thing used."""
        self.dragged: Hashable = None
        self.inspecting = False
        """Whether tips follow the focus as they would the pointer."""
        self._clock = clock
        self._refuse = refuse
        self._hovering = self._moved = False
        self._default: Hashable = None
        self._pressed: tuple[Hashable, Vector2] | None = None
        self._clicked: tuple[Hashable, Vector2] | None = None
        self._wary_until = 0.0
        self._trail: deque[tuple[float, Vector2]] = deque(maxlen=16)

    @property
    def hovered(self) -> Hashable:
        """The focused control, unless the pointer has wandered off it. Previews follow this."""
        return self.id if self._hovering or not self.by_pointer else None

    @property
    def rests(self) -> bool:
        """Whether these controls came under the pointer, which has not been moved since."""
        return self.by_pointer and not self._moved

    def restart(self, controls: Sequence[Control], default: Hashable) -> None:
        """Begin on a new set of controls. A press made before now does nothing to them."""
        self._pressed = self.dragged = None
        self.id = self._default = default
        self._hovering = self._moved = False
        if self.by_pointer:
            self._hover(controls)

    def be_wary(self) -> None:
        """For a moment, what has come under the pointer in place of its last click takes none."""
        self._wary_until = self._clock() + _READING_SECONDS

    def settle_on(self, controls: Sequence[Control], default: Hashable) -> None:
        """The focused control has gone, and something must have the focus."""
        fallback = next((c for c in controls if not c.pointer_only), None)
        found = _find(controls, default) or fallback
        self.id, self._hovering = found and found.id, False

    def current(self, controls: Sequence[Control]) -> Control | None:
        return _find(controls, self.id)

    def handle(self, intent: Intent, controls: Sequence[Control]) -> Handled:
        match intent:
            case Hover(at):
                self._move_pointer(at, controls)
                return Handled.QUIETLY
            case Press(at):
                self._pressed = self.dragged = None
                self._move_pointer(at, controls)
                return self._press(controls)
            case Release(at):
                self._move_pointer(at, controls)
                return self._release(controls)
            case Navigate(direction):
                return self._move(lambda here: navigation.step(here, direction, controls), controls)
            case Command.BACK if self._pressed or self.dragged is not None:
                self._pressed = self.dragged = None
                return Handled.QUIETLY
            case Command.CONFIRM:
                return self._confirm(controls)
            case LetGo() if self.dragged is not None and not self._pressed:
                held, self.dragged = _find(controls, self.dragged), None
                return self._activate(held)
            case Command.INSPECT:
                self.inspecting, self.by_pointer = not self.inspecting, False
                return Handled.QUIETLY
            case Command.NEXT | Command.PREVIOUS if all(c.shortcut is not intent for c in controls):
                by = 1 if intent is Command.NEXT else -1
                return self._move(lambda here: navigation.cycle(here, by, controls), controls)
            case Command():
                return self._activate(next((c for c in controls if c.shortcut is intent), None))
        return Handled.NO

    def _move_pointer(self, at: Vector2, controls: Sequence[Control]) -> None:
        self._moved |= at != self.pointer
        self.pointer, self.by_pointer = at, True
        self._trail.append((self._clock(), at))
        if self._pressed and self.dragged is None:
            control_id, start = self._pressed
            held = _find(controls, control_id)
            if held and held.drop and held.enabled and at.distance_to(start) > _DRAG_THRESHOLD:
                self.dragged = self.id = control_id
        if self.dragged is None:
            self._hover(controls)

    def _hover(self, controls: Sequence[Control]) -> None:
        """Later controls lie on top of earlier ones."""
        under = next((c for c in reversed(controls) if c.rect.collidepoint(self.pointer)), None)
        self._hovering = under is not None
        if under:
            self.id = under.id

    def _press(self, controls: Sequence[Control]) -> Handled:
        under = _find(controls, self.hovered)
        if under is None or not (under.activate or under.refusal):
            return Handled.NO
        if not self._came_under_pointer(under):
            self._pressed = self._clicked = (under.id, self.pointer)
        return Handled.QUIETLY

    def _came_under_pointer(self, control: Control) -> bool:
        if not self._clicked or self._clock() >= self._wary_until:
            return False
        clicked, spot = self._clicked
        return clicked != control.id and spot.distance_to(self.pointer) < _DRAG_THRESHOLD

    def _release(self, controls: Sequence[Control]) -> Handled:
        pressed, dragged = self._pressed, _find(controls, self.dragged)
        self._pressed = self.dragged = None
        self._hover(controls)
        if pressed and dragged and dragged.drop:
            dragged.drop(Drop(self.pointer, self._velocity()))
            return Handled.DECISIVELY
        if pressed and pressed[0] == self.hovered:
            return self._activate(self.current(controls))
        return Handled.QUIETLY

    def _activate(self, control: Control | None) -> Handled:
        if control and control.refusal:
            self._refuse(control.refusal)
            return Handled.QUIETLY
        if control is None or control.activate is None:
            return Handled.NO
        control.activate()
        return Handled.QUIETLY if control.repeatable else Handled.DECISIVELY

    def _velocity(self) -> Vector2:
        now = self._clock()
        then, start = next(sample for sample in self._trail if now - sample[0] <= _FLICK_SECONDS)
        return (self.pointer - start) / max(now - then, 1 / 60)

    def _confirm(self, controls: Sequence[Control]) -> Handled:
        control = self.current(controls)
        if self.by_pointer and control and (control.pointer_only or control.activate is None):
            # The mouse was merely left lying there, and the player has turned to the keys.
            control = _find(controls, self._default)
            self.id = self._default
        self.by_pointer, self._pressed, self.dragged = False, None, None
        if control and control.holdable and control.enabled:
            self.dragged = control.id
            return Handled.QUIETLY
        return self._activate(control)

    def _move(self, onward: Callable[[Control], Control], controls: Sequence[Control]) -> Handled:
        if self._pressed or self.dragged is None:
            self.by_pointer, self._pressed, self.dragged = False, None, None
            if here := self.current(controls):
                self.id = onward(here).id
            else:
                self.settle_on(controls, None)
        return Handled.QUIETLY


def _find(controls: Sequence[Control], control_id: Hashable) -> Control | None:
    return next((control for control in controls if control.id == control_id), None)
