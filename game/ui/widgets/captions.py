"""Words that float over a scene: tips, notices, and the table's instruction."""

import itertools
from collections.abc import Callable, Sequence

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.rules.log_text import literal, phrases
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Run, Style, bold
from game.ui.input.controls import Control
from game.ui.input.focus import Focus
from game.ui.input.intents import Command

_PLATE = "#1b1311f2"
_TEACHING = Style(28, palette.INK)
_NARROWEST_SLIP = 900
_ARROW = ((0, 0), (28, 30), (12, 30), (12, 50), (-12, 50), (-12, 30), (-28, 30))


def pill(
    canvas: Canvas, content: Sequence[Run], centre: Point, widest: float, rim: str = palette.BRONZE
) -> None:
    block = canvas.paragraph(content, widest, centred=True)
    plate = around(centre, *(canvas.size_of(block) + (48, 16)))
    plate.top = max(plate.top, canvas.bounds.top + 8)
    canvas.box(plate, _PLATE, rim, radius=24)
    canvas.place(block, plate.center)


def draw_instruction(
    canvas: Canvas, line: str, contestants: Sequence[Contestant], place: FRect
) -> None:
    if line:
        pill(canvas, text.runs(line, contestants, Style(26)), place.center, place.width)


def draw_aside(canvas: Canvas, line: str, contestants: Sequence[Contestant], place: FRect) -> None:
    """Quieter than the instruction. It grows downwards, away from it."""
    block = canvas.paragraph(text.runs(line, contestants, Style()), place.width, centred=True)
    plate = FRect((0, 0), canvas.size_of(block) + (28, 10))
    plate.midtop = place.midtop
    canvas.box(plate, _PLATE, palette.SEPIA, line=1.5)
    canvas.place(block, plate.center)


def teaching_slip(
    canvas: Canvas, line: str, contestants: Sequence[Contestant], place: FRect
) -> tuple[Surface, FRect]:
    """The words of a hint or a lesson, and where their slip of papyrus lies."""
    content = [
        Run(words, bold(28, palette.OXBLOOD) if stressed or seat is not None else _TEACHING)
        for words, seat, stressed in phrases(line, [each.name for each in contestants])
    ]
    block = canvas.paragraph(content, max(place.width, _NARROWEST_SLIP) - 110)
    slip = around(place.center, *(canvas.size_of(block) + (110, 28)))
    slip.top = place.top - 10
    return block, slip.clamp(canvas.bounds.inflate(-24, -24))


def draw_teaching(
    canvas: Canvas,
    line: str,
    contestants: Sequence[Contestant],
    place: FRect,
    progress: float | None = None,
) -> None:
    block, slip = teaching_slip(canvas, line, contestants, place)
    canvas.glow(slip.move(2, 5), "#140602b0", 14)
    ornaments.material(canvas, slip, "papyrus")
    canvas.box(slip.inflate(4, 4), outline=palette.BRONZE, line=3, radius=4)
    canvas.icon("laurel", (slip.left + 44, slip.centery), 44, palette.OXBLOOD)
    canvas.place(block, (slip.left + 84, slip.centery), "midleft")
    if progress:
        canvas.box((slip.left, slip.bottom - 6, slip.width * progress, 6), palette.CLAY, radius=0)


def draw_ring(canvas: Canvas, target: FRect) -> None:
    for colour, line in ((palette.INK, 10), (palette.IVORY, 5)):
        canvas.box(target.inflate(10 + line, 10 + line), outline=colour, line=line, radius=14)


def draw_arrow(canvas: Canvas, target: FRect, from_below: bool) -> None:
    down = -1 if from_below or target.top < 160 else 1
    tip = Vector2(target.centerx, target.centery - down * (target.height / 2 + 4))
    canvas.polygon([tip + (x, -down * y) for x, y in _ARROW], palette.IVORY, palette.INK, 4)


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


class Tip:
    """The hovered control's tip, or why it is disabled."""

    def __init__(self, focus: Focus, label: Callable[[Command], str]) -> None:
        self._focus, self._label = focus, label
        self._drawing = CachedDrawing()

    def draw(
        self, canvas: Canvas, controls: Sequence[Control], contestants: Sequence[Contestant]
    ) -> None:
        focus, control = self._focus, self._focus.current(controls)
        if not control or focus.hovered is None or focus.dragged is not None or focus.rests:
            return
        if control.refusal and control.refusal in control.headline:
            return  # it is said already, where it hides nothing
        if control.tip and not (control.refusal or focus.by_pointer or focus.inspecting):
            self._drawing.show(canvas, _offer_tip, self._label(Command.INSPECT), control.rect)
        elif line := literal(control.refusal or "") or control.tip:
            self._drawing.show(canvas, _draw_tip, line, contestants, control.rect)


def _offer_tip(canvas: Canvas, key: str, about: FRect) -> None:
    if key:
        width = ornaments.keycap_width(canvas, key)
        corner = (min(about.right - width / 2, canvas.bounds.right - width - 40), about.top - 4)
        eye = (ornaments.keycap(canvas, key, corner) + 20, corner[1])
        canvas.box(around(eye, 34), _PLATE, radius=17)
        canvas.icon("eye", eye, 28, palette.GOLD)


def _draw_tip(canvas: Canvas, line: str, contestants: Sequence[Contestant], about: FRect) -> None:
    """Below what it is about if there is room, and else above."""
    block = canvas.paragraph(text.runs(line, contestants, Style()), 420)
    plate = FRect((0, 0), canvas.size_of(block) + (24, 12))
    plate.midtop = (about.centerx, about.bottom + 8)
    if plate.bottom > STAGE.bottom - 60:
        plate.bottom = about.top - 8
    plate.clamp_ip(canvas.bounds.inflate(-12, -12))
    canvas.box(plate, _PLATE, palette.BRONZE, line=1.5)
    canvas.place(block, plate.center)


class Notice:
    """A message for the player that goes away by itself."""

    def __init__(self) -> None:
        self.message = ""
        self._seconds_left, self._lasting = 0.0, False

    def show(self, message: str, seconds: float = 3, *, lasting: bool = False) -> None:
        """A `lasting` one is not about the scene, and so outlives it."""
        self.message, self._seconds_left, self._lasting = message, seconds, lasting

    def leave_scene(self) -> None:
        self.message = self.message if self._lasting else ""

    def update(self, seconds: float) -> bool:
        """Returns whether it has just gone away."""
        self._seconds_left -= seconds
        expired = bool(self.message) and self._seconds_left <= 0
        if expired:
            self.message = ""
        return expired

    def draw(self, canvas: Canvas, height: float = 120) -> None:
        if self.message:
            pill(
                canvas, [Run(self.message, bold(26))], (STAGE.centerx, height), 1100, palette.TARGET
            )
