"""The bar along the bottom: the table's verbs on the left, the shell's on the right."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Final

from pygame import FRect

from game.ui import ornaments, palette
from game.ui.canvas import STAGE, Canvas
from game.ui.controls import Control
from game.ui.intents import Command
from game.ui.text import Style

HEIGHT: Final = 54
_PADDING = 14


@dataclass(frozen=True)
class Verb:
    """A button of the bar. Its label, up to any colon, is also its control's key."""

    label: str
    activate: Callable[[], object] | None
    refusal: str | None = None
    tip: str = ""
    command: Command | None = None
    """A table's verbs get the numbered commands unless they name another."""

    @property
    def key(self) -> str:
        return self.label.partition(":")[0]


class PromptBar:
    def __init__(self, canvas: Canvas, key_label: Callable[[Command], str]) -> None:
        self._canvas = canvas
        self._key_label = key_label
        self._widths: dict[tuple[str, str | None], float] = {}
        bounds = canvas.bounds
        self._rect = FRect(bounds.left, bounds.bottom - HEIGHT, bounds.width, HEIGHT + 1)

    def paint(self, canvas: Canvas) -> None:
        ornaments.material(canvas, self._rect, "glaze")
        canvas.box((*self._rect.topleft, self._rect.width, 3), palette.BRONZE, radius=0)

    def controls(self, left: Sequence[Verb], right: Sequence[Verb]) -> list[Control]:
        return [
            Control(verb.key, rect, verb.activate, verb.tip, verb.refusal, verb.command)
            for verb, rect in self._laid_out(left, right)
        ]

    def draw(
        self, canvas: Canvas, left: Sequence[Verb], right: Sequence[Verb], attended: Hashable
    ) -> None:
        for verb, rect in self._laid_out(left, right):
            enabled = verb.activate is not None and verb.refusal is None
            if attended == verb.key:
                canvas.box(rect, palette.OXBLOOD if enabled else None, palette.GOLD)
            edge = rect.left + _PADDING
            if verb.command:
                key = self._key_label(verb.command)
                edge = ornaments.keycap(canvas, key, (edge, rect.centery), lit=enabled) + 10
            colour = palette.IVORY if enabled else "#96846c"
            canvas.text(verb.label, (edge, rect.centery), Style(26, colour))

    def _laid_out(self, left: Sequence[Verb], right: Sequence[Verb]) -> list[tuple[Verb, FRect]]:
        placed = []
        right_start = STAGE.right - 12 - sum(map(self._width, right))
        for verbs, edge in ((left, STAGE.left + 12), (right, right_start)):
            for verb in verbs:
                placed.append(
                    (verb, FRect(edge, self._rect.top + 6, self._width(verb), HEIGHT - 9))
                )
                edge += self._width(verb)
        return placed

    def _width(self, verb: Verb) -> float:
        key = self._key_label(verb.command) if verb.command else None
        if (verb.label, key) not in self._widths:
            keycap = ornaments.keycap_width(self._canvas, key) + 10 if key else 0
            label = self._canvas.text_width(verb.label, Style(26))
            self._widths[verb.label, key] = keycap + label + 2 * _PADDING
        return self._widths[verb.label, key]
