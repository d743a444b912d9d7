"""The base of the screens that list saved things, a page at a time."""

import math
from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.match.seats import LONGEST_NAME
from game.rules.user_text import one_line
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Style, bold, shortened
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import Menu, wall
from game.ui.input.controls import Control
from game.ui.shell.app import App

T = TypeVar("T")

SPARE_BUTTON = around((1360, 970), 300, 64)

_PANEL = FRect(200, 180, 1520, 724)
_FIRST_ROW = FRect(_PANEL.left + 36, _PANEL.top + 32, _PANEL.width - 72, 94)
_ROWS, _PITCH = 6, 113
_BUTTON_WIDTH, _BUTTON_PITCH = 160, 172


class Row(NamedTuple):
    id: Hashable
    emblem: str | figures.Look | None
    """A game's or a series' id, or a gladiator. None marks what cannot be opened."""
    title: str
    facts: str
    verb: str
    open: Callable[[], object]
    buttons: Sequence[Choice] = ()


class ListScene(Menu, Generic[T]):
    BUTTONS: ClassVar[int] = 0
    """How many a row has room for."""

    def __init__(self, app: App, heading: str, when_empty: str) -> None:
        super().__init__(app)
        self._heading, self._when_empty = heading, when_empty
        self.page_number = 0
        self._pages = 1

    @abstractmethod
    def items(self) -> Sequence[T]: ...

    @abstractmethod
    def row_for(self, item: T) -> Row: ...

    def compose(self, canvas: Canvas) -> None:
        items = self.items()
        self._pages = max(1, math.ceil(len(items) / _ROWS))
        self.page_number = min(self.page_number, self._pages - 1)
        ornaments.banner(canvas, self._heading, (STAGE.centerx, 100), 760, size=38)
        ornaments.panel(canvas, _PANEL)
        for number, item in enumerate(items[self.page_number * _ROWS :][:_ROWS]):
            self._compose_row(canvas, _FIRST_ROW.move(0, _PITCH * number), self.row_for(item))
        if not items:
            canvas.text(self._when_empty, _PANEL.center, Style(30), "centre")
        self.button("back", "Back", around((560, 970), 260, 64), self.back)
        if self._pages > 1:
            pages = {n: f"Page {n + 1} of {self._pages}" for n in range(self._pages)}
            place = around((STAGE.centerx, 970), 400, 56)
            self.stepper("page", place, pages, self.page_number, self._turn_to)

    def scroll(self, notches: float) -> None:
        self._turn_to(max(0, min(self._pages - 1, self.page_number + (1 if notches > 0 else -1))))

    def ask_to_delete(self, noun: str, title: str, delete: Callable[[], object]) -> None:
        warning = f"“{shortened(title, 60)}” will be gone for good."
        choices = [Choice("keep", "Keep it", self.app.pop), Choice("delete", "Delete", delete)]
        self.app.push(DialogScene(self.app, wall, f"Delete this {noun}?", warning, choices))

    def _turn_to(self, page_number: int) -> None:
        if page_number != self.page_number:
            self.page_number = page_number
            self.app.refresh()

    def _compose_row(self, canvas: Canvas, place: FRect, row: Row) -> None:
        buttons = _BUTTON_PITCH * self.BUTTONS + 16 * bool(self.BUTTONS)
        plate = FRect(place.topleft, (place.width - buttons, place.height))
        _paint_plate(canvas, plate, row)
        self.add(Control(row.id, plate, row.open))
        last = around((place.right - _BUTTON_WIDTH / 2, place.centery), _BUTTON_WIDTH, 56)
        for number, (control_id, caption, work) in enumerate(row.buttons, 1 - len(row.buttons)):
            self.small_button(control_id, caption, last.move(number * _BUTTON_PITCH, 0), work)


def dated(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%B %Y, %H:%M}"


def _paint_plate(canvas: Canvas, plate: FRect, row: Row) -> None:
    ornaments.material(canvas, plate, "papyrus")
    picture = (plate.left + plate.height / 2, plate.centery)
    if isinstance(row.emblem, figures.Look):
        canvas.place(figures.portrait(row.emblem, canvas.px(plate.height - 8)), picture)
    elif row.emblem:
        canvas.sprite(f"scenes/game_{row.emblem}", picture, plate.height)
    else:
        canvas.icon("cross", picture, 44, palette.OXBLOOD)
    ornaments.frame(canvas, plate, studs=False)
    left, room = plate.left + plate.height + 22, plate.width - plate.height - 210
    lines = ((row.title, bold(32, palette.INK), 29), (row.facts, Style(26, palette.SEPIA), 67))
    for words, style, down in lines:
        fitting = shortened(one_line(words), LONGEST_NAME)
        while canvas.text_width(fitting, style) > room:
            fitting = shortened(fitting, len(fitting) * 9 // 10)
        canvas.text(fitting, (left, plate.top + down), style)
    canvas.text(row.verb, (plate.right - 26, plate.centery), bold(30, palette.OXBLOOD), "right")
