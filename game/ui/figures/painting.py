"""Puts pieces on a surface, and gives the whole its outline, die-cut edge and shadow."""

from collections.abc import Callable

import pygame

from game.ui.figures import parts
from game.ui.figures.picture import Picture, blank, cropped
from game.ui.figures.pose import turned
from game.ui.figures.rig import Piece

SHADOW_SQUASH = 3.4
SHADOW_SLANT = 1.3
SHADOW_COLOUR = (26, 10, 4, 88)

Stack = Callable[[Piece, float], Picture]
"""Gives the unturned picture of a piece, at so many pixels to the unit."""


def human(piece: Piece, scale: float) -> Picture:
    return parts.stack(piece.bone, piece.layers, scale, mirrored=piece.mirrored)


def paint(
    pieces: list[Piece], scale: float, oversample: int, margin: int, stack: Stack = human
) -> Picture:
    """The pieces at `scale` pixels to the unit, with `margin` clear pixels around them.

    Turning a small picture blurs it. So with `oversample` above 1 they are turned larger and
    unfiltered, which is also quicker, and the whole is then shrunk.
    """
    bones = [placed(piece, scale * oversample, stack, filtered=oversample == 1) for piece in pieces]
    bounds = bones[0][1].unionall([rect for _, rect in bones])
    left, top = bounds.left // oversample - margin, bounds.top // oversample - margin
    width, height = (side // oversample + 2 + 2 * margin for side in bounds.size)
    surface = blank((width * oversample, height * oversample))
    surface.fblits(
        [(part, rect.move(-left * oversample, -top * oversample)) for part, rect in bones]
    )
    if oversample > 1:
        surface = pygame.transform.smoothscale(surface, (width, height))
    return cropped(Picture(surface, (-left, -top)), margin)


def placed(
    piece: Piece, scale: float, stack: Stack, *, filtered: bool
) -> tuple[pygame.Surface, pygame.Rect]:
    surface, joint = stack(piece, scale)
    centre = piece.at * scale + turned(complex(*surface.size) / 2 - complex(*joint), piece.turn)
    if piece.turn and filtered:
        surface = pygame.transform.rotozoom(surface, -piece.turn, 1)
    elif piece.turn:
        surface = pygame.transform.rotate(surface, -piece.turn)
    corner = centre - complex(*surface.size) / 2
    return surface, surface.get_rect(topleft=(round(corner.real), round(corner.imag)))


def _dye(surface: pygame.Surface, colour: pygame.typing.ColorLike) -> None:
    """Make it a silhouette, as translucent as the colour."""
    red, green, blue, alpha = pygame.Color(colour)
    surface.fill((0, 0, 0, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    surface.fill((red, green, blue, 0), special_flags=pygame.BLEND_RGBA_ADD)


def bordered(picture: Picture, colour: str, width: int) -> Picture:
    """The picture with a line round it, for which its margin must have room."""
    source = picture.surface
    diagonal = round(width * 0.7)
    offsets = [(width, 0), (-width, 0), (0, width), (0, -width)]
    if width > 1:
        offsets += [(x, y) for x in (diagonal, -diagonal) for y in (diagonal, -diagonal)]
    surface = source.copy()
    surface.fblits([(source, offset) for offset in offsets], pygame.BLEND_RGBA_MAX)
    _dye(surface, colour)
    surface.blit(source)
    return Picture(surface, picture.feet)


def cast_shadow(picture: Picture, softness: int) -> Picture:
    """The figure laid flat and slanted, drawn `softness` times too small and then enlarged."""
    surface, (x, y) = picture
    width = max(1, surface.width // softness)
    rows = max(1, round(surface.height / SHADOW_SQUASH / softness))
    flat = pygame.transform.scale(surface, (width * 2, rows * 2))
    flat = pygame.transform.smoothscale(flat, (width, rows))
    slanted = blank((width + round(rows * SHADOW_SLANT) + 2, rows + 2))
    slanted.blits(
        [
            (flat, (1 + round((rows - row) * SHADOW_SLANT), 1 + row), (0, row, width, 1))
            for row in range(rows)
        ]
    )
    _dye(slanted, SHADOW_COLOUR)
    shadow = pygame.transform.smoothscale_by(pygame.transform.box_blur(slanted, 1), softness)
    below_ground = (surface.height - y) / SHADOW_SQUASH
    feet = (
        x + softness + round(below_ground * SHADOW_SLANT),
        (rows + 1) * softness - round(below_ground),
    )
    return Picture(shadow, feet)
