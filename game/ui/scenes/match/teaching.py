"""A table at which play stops for words to be read, with the ways on as buttons beneath them."""

from abc import abstractmethod
from collections.abc import Hashable

from pygame import FRect

from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import bold
from game.ui.forms.dialog import Choice
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import VERBS, Intent, Navigate
from game.ui.input.navigation import step
from game.ui.scenes.match.play import PlayScene
from game.ui.widgets.captions import teaching_slip
from game.ui.widgets.prompt_bar import Verb

_HEIGHT, _PADDING, _GAP, _KEY_WIDTH = 52, 22, 18, 44
_CAPTION = bold(28)


class TeachingScene(PlayScene):
    @abstractmethod
    def _slip_words(self) -> str: ...

    @abstractmethod
    def _ways_on(self) -> list[Choice]:
        """The likeliest first. There are none unless the words wait to be read."""

    def default_focus(self) -> Hashable:
        ways = self._ways_on()
        return ways[0].id if ways else super().default_focus()

    def handle(self, intent: Intent) -> Handled:
        """A step goes to the next button, though a space of the board may be nearer."""
        focus, buttons = self.app.focus, self._buttons()
        here = focus.current(buttons)
        if isinstance(intent, Navigate) and here and step(here, intent.direction, buttons) != here:
            return focus.handle(intent, buttons)
        return super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for number, button in enumerate(self._buttons()):
            key = self.app.devices.label(VERBS[number])
            _draw_button(canvas, button, key, number == 0, button.id == self.app.focus.hovered)

    def _own_controls(self) -> list[Control]:
        return [*super()._own_controls(), *self._buttons()]

    def _verbs(self) -> list[Verb]:
        return [] if self._ways_on() else super()._verbs()

    def _buttons(self) -> list[Control]:
        if not (ways := self._ways_on()):
            return []
        canvas = self.app.canvas
        _, slip = teaching_slip(
            canvas, self._slip_words(), self.contestants, self.table.INSTRUCTION
        )
        widths = [
            canvas.text_width(way.caption, _CAPTION) + _KEY_WIDTH + 2 * _PADDING for way in ways
        ]
        buttons, left = [], slip.centerx - (sum(widths) + _GAP * (len(ways) - 1)) / 2
        for way, width, command in zip(ways, widths, VERBS, strict=False):
            rect = FRect(left, slip.bottom + 10, width, _HEIGHT)
            buttons.append(
                Control(way.id, rect, way.activate, shortcut=command, caption=way.caption)
            )
            left += width + _GAP
        return buttons


def _draw_button(canvas: Canvas, button: Control, key: str, primary: bool, hovered: bool) -> None:
    rect = button.rect
    canvas.glow(rect.move(2, 5), "#140602b0", 14)
    rim = palette.GOLD if hovered else palette.BRONZE
    canvas.box(rect, palette.OXBLOOD if primary else palette.GLAZE, rim, line=3, radius=10)
    if key:
        ornaments.keycap(canvas, key, (rect.left + _PADDING, rect.centery))
    middle = (rect.centerx + _KEY_WIDTH / 2 * bool(key), rect.centery)
    canvas.text(button.caption, middle, _CAPTION, "centre")
