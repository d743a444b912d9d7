"""Spreads costly drawing over frames.

An event can change a pose, a sheet and the log at once. When a frame has already had its share of
time, what has an earlier picture to show keeps that one, and is drawn in the next frame.
"""

import time

_SHARE_SECONDS = 0.0028
_MOST_FRAMES_BEHIND = 4


class Pacing:
    def __init__(self) -> None:
        self.owes = False
        """Whether the last frame put anything off."""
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
