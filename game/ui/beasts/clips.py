"""A beast's animations."""

from game.ui.beasts import moves
from game.ui.beasts.rig import blend
from game.ui.figures.clip import Clip

CLIPS = {
    "idle": Clip(12, moves.idle, blend, loops=True),
    "step": Clip(12, moves.step, blend, loops=True),
    "strike": Clip(24, moves.strike, blend),
    "hit": Clip(14, moves.hit, blend),
    "stagger": Clip(20, moves.stagger, blend),
    "stunned": Clip(12, moves.stunned, blend, loops=True),
    "dodge": Clip(16, moves.dodge, blend),
    "roar": Clip(24, moves.roar, blend),
    "fall": Clip(24, moves.fall, blend),
}
