"""Drawing as data, so that a picture is painted again only where it differs from the last."""

import itertools
import operator
from collections.abc import Hashable, Iterable, Sequence
from typing import Literal, NamedTuple

from pygame import Rect, Surface

OPAQUE = 255

_NEAR = 64
_PIXELS_AN_AREA = 24_000
"""Repainting one more area takes about as long as so many more pixels."""


PieceKind = Literal["figure", "card", "badge", "space", "scenery"]


class Piece(NamedTuple):
    """What some strokes add up to on a table, so that a test can tell when one hides another."""

    kind: PieceKind
    name: Hashable


class Stroke(NamedTuple):
    """A picture put somewhere. Pictures are compared by identity, so none may be changed later."""

    picture: Surface
    left: int
    top: int
    area: tuple[int, int, int, int]
    """The pixels on which it shows, which a clip may make fewer than it has."""
    alpha: int = OPAQUE
    piece: Piece | None = None

    @property
    def is_solid(self) -> bool:
        return self.alpha == OPAQUE and not self.picture.get_masks()[3]

    def paint(self, surface: Surface, area: Rect) -> None:
        picture, left, top, _, alpha, _ = self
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
    """Fewer rectangles that cover `areas`. Two are joined if the pixels added cost less."""
    joined: list[Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for number in area.inflate(_NEAR, _NEAR).collidelistall(joined):
            union = area.union(joined[number])
            if _pixels(union) <= _pixels(area) + _pixels(joined[number]) + _PIXELS_AN_AREA:
                joined[number] = union
                break
        else:
            joined.append(area)
    return [area for number, area in enumerate(joined) if not _is_within(area, joined[:number])]


def around_hole(whole: Rect, hole: Rect) -> list[Rect]:
    """What is left of `whole` without `hole`, which lies in it."""
    sides = (
        Rect(whole.topleft, (whole.width, hole.top - whole.top)),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.topright, (whole.right - hole.right, hole.height)),
    )
    return [side for side in sides if side]


def repaint(
    surface: Surface, ground: Surface, strokes: Sequence[Stroke], areas: Iterable[Rect]
) -> None:
    """Within `areas`, make `surface` show `strokes` over `ground`."""
    reaches = [Rect(stroke.area) for stroke in strokes]
    for area in areas:
        met = [strokes[number] for number in area.collidelistall(reaches)]
        covered = (area.clip(stroke.area) for stroke in met if stroke.is_solid)
        hidden = max(covered, key=_pixels, default=Rect(area.topleft, (0, 0)))
        for bare in around_hole(area, hidden):
            surface.blit(ground, bare, bare)
        for stroke in met:
            stroke.paint(surface, area.clip(stroke.area))


def _is_within(area: Rect, others: Sequence[Rect]) -> bool:
    return any(other.contains(area) for other in others)


def _pixels(area: Rect) -> int:
    return area.width * area.height
