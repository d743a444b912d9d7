"""A few words, and a choice of what to do about them."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.rules.user_text import one_line
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, shortened
from game.ui.forms.menu import Menu, Painter
from game.ui.shell.app import App

_WIDTH, _BUTTON_GAP, _WIDEST_PITCH = 1100, 60, 460
_TEXT_WIDTH, _STYLE = _WIDTH - 100, Style(30)
_LONGEST_TEXT = 500


class Choice(NamedTuple):
    """One of a row of buttons."""

    id: Hashable
    caption: str
    activate: Callable[[], object]


class DialogScene(Menu):
    def __init__(
        self,
        app: App,
        backdrop: Painter,
        heading: str,
        words: str,
        choices: Sequence[Choice],
        leave: Callable[[], object] | None = None,
    ) -> None:
        """The first choice has the focus. `leave` is what Back does, if not to close it."""
        super().__init__(app, backdrop)
        self.heading, self.words, self._choices = heading, words, choices
        self._leave = leave or app.pop

    def back(self) -> None:
        self._leave()

    def compose(self, canvas: Canvas) -> None:
        block = canvas.paragraph([Run(_tidied(self.words), _STYLE)], _TEXT_WIDTH, centred=True)
        panel = around(STAGE.center, _WIDTH, canvas.size_of(block).y + 230)
        ornaments.panel(canvas, panel)
        ornaments.banner(canvas, self.heading, panel.midtop, 620, size=34)
        canvas.place(block, (panel.centerx, panel.top + 70), "midtop")
        pitch = min(_WIDEST_PITCH, _WIDTH / len(self._choices) - 10)
        for number, (control_id, caption, activate) in enumerate(self._choices):
            x = panel.centerx + (number - (len(self._choices) - 1) / 2) * pitch
            rect = around((x, panel.bottom - 80), pitch - _BUTTON_GAP, 64)
            self.button(control_id, caption, rect, activate, primary=number == 0)


def _tidied(words: str) -> str:
    return "\n".join(map(one_line, shortened(words, _LONGEST_TEXT).splitlines()))
