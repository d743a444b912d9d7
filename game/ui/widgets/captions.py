"""Words that float over a scene: tips, notices, and the table's instruction."""

import itertools
from collections.abc import Callable, Sequence

from pygame import FRect
from pygame.typing import Point

from game.ui import ornaments, palette, text
from game.ui.canvas import STAGE, Canvas, around
from game.ui.input.controls import Control
from game.ui.input.focus import Focus
from game.ui.input.intents import Command
from game.ui.text import Run, Style, bold

_PLATE = "#1b1311f2"


def pill(
    canvas: Canvas, content: Sequence[Run], centre: Point, widest: float, rim: str = palette.BRONZE
) -> None:
    block = canvas.paragraph(content, widest, centred=True)
    plate = around(centre, *(canvas.size_of(block) + (48, 16)))
    plate.top = max(plate.top, canvas.bounds.top + 8)
    canvas.box(plate, _PLATE, rim, radius=24)
    canvas.place(block, plate.center)


def draw_hints(canvas: Canvas, hints: Sequence[tuple[str, str]]) -> None:
    """Keys or buttons with what they do, in the window's bottom right corner."""
    shown = [(key, words) for key, words in hints if key]
    widths = [
        ornaments.keycap_width(canvas, key) + canvas.text_width(words, Style()) + 34
        for key, words in shown
    ]
    plate = FRect(0, 0, sum(widths) + 4, 44)
    plate.bottomright = (canvas.bounds.right - 12, canvas.bounds.bottom - 8)
    canvas.box(plate, _PLATE, radius=10)
    for (key, words), left in zip(
        shown, itertools.accumulate([plate.left + 14, *widths]), strict=False
    ):
        canvas.text(
            words,
            (ornaments.keycap(canvas, key, (left, plate.centery)) + 10, plate.centery),
            Style(),
        )


def draw_tip(
    canvas: Canvas,
    focus: Focus,
    controls: Sequence[Control],
    names: Sequence[str],
    label: Callable[[Command], str],
) -> None:
    """The attended control's tip, or why it is disabled: below it if there is room, else above."""
    control = focus.current(controls)
    if not control or focus.attended is None or focus.dragged is not None:
        return
    if control.tip and not (control.refusal or focus.by_pointer or focus.inspecting):
        if key := label(Command.INSPECT):
            corner = (
                control.rect.right - ornaments.keycap_width(canvas, key) / 2,
                control.rect.top - 4,
            )
            canvas.icon(
                "eye", (ornaments.keycap(canvas, key, corner) + 18, corner[1]), 28, palette.GOLD
            )
    elif line := control.refusal or control.tip:
        block = canvas.paragraph(text.runs(line, names, Style()), 420)
        plate = FRect((0, 0), canvas.size_of(block) + (24, 12))
        plate.midtop = (control.rect.centerx, control.rect.bottom + 8)
        if plate.bottom > STAGE.bottom - 60:
            plate.bottom = control.rect.top - 8
        plate.clamp_ip(canvas.bounds.inflate(-12, -12))
        canvas.box(plate, _PLATE, palette.BRONZE, line=1.5)
        canvas.place(block, plate.center)


class Notice:
    """A message for the player that goes away by itself."""

    def __init__(self) -> None:
        self.message = ""
        self._seconds_left = 0.0

    def show(self, message: str, seconds: float = 3) -> None:
        self.message, self._seconds_left = message, seconds

    def update(self, seconds: float) -> bool:
        """Returns whether it has just gone away."""
        self._seconds_left -= seconds
        expired = bool(self.message) and self._seconds_left <= 0
        if expired:
            self.message = ""
        return expired

    def draw(self, canvas: Canvas) -> None:
        if self.message:
            pill(canvas, [Run(self.message, bold(26))], (STAGE.centerx, 120), 1100, palette.TARGET)
