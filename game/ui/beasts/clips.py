"""A beast's animations."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.ui.beasts import moves
from game.ui.beasts.builds import Build
from game.ui.beasts.rig import Pose, blend


class Clip(NamedTuple):
    frames: int
    """Progress is rounded to a multiple of 1 / frames."""
    keys: Callable[[Build], moves.Keys]
    loops: bool = False

    def frame_at(self, progress: float) -> int:
        frame = round(min(max(progress, 0), 1) * self.frames)
        return frame % self.frames if self.loops else frame

    def pose(self, build: Build, frame: int) -> Pose:
        keys, progress = self.keys(build), frame / self.frames
        start, end = next(span for span in pairwise(keys) if progress <= span[1])
        share = (progress - start) / (end - start)
        return blend(keys[start], keys[end], share * share * (3 - 2 * share))


CLIPS = {
    "idle": Clip(12, moves.idle, loops=True),
    "step": Clip(12, moves.step, loops=True),
    "strike": Clip(24, moves.strike),
    "hit": Clip(14, moves.hit),
    "stagger": Clip(20, moves.stagger),
    "stunned": Clip(12, moves.stunned, loops=True),
    "dodge": Clip(16, moves.dodge),
    "roar": Clip(24, moves.roar),
    "fall": Clip(24, moves.fall),
}
