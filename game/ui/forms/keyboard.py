"""A keyboard on the screen, for entering text with a pad or the mouse."""

import functools
from collections.abc import Callable, Hashable

from pygame import FRect

from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import bold
from game.ui.forms.menu import Menu
from game.ui.input.intents import Command
from game.ui.shell.app import App

_ROWS = ("1234567890-'", "abcdefghijkl", "mnopqrstuvwx", "yz.áàäçéèíñö")
_PANEL = around((STAGE.centerx, 500), 1240, 680)
_LINE = FRect(_PANEL.left + 50, _PANEL.top + 50, _PANEL.width - 100, 76)
_FIRST_KEY = FRect(_LINE.left, _LINE.bottom + 34, 84, 80)
_PITCH = 96
_SHOWN = 36


class KeyboardScene(Menu):
    def __init__(self, app: App, words: str, longest: int, store: Callable[[str], None]) -> None:
        super().__init__(app)
        self.words = words
        self._longest, self._store = longest, store
        self._capitals = not words

    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PANEL)
        ornaments.panel(canvas, _LINE, "papyrus", studs=False)
        for row, signs in enumerate(_ROWS):
            for column, sign in enumerate(signs):
                rect = _FIRST_KEY.move(column * _PITCH, row * _PITCH)
                self.small_button(sign, self._cased(sign), rect, functools.partial(self._add, sign))
        wide = FRect(_LINE.left, _FIRST_KEY.top + len(_ROWS) * _PITCH, 3 * _PITCH - 12, 80)
        self.small_button(
            "capitals",
            "abc" if self._capitals else "ABC",
            wide,
            self._change_case,
            Command.NEXT,
            hint="Capitals",
        )
        self.small_button("space", "Space", wide.move(3 * _PITCH, 0), lambda: self._add(" "))
        self.small_button(
            "erase",
            "Erase",
            wide.move(6 * _PITCH, 0),
            lambda: self._set(self.words[:-1]),
            Command.VERB_1,
        )
        self.small_button("clear", "Clear", wide.move(9 * _PITCH, 0), lambda: self._set(""))
        done = around((STAGE.centerx, _PANEL.bottom + 80), 320, 72)
        self.button("done", "Done", done, self.back, primary=True, shortcut=Command.MENU)

    def default_focus(self) -> Hashable:
        return "clear" if self.words else "a"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        tail = self.words if len(self.words) <= _SHOWN else "…" + self.words[-_SHOWN:]
        start = (_LINE.left + 24, _LINE.centery)
        end = canvas.text(tail, start, bold(40, palette.INK), widest=_LINE.width - 60)
        canvas.box((end + 3, _LINE.top + 16, 3, _LINE.height - 32), palette.OXBLOOD, radius=0)

    def _cased(self, sign: str) -> str:
        return sign.upper() if self._capitals else sign

    def _add(self, sign: str) -> None:
        self._set(self.words + self._cased(sign))

    def _set(self, words: str) -> None:
        self.words = words[: self._longest]
        self._store(self.words)
        if self._capitals != (self.words[-1:] in ("", " ")):
            self._change_case()

    def _change_case(self) -> None:
        self._capitals = not self._capitals
        self.app.refresh()
