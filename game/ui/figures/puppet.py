"""A large figure in any pose, drawn bone by bone.

Composing and outlining a whole standee of this size would take most of a frame.
"""

from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.figures import painting, parts, rig
from game.ui.figures.look import Look
from game.ui.figures.picture import Picture
from game.ui.figures.pictures import STANDEE_UNITS
from game.ui.figures.pose import Pose


def draw_puppet(
    canvas: Canvas,
    look: Look,
    pose: Pose,
    feet: tuple[int, int],
    height: int,
    *,
    flip: bool,
) -> None:
    """In profile and with no shadow. It faces right unless flipped."""
    scale, side = height / STANDEE_UNITS, -1 if flip else 1
    for piece in rig.in_profile(look, pose):
        lone = rig.Piece(piece.bone, piece.layers, 0j, round(piece.turn) * side, flip)
        bone, (x, y) = _turned(lone, scale)
        joint = piece.at * scale
        canvas.blit(bone, (feet[0] + round(joint.real) * side - x, feet[1] + round(joint.imag) - y))


def warm_puppet(look: Look, pose: Pose, height: int, *, flip: bool = False) -> None:
    for piece in rig.in_profile(look, pose):
        parts.stack(piece.bone, piece.layers, height / STANDEE_UNITS, mirrored=flip)


@cached(megabytes=32)
def _turned(piece: rig.Piece, scale: float) -> Picture:
    surface, rect = painting.placed(piece, scale, painting.human, filtered=True)
    return Picture(surface, (-rect.x, -rect.y))
