"""The parts of a table's picture that stand still between frames."""

import contextlib
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.pacing import PACING, OutOfTimeError
from game.ui.strokes import Stroke

P = ParamSpec("P")


class Patch:
    """A drawing that is worked out again only when it is another, and when there is time."""

    def __init__(self, *, can_wait: bool = True) -> None:
        self._can_wait = can_wait
        self._content: object = None
        self._strokes: list[Stroke] = []

    def show(
        self,
        canvas: Canvas,
        draw: Callable[Concatenate[Canvas, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> bool:
        """Returns whether it is up to date.

        `draw` must depend on its arguments alone, and they must not be changed afterwards.
        """
        content = (canvas.size, canvas.large_text, draw, args, kwargs)
        if not (current := content == self._content):
            with contextlib.suppress(OutOfTimeError), PACING.able_to_wait(self._can_wait):
                PACING.check_time()
                with canvas.noting() as strokes:
                    draw(canvas, *args, **kwargs)
                self._content, self._strokes, current = content, strokes, True
                PACING.progressed()
        canvas.add(self._strokes)
        return current

    def clear(self) -> None:
        """Call it for a frame in which the patch is not shown, or that old picture could return."""
        self._content, self._strokes = None, []


class Still:
    """Scenery that never changes, and the patches on it."""

    def __init__(self, scenery: Canvas) -> None:
        self._scenery = self.canvas = scenery
        self.is_late = False
        """Whether any patch of this frame still shows an earlier picture."""
        self._patches: dict[tuple[float, ...], Patch] = {}

    def begin(self, canvas: Canvas) -> None:
        """Start a frame on `canvas` with the scenery."""
        self.canvas, self.is_late = canvas, False
        canvas.begin_with(self._scenery)

    def patch(
        self,
        rect: FRect,
        draw: Callable[Concatenate[Canvas, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> bool:
        """Show a `Patch` that is known by `rect`, and clipped to it."""
        if (key := tuple(rect)) not in self._patches:
            self._patches[key] = Patch()
            PACING.insist()  # it has no earlier picture to show
        with self.canvas.clipped(rect):
            current = self._patches[key].show(self.canvas, draw, *args, **kwargs)
        self.is_late |= not current
        return current
