"""A few words, and a choice of what to do about them."""

from collections.abc import Callable, Mapping

from game.match.seats import one_line
from game.ui import ornaments
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.scenes.menu import Menu, Painter
from game.ui.text import Run, Style, shortened

_WIDTH, _BUTTON_WIDTH, _BUTTON_PITCH = 1100, 400, 460
_TEXT_WIDTH, _STYLE = _WIDTH - 100, Style(30)
_LONGEST_TEXT = 500


class DialogScene(Menu):
    def __init__(
        self,
        app: App,
        backdrop: Painter,
        heading: str,
        words: str,
        choices: Mapping[str, Callable[[], object]],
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
        for number, (caption, activate) in enumerate(self._choices.items()):
            x = panel.centerx + (number - (len(self._choices) - 1) / 2) * _BUTTON_PITCH
            rect = around((x, panel.bottom - 80), _BUTTON_WIDTH, 64)
            self.button(caption, rect, activate, primary=number == 0)


def _tidied(words: str) -> str:
    return "\n".join(map(one_line, shortened(words, _LONGEST_TEXT).splitlines()))
