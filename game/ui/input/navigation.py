"""Where the focus goes for a direction, or for a shoulder button."""

from collections.abc import Sequence
from typing import Final

from pygame import Vector2

from game.ui.input.controls import Control

TARGETS: Final = "targets"
"""The group whose members the shoulder buttons visit one by one."""


def step(here: Control, direction: Vector2, controls: Sequence[Control]) -> Control:
    """The nearest control that way, by position, favouring those in line with `here`."""
    across = direction.rotate(90)

    def cost(control: Control) -> float:
        offset = Vector2(control.rect.center) - here.rect.center
        aside = offset.dot(across)
        breadth = abs((Vector2(control.rect.size) + here.rect.size).dot(across)) / 2
        # The signed term settles a tie, as between two hexes, so that a step back undoes a step.
        return (
            offset.dot(direction)
            + 0.6 * abs(aside)
            + 3 * max(0, abs(aside) - 0.8 * breadth)
            + aside / 50
        )

    def is_ahead(control: Control) -> bool:
        offset = (Vector2(control.rect.center) - here.rect.center).dot(direction)
        depth = min(abs(Vector2(each.rect.size).dot(direction)) for each in (here, control))
        return offset > 0.3 * depth

    return min(filter(is_ahead, _focusable(controls)), key=cost, default=here)


def cycle(here: Control, by: int, controls: Sequence[Control]) -> Control:
    """The next legal target or panel. Controls in no group are each a stop of their own."""

    def stop(control: Control) -> object:
        return control.id if control.group in ("", TARGETS) else control.group

    stops: dict[object, Control] = {}
    for control in _focusable(controls):
        known = stops.get(stop(control))
        if known is None or (control.enabled and not known.enabled):
            stops[stop(control)] = control
    order = [
        key for key, first in stops.items() if first.enabled or first.group or key == stop(here)
    ]
    place = order.index(stop(here)) if stop(here) in order else 0
    return stops[order[(place + by) % len(order)]] if order else here


def _focusable(controls: Sequence[Control]) -> list[Control]:
    return [control for control in controls if not control.pointer_only]
