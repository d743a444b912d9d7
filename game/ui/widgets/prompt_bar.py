"""The bar along the bottom: the table's verbs on the left, the shell's on the right."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from pygame import FRect

from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import STAGE, Canvas
from game.ui.drawing.text import Style
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.input.navigation import SHELL_GROUP, VERBS_GROUP

HEIGHT: Final = 54
_PADDING, _GAP = 13, 9
_ROOM = STAGE.width - 24


@dataclass(frozen=True)
class Verb:
    """A button of the bar."""

    id: Hashable
    label: str
    activate: Callable[[], object] | None
    refusal: str | None = None
    tip: str = ""
    command: Command | None = None
    """A table's verbs get the numbered commands unless they name another."""
    repeatable: bool = False

    @property
    def enabled(self) -> bool:
        return self.activate is not None and self.refusal is None


class _Button(NamedTuple):
    rect: FRect
    label: str
    key: str
    enabled: bool
    hovered: bool


def _draw_buttons(canvas: Canvas, buttons: Sequence[_Button]) -> None:
    for rect, label, key, enabled, hovered in buttons:
        if hovered:
            canvas.box(rect, palette.OXBLOOD if enabled else None, palette.GOLD)
        elif not key:  # or a row of them would read as one phrase
            canvas.box(rect.inflate(-8, -6), outline=palette.SEPIA, line=1.5)
        edge = rect.left + _PADDING
        if key:
            edge = ornaments.keycap(canvas, key, (edge, rect.centery), lit=enabled) + _GAP
        style = Style(26, palette.IVORY if enabled else "#96846c")
        canvas.text(label, (edge, rect.centery), style, widest=rect.right - edge - _PADDING / 2)


class PromptBar:
    def __init__(self, canvas: Canvas, key_label: Callable[[Command], str]) -> None:
        self._canvas = canvas
        self._key_label = key_label
        self._widths: dict[tuple[str, str], tuple[float, float]] = {}
        bounds = canvas.bounds
        self._rect = FRect(bounds.left, bounds.bottom - HEIGHT, bounds.width, HEIGHT + 1)

    def paint(self, canvas: Canvas) -> None:
        ornaments.material(canvas, self._rect, "glaze")
        canvas.box((*self._rect.topleft, self._rect.width, 3), palette.BRONZE, radius=0)

    def controls(self, left: Sequence[Verb], right: Sequence[Verb]) -> list[Control]:
        return [
            Control(
                verb.id,
                rect,
                verb.activate,
                verb.tip,
                verb.refusal,
                verb.command,
                repeatable=verb.repeatable,
                group=VERBS_GROUP if number < len(left) else SHELL_GROUP,
            )
            for number, (verb, rect) in enumerate(self._laid_out(left, right))
        ]

    def show(
        self, backdrop: Backdrop, left: Sequence[Verb], right: Sequence[Verb], hovered: Hashable
    ) -> None:
        buttons = [
            _Button(rect, verb.label, self._key(verb), verb.enabled, hovered == verb.id)
            for verb, rect in self._laid_out(left, right)
        ]
        backdrop.show(self._rect, _draw_buttons, buttons)

    def _laid_out(self, left: Sequence[Verb], right: Sequence[Verb]) -> list[tuple[Verb, FRect]]:
        """If they do not all fit, every label is narrowed alike."""
        verbs = [*left, *right]
        measures = [self._measure(verb.label, self._key(verb)) for verb in verbs]
        fixed, labels = (sum(each) for each in zip(*measures, strict=True))
        narrowing = min(1, (_ROOM - fixed) / labels)
        spare = _ROOM - fixed - labels * narrowing
        placed, edge = [], STAGE.centerx - _ROOM / 2
        for number, (verb, (frame, label)) in enumerate(zip(verbs, measures, strict=True)):
            edge += spare if number == len(left) else 0
            width = frame + label * narrowing
            placed.append((verb, FRect(edge, self._rect.top + 6, width, HEIGHT - 9)))
            edge += width
        return placed

    def _key(self, verb: Verb) -> str:
        return self._key_label(verb.command) if verb.command else ""

    def _measure(self, label: str, key: str) -> tuple[float, float]:
        """The width of all but the label, and of the label."""
        if (label, key) not in self._widths:
            keycap = ornaments.keycap_width(self._canvas, key) + _GAP if key else 0
            self._widths[label, key] = (
                keycap + 2 * _PADDING,
                self._canvas.text_width(label, Style(26)),
            )
        return self._widths[label, key]
