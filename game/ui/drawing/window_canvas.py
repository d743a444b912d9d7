"""The window's own canvas, which keeps of the last frame whatever the next one has too."""

from pygame import Rect, Surface

from game.ui.drawing import strokes
from game.ui.drawing.canvas import Canvas


class WindowCanvas(Canvas):
    """A frame that starts with `begin_with` is only noted, and `finish` paints what differs."""

    def __init__(self, surface: Surface, *, large_text: bool) -> None:
        super().__init__(surface, large_text=large_text)
        self._ground: Canvas | None = None
        self._painted: list[strokes.Stroke] = []
        self._all_changed = False

    def begin_with(self, ground: Canvas) -> None:
        if ground is not self._ground:
            self.copy_from(ground)
            self._ground = ground
        self._noted = []

    def copy_from(self, other: Canvas) -> None:
        super().copy_from(other)
        self._ground, self._noted, self._painted, self._all_changed = None, None, [], True

    def finish(self) -> list[Rect]:
        """End the frame. Returns where it differs from the last."""
        changed = []
        if self._ground and self._noted is not None:
            changed = strokes.merged(strokes.differences(self._painted, self._noted))
            strokes.repaint(self.surface, self._ground.surface, self._noted, changed)
            self._painted, self._noted = self._noted, None
        all_changed, self._all_changed = self._all_changed, False
        return [self.surface.get_rect()] if all_changed else changed

    def spoil(self) -> None:
        """The system may have thrown the window's pixels away."""
        self._ground = None
