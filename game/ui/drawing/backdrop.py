"""The parts of a table's picture that stand still between frames."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.strokes import Stroke

P = ParamSpec("P")


class CachedDrawing:
    """Keeps the strokes of a drawing function, and calls it again when its arguments differ."""

    def __init__(self) -> None:
        self._content: object = None
        self._strokes: list[Stroke] = []

    def show(
        self,
        canvas: Canvas,
        draw: Callable[Concatenate[Canvas, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """`draw` must depend on its arguments alone, and they must not be changed afterwards."""
        content = (canvas.size, canvas.large_text, draw, args, kwargs)
        if content != self._content:
            with canvas.noting() as strokes:
                draw(canvas, *args, **kwargs)
            self._content, self._strokes = content, strokes
        canvas.add(self._strokes)


class Backdrop:
    """Scenery that never changes, and the cached drawings on it."""

    def __init__(self, scenery: Canvas) -> None:
        self._scenery = self.canvas = scenery
        self._drawings: dict[tuple[float, ...], CachedDrawing] = {}

    def begin(self, canvas: Canvas) -> None:
        """Start a frame on `canvas` with the scenery."""
        self.canvas = canvas
        canvas.begin_with(self._scenery)

    def show(
        self,
        rect: FRect,
        draw: Callable[Concatenate[Canvas, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """A `CachedDrawing` that is known by `rect`, and clipped to it."""
        drawing = self._drawings.setdefault(tuple(rect), CachedDrawing())
        with self.canvas.clipped(rect):
            drawing.show(self.canvas, draw, *args, **kwargs)
