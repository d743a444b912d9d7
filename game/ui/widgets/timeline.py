"""The bar that shows how far a replay has run, and by which it is scrubbed."""

from pygame import FRect, Vector2

from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold

_MARGIN, _COUNTER_WIDTH = 30, 170


class Timeline:
    def __init__(self, place: FRect) -> None:
        self.rect = around(place.center, place.width, 48)
        length = self.rect.width - 2 * _MARGIN - _COUNTER_WIDTH
        self._track = FRect(self.rect.left + _MARGIN, self.rect.centery - 5, length, 10)

    def share_at(self, point: Vector2) -> float:
        return max(0, min(1, (point.x - self._track.left) / self._track.width))

    def draw(self, canvas: Canvas, shown: int, total: int, hovered: bool) -> None:
        track, rim = self._track, palette.GOLD if hovered else palette.BRONZE
        thumb = Vector2(track.left + track.width * (shown / total if total else 1), track.centery)
        canvas.box(self.rect, palette.GLAZE + "f2", rim, radius=24)
        canvas.box(track, palette.SEPIA, radius=5)
        canvas.box((track.left + 4, track.top + 2, thumb.x - track.left, 6), palette.GOLD, radius=0)
        canvas.box(around(thumb, 28), palette.IVORY, rim, line=4, radius=14)
        counter = (self.rect.right - _MARGIN, self.rect.centery)
        canvas.text(f"{shown} of {total}", counter, bold(), "right", _COUNTER_WIDTH - 24)
