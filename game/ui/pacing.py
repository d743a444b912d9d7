"""Spreads costly drawing over frames.

An event can change a pose, a sheet and the log at once. When a frame has already had its share of
time, what has an earlier picture to show keeps that one, and is drawn in the next frame.
"""

import functools
import time
from collections.abc import Callable
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

_SHARE_SECONDS = 0.0016
_MOST_FRAMES_BEHIND = 8


class Pacing:
    def __init__(self) -> None:
        self.owes = False
        """Whether the last frame put anything off."""
        self.drawing: object | None = None
        """A new token for each drawing of the window, and None between them."""
        self._deadline: float | None = None
        self._must_progress = False
        self._frames_behind = 0

    def begin_frame(self) -> None:
        self._deadline = time.perf_counter() + _SHARE_SECONDS
        self._must_progress, self.owes = self.owes, False
        self._frames_behind = self._frames_behind + 1 if self._must_progress else 0
        if self._frames_behind >= _MOST_FRAMES_BEHIND:
            self.insist()

    def insist(self) -> None:
        """Nothing more is put off until the next frame begins."""
        self._deadline = None

    def puts_off(self) -> bool:
        """Ask just before a costly piece of work. A slow machine still gets through its arrears."""
        late = self._deadline is not None and time.perf_counter() > self._deadline
        late, self._must_progress = late and not self._must_progress, False
        self.owes |= late
        return late


PACING = Pacing()


def once_a_drawing(method: Callable[[S], T]) -> Callable[[S], T]:
    """Drawing changes nothing, so what it asks for several times is worked out once."""
    last: list[tuple[object, int, T]] = []

    @functools.wraps(method)
    def remembered(self: S) -> T:
        if PACING.drawing is None:
            last.clear()
            return method(self)
        if not last or last[0][:2] != (PACING.drawing, id(self)):
            last[:] = [(PACING.drawing, id(self), method(self))]
        return last[0][2]

    return remembered
