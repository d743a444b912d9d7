"""A gladiator's animations."""

from collections.abc import Callable

from game.ui.figures import feats, moves
from game.ui.figures.clip import Clip
from game.ui.figures.look import Look
from game.ui.figures.pose import Pose, blend
from game.ui.figures.stance import Keys, guard


def _clip(frames: int, keys: Callable[[Look, Pose], Keys], loops: bool = False) -> Clip[Look, Pose]:
    return Clip(frames, lambda look: keys(look, guard(look)), blend, loops)


CLIPS = {
    "idle": _clip(16, moves.idle, loops=True),
    "step": _clip(12, moves.step, loops=True),
    "strike": _clip(24, moves.strike),
    "block": _clip(14, moves.block),
    "hit": _clip(14, moves.hit),
    "fall": _clip(24, moves.fall),
    "triumph": _clip(20, moves.triumph),
    "lunge": _clip(20, moves.lunge),
    "cast": _clip(20, moves.cast),
    "stagger": _clip(20, moves.stagger),
    "kneel": _clip(16, moves.kneel),
    "prone": _clip(20, moves.prone),
    "throw": _clip(20, feats.throw),
    "shoot": _clip(20, feats.shoot),
    "heal": _clip(20, feats.heal),
    "pick_up": _clip(16, feats.pick_up),
    "daze": _clip(12, feats.daze),
    "stunned": _clip(16, feats.stunned, loops=True),
    "leap": _clip(24, feats.leap),
    "whirl": _clip(12, feats.whirl),
}
