"""The part of a table's picture that stands still between frames."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.pacing import PACING

P = ParamSpec("P")


class Still:
    """Scenery that never changes, and patches on it that are drawn again only when they do."""

    def __init__(self, scenery: Canvas) -> None:
        self._scenery = scenery
        self._drawn: dict[tuple[float, ...], object] = {}
        self.canvas = scenery.blank()
        self.canvas.copy_from(scenery)

    def patch(
        self,
        rect: FRect,
        draw: Callable[Concatenate[Canvas, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Let `rect` show what `draw` draws, which must depend on its arguments alone.

        They must not be changed afterwards, and patches must not overlap.
        """
        if self._drawn.get(tuple(rect)) == (draw, args, kwargs):
            return
        if tuple(rect) in self._drawn and PACING.puts_off():
            return
        self._drawn[tuple(rect)] = (draw, args, kwargs)
        surface, area = self.canvas.surface, self.canvas.area(rect)
        surface.blit(self._scenery.surface, area, area)
        surface.set_clip(area)
        draw(self.canvas, *args, **kwargs)
        surface.set_clip(None)
