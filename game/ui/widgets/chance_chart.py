"""A seat's chance of winning through a match, as a curve with marks on it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.match.review.marks import Kind, Mark, marks_for
from game.match.review.review import Review
from game.ui.drawing import palette, shapes
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import bold

_DIAMOND: Final = ((0, -1), (1, 0), (0, 1), (-1, 0))
_PIPS: Final = ((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
_FINEST: Final = 4
"""Points of the curve that are nearer than this across are drawn as one."""


class Chart(NamedTuple):
    points: tuple[tuple[int, float], ...]
    """So many beats into the match, and the chance then."""
    beats: int
    even: float
    """The chance of a side that is neither ahead nor behind."""
    marks: tuple[Mark, ...]
    own: str
    others: str
    """The colours of the two."""

    @classmethod
    def of(cls, review: Review, seat: int, contestants: Sequence[Contestant]) -> "Chart":
        seats = range(len(review.match.seats))
        rivals = [other for other in seats if other not in review.side_of(seat)]
        judged = zip(review.positions, review.judged, strict=False)
        return cls(
            tuple((position.beats, each.chances[seat]) for position, each in judged),
            review.match.beats,
            1 / len(set(map(review.side_of, seats))),
            tuple(marks_for(review, seat)),
            contestants[seat].team.colour,
            contestants[rivals[0]].team.colour if len(rivals) == 1 else palette.SEPIA,
        )

    def spot(self, place: FRect, beats: float, chance: float) -> Vector2:
        across = place.width * beats / max(1, self.beats)
        return Vector2(place.left + across, place.bottom - place.height * chance)

    def beats_at(self, place: FRect, point: Vector2) -> int:
        return round(self.beats * max(0, min(1, (point.x - place.left) / place.width)))

    def chance_at(self, beats: int) -> float:
        return next((c for at, c in reversed(self.points) if at <= beats), self.points[0][1])

    def mark_after(self, beats: int, by: int) -> Mark | None:
        """The next one, or with `by` -1 the one before."""
        return next((mark for mark in self.marks[::by] if (mark.beats - beats) * by > 0), None)

    def words_at(self, beats: int) -> str:
        """For the weightiest mark there, if there is one."""
        here = [mark for mark in self.marks if mark.beats == beats]
        mark = max(here, key=lambda mark: abs(mark.worth), default=None)
        return f"{mark.words}: *{signed(mark.worth)}*" if mark else ""

    def legible(self, place: FRect, size: float) -> list[Mark]:
        """The marks that have room at that size. The weightiest go first."""
        shown: dict[Mark, Vector2] = {}
        for mark in sorted(self.marks, key=lambda mark: -abs(mark.worth)):
            spot = self.spot(place, mark.beats, mark.chance)
            if all(spot.distance_to(other) > size * 1.1 for other in shown.values()):
                shown[mark] = spot
        return list(shown)


def draw_curve(canvas: Canvas, chart: Chart, place: FRect, ink: str, width: float) -> None:
    spots = [chart.spot(place, *point) for point in chart.points]
    if len(spots) < 2:
        return
    line = [spots[0], *{int(spot.x // _FINEST): spot for spot in spots}.values()]
    level = place.bottom - place.height * chart.even
    outline = [
        canvas.to_pixels(s) for s in (Vector2(line[0].x, level), *line, Vector2(line[-1].x, level))
    ]
    above = FRect(place.topleft, (place.width, level - place.top))
    below = FRect(above.bottomleft, (place.width, place.bottom - level))
    for half, colour in ((above, chart.own), (below, chart.others)):
        with canvas.clipped(half):
            canvas.blit(*shapes.polygon(outline, palette.tint(colour, 0.2)))
    canvas.line([(place.left, level), (place.right, level)], palette.BRONZE)
    canvas.line(line, ink, width)


def draw_mark(
    canvas: Canvas, chart: Chart, kind: Kind, at: Point, size: float, sign: str = "?"
) -> None:
    """Each kind has a shape of its own. Below the size of text a mark has no sign."""
    place = around(at, size)
    match kind:
        case Kind.BLOW_TAKEN:
            canvas.box(place, palette.WOUND, palette.INK, radius=size / 2)
            canvas.icon("drop", at, size * 0.62, palette.IVORY)
        case Kind.BLOW_DEALT:
            canvas.box(place, palette.IVORY, palette.INK, radius=size / 2)
            canvas.icon("sword", at, size * 0.7, palette.INK)
        case Kind.GREAT_LUCK:
            canvas.box(place.scale_by(0.9), palette.GOLD, palette.INK, radius=size / 6)
            for pip in _PIPS:
                canvas.box(around(Vector2(pip) * size * 0.22 + at, size / 6), palette.INK)
        case Kind.FIND:
            canvas.icon("star", at, size * 1.3, palette.INK)
            canvas.icon("star", at, size, palette.GOLD)
        case Kind.OWN_FAULT:
            corners = [Vector2(corner) * size * 0.66 + at for corner in _DIAMOND]
            canvas.polygon(corners, palette.shade(chart.own), palette.INK, 2)
        case Kind.OTHERS_FAULT:
            canvas.box(place.scale_by(0.86), palette.shade(chart.others), palette.INK, radius=2)
    if kind in (Kind.OWN_FAULT, Kind.OTHERS_FAULT) and size > bold().size:
        canvas.text(sign, at, bold(), "centre")


def signed(share: float) -> str:
    """In points of winning."""
    return f"{round(100 * share):+}".replace("-", "−") if round(100 * share) else "0"
