"""Where the focus goes for a direction, or for a shoulder button."""

from collections.abc import Sequence
from typing import Final

from pygame import Vector2

from game.ui.input.controls import Control

TARGETS: Final = "targets"
"""The group whose members the shoulder buttons visit one by one."""
BAR_GROUPS: Final = ("verbs", "shell")
"""The two ends of the bar along the bottom."""
VERBS_GROUP, SHELL_GROUP = BAR_GROUPS

_WIDEST_SLANT: Final = 2.5
"""How far aside a step may land, for each unit that it goes ahead."""


def step(here: Control, direction: Vector2, controls: Sequence[Control]) -> Control:
    """The nearest control that way, by position, favouring those in line with `here`."""
    across, is_sideways = direction.rotate(90), bool(direction.x)

    def ahead(control: Control) -> float:
        return (Vector2(control.rect.center) - here.rect.center).dot(direction)

    def aside(control: Control) -> float:
        return (Vector2(control.rect.center) - here.rect.center).dot(across)

    def breadth(control: Control) -> float:
        return abs((Vector2(control.rect.size) + here.rect.size).dot(across)) / 2

    def lies_that_way(control: Control) -> bool:
        depth = min(abs(Vector2(each.rect.size).dot(direction)) for each in (here, control))
        gap = abs(aside(control)) - breadth(control)
        changes_floor = is_sideways and (control.group in BAR_GROUPS) != (here.group in BAR_GROUPS)
        return ahead(control) > max(0.3 * depth, gap / _WIDEST_SLANT) and not changes_floor

    def shares_row(control: Control) -> bool:
        return abs(aside(control)) < breadth(control) / 4

    def cost(control: Control) -> float:
        off = abs(aside(control))
        # The signed term settles a tie, as between two hexes, so that a step back undoes a step.
        slant = 0.6 * off + 3 * max(0, off - 0.8 * breadth(control)) + aside(control) / 50
        return ahead(control) + slant

    candidates = list(filter(lies_that_way, _focusable(controls)))
    in_row = list(filter(shares_row, candidates)) if is_sideways else []
    row_goes_on = any(control.group == here.group for control in in_row)
    return min(in_row if row_goes_on else candidates, key=cost, default=here)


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
