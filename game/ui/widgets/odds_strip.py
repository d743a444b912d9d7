"""A row of choices, each with its exact odds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.widgets.script import Die

_GAP = 8


@dataclass(frozen=True)
class Choice:
    id: Hashable
    dice: Sequence[Die]
    figures: Sequence[tuple[str, str]]
    """Rows of a label and its value, such as ("Hit", "42%")."""
    activate: Callable[[], object] | None
    tip: str = ""


class OddsStrip:
    def __init__(self, rect: FRect, choices: Sequence[Choice]) -> None:
        width = (rect.width - _GAP) / len(choices) - _GAP
        first = FRect(rect.left + _GAP, rect.top + _GAP, width, rect.height - 2 * _GAP)
        self._tiles = [(c, first.move(n * (width + _GAP), 0)) for n, c in enumerate(choices)]

    def controls(self) -> list[Control]:
        return [Control(c.id, tile, c.activate, c.tip) for c, tile in self._tiles]

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        for choice, tile in self._tiles:
            if choice.id == lit:
                canvas.box(tile, palette.OXBLOOD, palette.GOLD, line=3)
            else:
                canvas.box(tile, "#2c1c17", palette.LEGAL if choice.activate else palette.SEPIA)
            for number, die in enumerate(choice.dice):
                x = tile.centerx + (number - (len(choice.dice) - 1) / 2) * 40
                canvas.sprite(f"dice/{die.kind}/{die.face}", (x, tile.top + 30), 50)
            for row, (label, value) in enumerate(choice.figures):
                y = tile.top + 72 + row * 32
                canvas.text(label, (tile.left + 14, y), Style(colour=palette.PAPYRUS))
                canvas.text(value, (tile.right - 12, y), bold(30, palette.GOLD), "right")
