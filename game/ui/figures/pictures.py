"""The three pictures of a gladiator: standee, doll and portrait."""

import pygame

from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.palette import INK
from game.ui.drawing.sprites import sprite
from game.ui.figures import painting, rig
from game.ui.figures.clips import CLIPS
from game.ui.figures.look import Look
from game.ui.figures.picture import Picture, flipped, overlaid
from game.ui.figures.pose import Arm, Leg, Pose

STANDEE_UNITS, DOLL_UNITS = 440, 462
"""From the ground to the top of a crest. A figure is the same size with or without one."""

OUTLINE_UNITS = 2.2
EDGE_COLOUR = "#fff6df"


DOLL_POINTS = {
    part: (x / DOLL_UNITS, y / DOLL_UNITS)
    for part, (x, y) in {
        "head": (0, -390),
        "neck": (0, -343),
        "chest": (0, -294),
        "right_shoulder": (-53, -312),
        "left_shoulder": (53, -312),
        "right_arm": (-73, -232),
        "left_arm": (73, -232),
        "right_thigh": (-28, -160),
        "left_thigh": (28, -160),
        "right_leg": (-36, -78),
        "left_leg": (36, -78),
        "right_foot": (-52, -12),
        "left_foot": (52, -12),
        "weapon": (-89, -135),
        "shield": (92, -128),
    }.items()
}
"""Each part's centre from a doll's feet, in units of its height."""

_SITTING = Pose(0j, 2, Leg(0, -200), Leg(0, -200), right_arm=Arm(-10, 0), left_arm=Arm(8, 0))
_BUST = ("upper_arm", "torso", "galerus", "head")
_HELMETED_FRAMING, _BARE_FRAMING = (-2 - 176j, 172), (3 - 160j, 130)
"""The centre of a portrait from the hip, and the units across it."""

_cache: SurfaceCache[Picture] = SurfaceCache(megabytes=16)


def standee(
    look: Look, clip: str, progress: float, height: int, *, flip: bool = False, edge: bool = True
) -> Picture:
    """A frame of a clip in profile, with its shadow. It faces right unless flipped."""
    frame = CLIPS[clip].frame_at(progress)
    return _cache.get(
        (look, height, flip, edge, clip, frame),
        lambda: in_pose(look, CLIPS[clip].pose(look, frame), height, flip=flip, edge=edge),
    )


def in_pose(
    look: Look, pose: Pose, height: int, *, flip: bool = False, edge: bool = True
) -> Picture:
    """A standee in any pose, composed afresh."""
    pieces = rig.in_profile(look, pose)
    figure = inked(pieces, height / STANDEE_UNITS, edge_width(height) if edge else 0)
    if flip:
        figure = flipped(figure)
    return overlaid(painting.cast_shadow(figure, max(1, height // 130)), figure)


def doll(look: Look, height: int) -> Picture:
    """The figure from the front, so its right side is on the viewer's left."""
    return _cache.get(
        ("doll", look, height), lambda: inked(rig.from_the_front(look), height / DOLL_UNITS)
    )


def portrait(look: Look, diameter: int, *, flip: bool = False) -> pygame.Surface:
    """Head and shoulders in a mosaic roundel."""

    def compose() -> Picture:
        centre, units = _HELMETED_FRAMING if "head" in dict(look.armour) else _BARE_FRAMING
        pieces = rig.in_profile(look, _SITTING._replace(hip=-centre))
        bust = inked([piece for piece in pieces if piece.bone in _BUST], diameter / units)
        return in_roundel(flipped(bust) if flip else bust, diameter)

    return _cache.get(("portrait", look, diameter, flip), compose).surface


def in_roundel(bust: Picture, diameter: int) -> Picture:
    """The bust on a mosaic ground, with the point that it stands on in the middle."""
    surface, (x, y) = bust
    roundel = sprite("figures/roundel", diameter).copy()
    roundel.blit(surface, (diameter // 2 - x, diameter // 2 - y))
    roundel.blit(sprite("figures/roundel_mask", diameter), special_flags=pygame.BLEND_RGBA_MULT)
    roundel.blit(sprite("frames/ring", diameter))
    return Picture(roundel, (diameter // 2, diameter))


def dropped(weapon: tuple[str, str], height: int, turn: int = -9) -> pygame.Surface:
    """A loose weapon, at the scale of a standee of this height, turned clockwise from +x."""
    kind, metal = weapon
    lying = [rig.Piece(kind, (metal,), 0j, turn)]
    return _cache.get(
        ("dropped", weapon, height, turn), lambda: inked(lying, height / STANDEE_UNITS)
    ).surface


def warm(look: Look, height: int) -> None:
    """Load the parts of this one standee."""
    scale = height / STANDEE_UNITS
    for piece in rig.in_profile(look, CLIPS["idle"].pose(look, 0)):
        painting.human(piece, scale * oversampling(scale))


def oversampling(scale: float) -> int:
    return 3 if scale < 0.32 else 2 if scale < 0.6 else 1


def edge_width(height: int) -> int:
    """It grows more slowly than the figure, or a close-up would look like a sticker."""
    return max(1, round(height**0.5 / 5.5))


def inked(
    pieces: list[rig.Piece], scale: float, edge: int = 0, stack: painting.Stack = painting.human
) -> Picture:
    outline, oversample = max(1, round(OUTLINE_UNITS * scale)), oversampling(scale)
    solid = [piece for piece in pieces if not piece.is_mesh]
    figure = painting.bordered(
        painting.paint(solid, scale, oversample, outline + edge, stack), INK, outline
    )
    if edge:
        figure = painting.bordered(figure, EDGE_COLOUR, edge)
    if mesh := [piece for piece in pieces if piece.is_mesh]:
        figure = overlaid(painting.paint(mesh, scale, oversample, 0), figure)
    return figure
