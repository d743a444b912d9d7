"""Keeps the frames of clips, and finds a stand-in for one that is still to be composed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.figures.picture import Picture
from game.ui.keeping import Store
from game.ui.pacing import PACING

_MOST_CLIPS = 256
_NEAR_GUARD, _NEAR_FRAME = 2, 5


class Cel(NamedTuple):
    """One frame of one clip."""

    figure: Hashable
    clip: str
    frame: int


class Reel(Store[Picture]):
    def __init__(self, megabytes: float) -> None:
        super().__init__(megabytes)
        self._latest: dict[tuple[Hashable, str], Cel] = {}

    def show(self, cel: Cel, compose: Callable[[], Picture], *, loops: bool) -> Picture:
        """A new cel is composed after the frame, if a similar one can be shown meanwhile."""

        def fetch() -> Picture:
            if len(self._latest) > _MOST_CLIPS:
                self._latest.clear()
            self._latest[cel.figure, cel.clip] = cel
            return self.get(cel, compose)

        similar = None if cel in self else self._similar(cel, loops)
        if similar and similar in self and PACING.send_errand(cel[:2], fetch):
            return self.get(similar, compose)
        return fetch()

    def _similar(self, cel: Cel, loops: bool) -> Cel | None:
        """A clip that does not loop starts from the guard."""
        if not loops and cel.frame <= _NEAR_GUARD:
            return self._latest.get((cel.figure, "idle"))
        last = self._latest.get((cel.figure, cel.clip))
        return last if last and (loops or abs(last.frame - cel.frame) <= _NEAR_FRAME) else None
