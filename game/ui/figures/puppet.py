"""A large figure in any pose, drawn bone by bone.

Composing and outlining a whole standee of this size would take most of a frame.
"""

from game.ui.canvas import Canvas
from game.ui.figures import painting, parts, rig
from game.ui.figures.look import Look
from game.ui.figures.picture import Picture
from game.ui.figures.pictures import STANDEE_UNITS
from game.ui.figures.pose import Pose
from game.ui.keeping import Store
from game.ui.pacing import PACING

_ROUGH_DEGREES = 4

_cache: Store[Picture] = Store(megabytes=32)


def draw_puppet(
    canvas: Canvas,
    look: Look,
    pose: Pose,
    feet: tuple[int, int],
    height: int,
    *,
    flip: bool = False,
) -> None:
    """In profile and with no shadow. It faces right unless flipped."""
    scale, side = height / STANDEE_UNITS, -1 if flip else 1
    for piece in rig.in_profile(look, pose):
        bone, (x, y) = _turned(
            rig.Piece(piece.bone, piece.layers, 0j, round(piece.turn) * side, flip), scale
        )
        joint = piece.at * scale
        canvas.blit(bone, (feet[0] + round(joint.real) * side - x, feet[1] + round(joint.imag) - y))


def warm_puppet(look: Look, pose: Pose, height: int, *, flip: bool = False) -> None:
    for piece in rig.in_profile(look, pose):
        parts.stack(piece.bone, piece.layers, height / STANDEE_UNITS, mirrored=flip)


def _turned(piece: rig.Piece, scale: float) -> Picture:
    """A busy frame gets one of fewer angles, unfiltered. The difference is lost in the motion."""
    filtered = (piece, scale, True) in _cache or not PACING.settles_for_less()
    if not filtered:
        piece = piece._replace(turn=round(piece.turn / _ROUGH_DEGREES) * _ROUGH_DEGREES)
        filtered = (piece, scale, True) in _cache

    def turn() -> Picture:
        surface, rect = painting.placed(piece, scale, painting.human, filtered=filtered)
        return Picture(surface, (-rect.x, -rect.y))

    return _cache.get((piece, scale, filtered), turn)
