"""A large figure in any pose, drawn bone by bone.

Composing and outlining a whole standee of this size would take most of a frame.
"""

import pygame

from game.ui.figures import painting, parts, rig
from game.ui.figures.look import Look
from game.ui.figures.picture import Picture
from game.ui.figures.pictures import STANDEE_UNITS
from game.ui.figures.pose import Pose
from game.ui.keeping import kept


def draw_puppet(
    surface: pygame.Surface,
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
        bone, (x, y) = _turned(piece.bone, piece.layers, round(piece.turn) * side, flip, scale)
        joint = piece.at * scale
        surface.blit(
            bone, (feet[0] + round(joint.real) * side - x, feet[1] + round(joint.imag) - y)
        )


def warm_puppet(look: Look, pose: Pose, height: int, *, flip: bool = False) -> None:
    for piece in rig.in_profile(look, pose):
        parts.stack(piece.bone, piece.layers, height / STANDEE_UNITS, mirrored=flip)


@kept(megabytes=16)
def _turned(bone: str, layers: tuple[str, ...], turn: int, mirrored: bool, scale: float) -> Picture:
    piece = rig.Piece(bone, layers, 0j, turn, mirrored)
    surface, rect = painting.placed(piece, scale, painting.human, filtered=True)
    return Picture(surface, (-rect.x, -rect.y))
