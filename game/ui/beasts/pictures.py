"""The two pictures of a beast: standee and portrait."""

import pygame

from game.ui.beasts import parts, rig
from game.ui.beasts.builds import Beast
from game.ui.beasts.clips import CLIPS
from game.ui.beasts.moves import STANCE
from game.ui.drawing.cache import SurfaceCache
from game.ui.figures import painting
from game.ui.figures.picture import Picture, blank, flipped, overlaid
from game.ui.figures.pictures import (
    EDGE_COLOUR,
    STANDEE_UNITS,
    edge_width,
    in_roundel,
    inked,
    oversampling,
)

RAGE_COLOUR = "#ff8a2a"

_BUST = ("body", "fore_upper", "neck", "jaw", "head")

_cache: SurfaceCache[Picture] = SurfaceCache(megabytes=16)


def standee(
    beast: Beast, clip: str, progress: float, height: int, *, flip: bool = False, edge: bool = True
) -> Picture:
    """A frame of a clip, with its shadow, to scale beside a gladiator of this `height`."""
    frame = CLIPS[clip].frame_at(progress)

    def compose() -> Picture:
        pieces = rig.in_profile(beast, CLIPS[clip].pose(beast.build, frame))
        figure = inked(pieces, _scale(beast, height), stack=parts.stack)
        if edge:
            figure = _edged(figure, RAGE_COLOUR if beast.raging else EDGE_COLOUR, height)
        if flip:
            figure = flipped(figure)
        return overlaid(painting.cast_shadow(figure, max(1, height // 130)), figure)

    return _cache.get((beast.hide, height, flip, edge, clip, frame), compose)


def portrait(beast: Beast, diameter: int, *, flip: bool = False) -> pygame.Surface:
    """The snarling head in a mosaic roundel."""

    def compose() -> Picture:
        centre, units = beast.build.framing
        centre += beast.build.poll
        pose = rig.Pose(x=-centre.real, sink=-centre.imag, jaw=38 if beast.raging else 22)
        pieces = [piece for piece in rig.in_profile(beast, pose) if piece.layers[0] in _BUST]
        bust = inked(pieces, diameter / units, stack=parts.stack)
        return in_roundel(flipped(bust) if flip else bust, diameter)

    return _cache.get(("portrait", beast.hide, diameter, flip), compose).surface


def stature(beast: Beast) -> float:
    """The top of the standing beast, as a share of the `height` that its standee is given."""
    return beast.build.top * beast.build.size / STANDEE_UNITS


def warm(beast: Beast, height: int) -> None:
    """Load every part that its standees of this height can need, in either phase."""
    scale = _scale(beast, height)
    for phase in (Beast(beast.kind), Beast(beast.kind, enraged=True)):
        for pose in (STANCE, STANCE._replace(blink=1)):
            for piece in rig.in_profile(phase, pose):
                parts.stack(piece, scale * oversampling(scale))


def _scale(beast: Beast, height: int) -> float:
    return height / STANDEE_UNITS * beast.build.size


def _edged(figure: Picture, colour: str, height: int) -> Picture:
    width = edge_width(height)
    surface, (x, y) = figure
    roomy = blank((surface.width + 2 * width, surface.height + 2 * width))
    roomy.blit(surface, (width, width))
    return painting.bordered(Picture(roomy, (x + width, y + width)), colour, width)
