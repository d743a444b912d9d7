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
    flip: bool,
    swift: bool,
) -> None:
    """In profile and with no shadow. It faces right unless flipped.

    If its movement is `swift`, a busy frame may turn its bones roughly.
    """
    scale, side = height / STANDEE_UNITS, -1 if flip else 1
    for piece in rig.in_profile(look, pose):
        lone = rig.Piece(piece.bone, piece.layers, 0j, round(piece.turn) * side, flip)
        rough = swift and (lone, scale, True) not in _cache and PACING.settles_for_less()
        bone, (x, y) = _roughly_turned(lone, scale) if rough else _turned(lone, scale)
        joint = piece.at * scale
        canvas.blit(bone, (feet[0] + round(joint.real) * side - x, feet[1] + round(joint.imag) - y))


def warm_puppet(look: Look, pose: Pose, height: int, *, flip: bool = False) -> None:
    for piece in rig.in_profile(look, pose):
        parts.stack(piece.bone, piece.layers, height / STANDEE_UNITS, mirrored=flip)


def _roughly_turned(piece: rig.Piece, scale: float) -> Picture:
    """To one of fewer angles, and unless that is known, unfiltered: four times as quick."""
    piece = piece._replace(turn=round(piece.turn / _ROUGH_DEGREES) * _ROUGH_DEGREES)
    return _turned(piece, scale, filtered=(piece, scale, True) in _cache)


def _turned(piece: rig.Piece, scale: float, *, filtered: bool = True) -> Picture:
    def turn() -> Picture:
        surface, rect = painting.placed(piece, scale, painting.human, filtered=filtered)
        return Picture(surface, (-rect.x, -rect.y))

    return _cache.get((piece, scale, filtered), turn)
