"""Spreads costly drawing over frames.

An event can change a pose, a sheet and the log at once. Whatever has an earlier picture to show
may keep that one for a frame or two, so that all else goes on moving.
"""

import contextlib
import functools
from collections.abc import Callable, Hashable, Iterator
from time import perf_counter
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

_DRAWING_SECONDS = {0: 0.002, 5: 0.0035, 15: 0.012}
"""After so much of a frame, no new picture is begun for anything that can wait. The share grows
with the frames that it is behind."""
_ERRAND_SECONDS, _MOST_ERRANDS_SKIPPED = 0.0033, 2
_SMOOTHING_SECONDS = 0.001


class OutOfTimeError(Exception):
    """Breaks off a drawing. The pictures that it has made are kept for its next try."""


class Pacing:
    def __init__(self) -> None:
        self.owes = False
        """Whether the last frame put anything off."""
        self.drawing: object | None = None
        """A new token for each drawing of the window, and None between them."""
        self._began: float | None = None
        self._can_wait = self._must_progress = self._put_off = self._insisted = False
        self._frames_behind = self._errands_skipped = 0
        self._errands: dict[Hashable, Callable[[], object]] = {}

    def begin_frame(self) -> None:
        self._began = None if self._insisted else perf_counter()
        self._must_progress, self._put_off, self.owes = self._put_off, False, False
        self._frames_behind = self._frames_behind + 1 if self._must_progress else 0

    def end_frame(self) -> None:
        """Errands that are still wanted will be sent again."""
        self._began = None
        self._errands.clear()

    def insist(self) -> None:
        """The window's next drawing, or the rest of this one, puts nothing off."""
        self._began, self._insisted = None, True

    @contextlib.contextmanager
    def drawing_the_window(self) -> Iterator[None]:
        self.think_again()
        try:
            yield
        finally:
            self.drawing, self._insisted = None, False

    def think_again(self) -> None:
        """Forget what `once_a_drawing` has worked out."""
        self.drawing = object()

    @contextlib.contextmanager
    def able_to_wait(self, able: bool) -> Iterator[None]:
        """Within this, `check_time` may raise."""
        outer, self._can_wait = self._can_wait, able
        try:
            yield
        finally:
            self._can_wait = outer

    def check_time(self) -> None:
        """Call it before a costly piece of work. A slow machine still gets through its arrears."""
        share = max(each for lag, each in _DRAWING_SECONDS.items() if lag <= self._frames_behind)
        if self._can_wait and not self._must_progress and self._spent() > share:
            self._put_off = self.owes = True
            raise OutOfTimeError

    def settles_for_less(self) -> bool:
        """Whether a rough picture must do for now. If so, another frame follows."""
        late = self._spent() > _SMOOTHING_SECONDS
        self.owes |= late
        return late

    def progressed(self) -> None:
        """A piece of work is done, so a frame that is behind may break off again."""
        self._must_progress &= not self._can_wait

    def send_errand(self, subject: Hashable, work: Callable[[], object]) -> bool:
        """Leave `work` until the frame is shown. Returns False if it must be done now."""
        if self._began is None:
            return False
        self._errands[subject], self.owes = work, True
        return True

    def run_errands(self) -> None:
        """As many as the frame has room for, and one even in a run of full frames."""
        self._errands_skipped = self._errands_skipped + 1 if self._errands else 0
        overdue = self._errands_skipped > _MOST_ERRANDS_SKIPPED
        while self._errands and (overdue or self._spent() < _ERRAND_SECONDS):
            self._errands.pop(next(iter(self._errands)))()
            overdue, self._errands_skipped = False, 0

    def _spent(self) -> float:
        return 0 if self._began is None else perf_counter() - self._began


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
