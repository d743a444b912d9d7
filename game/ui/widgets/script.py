"""Scripts: generators that say, step by step, how a table shows one event."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.input.controls import Drop


@dataclass(frozen=True)
class Tween:
    """Take this long at normal speed, calling `apply` with 0 to 1. It always ends on 1."""

    seconds: float
    apply: Callable[[float], object] = lambda progress: None


class Die(NamedTuple):
    kind: str
    """A folder of `sprites/dice`."""
    face: int


@dataclass(frozen=True)
class Throw:
    """Wait for `seat` to throw these dice, if a person is to, and for them to land."""

    seat: int
    dice: Sequence[Die]
    purpose: str
    """Completes "Throw ...", such as "for your actions"."""
    by_hand: bool = True
    """False for the later rolls of a chain, which one throw resolves."""
    released: Drop | None = None
    """Where a hand has already let go of them."""
    kept: Sequence[Die] = ()
    """Dice of an earlier throw, which lie aside."""


@dataclass(frozen=True)
class Sound:
    name: str


class Reveal:
    """From here on the table shows the view after the event, and the log has its line."""


Step = Tween | Throw | Sound | Reveal
Script = Iterator[Step]


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - math.pow(1 - progress, 2.4)
