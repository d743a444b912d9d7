"""Drawing as data, so that a picture is painted again only where it differs from the last."""

import itertools
import operator
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

OPAQUE = 255


class Stroke(NamedTuple):
    """A picture put somewhere. Pictures are compared by identity, so none may be changed later."""

    picture: Surface
    left: int
    top: int
    area: tuple[int, int, int, int]
    """The pixels on which it shows, which a clip may make fewer than it has."""
    alpha: int = OPAQUE

    def hides(self, area: Rect) -> bool:
        solid = self.alpha == OPAQUE and not self.picture.get_masks()[3]
        return solid and Rect(self.area).contains(area)

    def paint(self, surface: Surface, area: Rect) -> None:
        picture, left, top, _, alpha = self
        if alpha == OPAQUE:
            surface.blit(picture, area, area.move(-left, -top))
        else:
            picture.set_alpha(alpha)
            surface.blit(picture, area, area.move(-left, -top))
            picture.set_alpha(OPAQUE)


def differences(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Rect]:
    """The areas of the strokes that came, went, or changed places in the order of painting."""
    alike = sum(1 for _ in itertools.takewhile(bool, map(operator.eq, before, after)))
    before, after = before[alike:], after[alike:]
    changed = set(before).symmetric_difference(after)
    stayed = [[stroke for stroke in each if stroke not in changed] for each in (before, after)]
    if stayed[0] != stayed[1]:
        for pair in itertools.zip_longest(*stayed):
            if pair[0] != pair[1]:
                changed.update(filter(None, pair))
    return [Rect(stroke.area) for stroke in changed]


def merged(areas: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover `areas` and do not overlap."""
    apart: list[Rect] = []
    for area in areas:
        grown = area
        while (met := grown.collidelist(apart)) >= 0:
            grown = grown.union(apart.pop(met))
        apart.append(grown)
    return apart


def repaint(
    surface: Surface, ground: Surface, strokes: Sequence[Stroke], areas: Iterable[Rect]
) -> None:
    """Within `areas`, make `surface` show `strokes` over `ground`."""
    reaches = [stroke.area for stroke in strokes]
    for area in areas:
        met = [strokes[number] for number in area.collidelistall(reaches)]
        hiding = [number for number, stroke in enumerate(met) if stroke.hides(area)]
        if not hiding:
            surface.blit(ground, area, area)
        for stroke in met[max(hiding, default=0) :]:
            stroke.paint(surface, area.clip(stroke.area))
