"""The bar that shows how far a replay has run, and by which it is scrubbed."""

from pygame import FRect, Vector2

from game.ui.drawing import palette
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.widgets.chance_chart import Chart, draw_curve, draw_mark

_MARGIN, _COUNTER_WIDTH = 24, 170
_MARK = 18


class Timeline:
    def __init__(self, place: FRect) -> None:
        self.rect = FRect(place.left, place.centery - 24, place.width, 76)
        self._track = self.rect.inflate(-2 * _MARGIN, -22)
        self._track.width -= _COUNTER_WIDTH
        self._ground = CachedDrawing()

    def share_at(self, point: Vector2) -> float:
        return max(0, min(1, (point.x - self._track.left) / self._track.width))

    def draw(self, canvas: Canvas, chart: Chart | None, shown: int, total: int, lit: bool) -> None:
        """Only a finished match has a chart."""
        track, rim = self._track, palette.GOLD if lit else palette.BRONZE
        canvas.box(self.rect, palette.GLAZE + "f2", rim, radius=14)
        self._ground.show(canvas, _draw_ground, chart, track)
        thumb = Vector2(track.left + track.width * (shown / total if total else 1), track.centery)
        canvas.box(around(thumb, 9, track.height + 12), palette.GOLD, palette.INK, radius=4)
        counter = (self.rect.right - _MARGIN, self.rect.centery)
        canvas.text(f"{shown} of {total}", counter, bold(), "right", _COUNTER_WIDTH - 24)


def _draw_ground(canvas: Canvas, chart: Chart | None, track: FRect) -> None:
    if not chart:
        canvas.box(around(track.center, track.width, 10), palette.SEPIA, radius=5)
        return
    canvas.box(track.inflate(16, 10), palette.PAPYRUS, radius=6)
    draw_curve(canvas, chart, track, palette.INK, 2)
    for mark in chart.legible(track, _MARK):
        draw_mark(canvas, chart, mark.kind, chart.spot(track, mark.beats, mark.chance), _MARK)
