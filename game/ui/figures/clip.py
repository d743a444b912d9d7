"""An animation of any jointed figure: a few key poses, and the frames between them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

F = TypeVar("F")
P = TypeVar("P")


@dataclass(frozen=True)
class Clip(Generic[F, P]):
    frames: int
    """Progress is rounded to a multiple of 1 / frames."""
    keys: Callable[[F], Mapping[float, P]]
    """A figure's key poses, by progress from 0 to 1."""
    blend: Callable[[P, P, float], P]
    loops: bool = False

    def frame_at(self, progress: float) -> int:
        frame = round(min(max(progress, 0), 1) * self.frames)
        return frame % self.frames if self.loops else frame

    def pose(self, figure: F, frame: int) -> P:
        return self.pose_at(figure, frame / self.frames)

    def pose_at(self, figure: F, progress: float) -> P:
        keys = self.keys(figure)
        start, end = next(span for span in pairwise(keys) if progress <= span[1])
        share = (progress - start) / (end - start)
        return self.blend(keys[start], keys[end], share * share * (3 - 2 * share))
