"""Animations, each a few key poses."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.ui.figures import feats, moves
from game.ui.figures.look import Look
from game.ui.figures.pose import Pose, blend
from game.ui.figures.stance import Keys, guard


class Clip(NamedTuple):
    frames: int
    """Progress is rounded to a multiple of 1 / frames."""
    keys: Callable[[Look, Pose], Keys]
    loops: bool = False

    def frame_at(self, progress: float) -> int:
        frame = round(min(max(progress, 0), 1) * self.frames)
        return frame % self.frames if self.loops else frame

    def pose(self, look: Look, frame: int) -> Pose:
        return self.pose_at(look, frame / self.frames)

    def pose_at(self, look: Look, progress: float) -> Pose:
        keys = self.keys(look, guard(look))
        start, end = next(span for span in pairwise(keys) if progress <= span[1])
        share = (progress - start) / (end - start)
        return blend(keys[start], keys[end], share * share * (3 - 2 * share))


CLIPS = {
    "idle": Clip(16, moves.idle, loops=True),
    "step": Clip(12, moves.step, loops=True),
    "strike": Clip(24, moves.strike),
    "block": Clip(14, moves.block),
    "hit": Clip(14, moves.hit),
    "fall": Clip(24, moves.fall),
    "triumph": Clip(20, moves.triumph),
    "lunge": Clip(20, moves.lunge),
    "cast": Clip(20, moves.cast),
    "stagger": Clip(20, moves.stagger),
    "kneel": Clip(16, moves.kneel),
    "prone": Clip(20, moves.prone),
    "throw": Clip(20, feats.throw),
    "shoot": Clip(20, feats.shoot),
    "heal": Clip(20, feats.heal),
    "pick_up": Clip(16, feats.pick_up),
    "daze": Clip(12, feats.daze),
    "stunned": Clip(16, feats.stunned, loops=True),
    "leap": Clip(24, feats.leap),
    "whirl": Clip(12, feats.whirl),
}
