"""The chronicle: what happened and why, newest at the bottom."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.ui.drawing import palette, text
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style

_GAP = 10
_WIDEST_NAME = 225


def fitted_name(name: str) -> str:
    """Short enough to stand unbroken in a row of the narrowest log."""
    name = text.shortened(name)
    while text.line(name, text.bold(text.SMALLEST_LARGE)).surface.width > _WIDEST_NAME:
        name = text.shortened(name, len(name) - 1)
    return name


def draw_log(
    canvas: Canvas, rect: FRect, lines: Sequence[str], contestants: Sequence[Contestant]
) -> int:
    """As many of the last lines as fit whole. Returns how many that is."""
    blocks: list[Surface] = []
    room = rect.height + _GAP
    for age, line in enumerate(reversed(lines)):
        style = Style(colour=palette.MUTED if age else palette.IVORY)
        block = canvas.paragraph(text.runs(line, contestants, style), rect.width)
        room -= canvas.size_of(block).y + _GAP
        if room < 0 and blocks:
            break
        blocks.append(block)
    top = rect.top
    for number, block in enumerate(reversed(blocks)):
        if number:
            canvas.box((rect.left, top - _GAP / 2, rect.width, 1), palette.BRONZE + "40", radius=0)
        canvas.place(block, (rect.left, top), "topleft")
        top += canvas.size_of(block).y + _GAP
    return len(blocks)


class LogReader:
    """A stretch of the log that scrolls, starting at its end."""

    def __init__(
        self, rect: FRect, lines: Sequence[str], contestants: Sequence[Contestant]
    ) -> None:
        self.lines = lines
        self._rect, self._contestants = rect, contestants
        self._end = len(lines)
        self._fitting = 0

    def scroll(self, notches_down: float) -> None:
        earliest_end = min(self._end, self._fitting)
        self._end = max(earliest_end, min(len(self.lines), self._end + round(notches_down * 2)))

    def draw(self, canvas: Canvas) -> None:
        text_area = FRect(self._rect.topleft, (self._rect.width - 24, self._rect.height))
        self._fitting = draw_log(canvas, text_area, self.lines[: self._end], self._contestants)
        if self._fitting < len(self.lines):
            track = FRect(self._rect.right - 8, self._rect.top, 8, self._rect.height)
            length = max(24, track.height * self._fitting / len(self.lines))
            share = (self._end - self._fitting) / (len(self.lines) - self._fitting)
            canvas.box(track, palette.SEPIA + "60", radius=4)
            thumb = (track.left, track.top + (track.height - length) * share, 8, length)
            canvas.box(thumb, palette.BRONZE, radius=4)
