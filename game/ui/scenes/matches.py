"""The list of saved and finished matches, and of the examples that ship."""

import functools
import math
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.match.launch import played_example
from game.match.seats import LONGEST_NAME, one_line
from game.rules.errors import FileError
from game.rules.info import Example, GameInfo
from game.rules.registry import GAMES
from game.rules.telling import listed
from game.storage import saves
from game.ui import ornaments, palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.input.controls import Control
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.loading import open_file
from game.ui.scenes.menu import Menu, wall
from game.ui.scenes.replay import ReplayScene
from game.ui.tables.registry import TABLES
from game.ui.text import Style, bold, shortened

_PANEL = FRect(200, 180, 1520, 724)
_FIRST_ROW = FRect(_PANEL.left + 36, _PANEL.top + 32, _PANEL.width - 72, 94)
_ROWS, _PITCH = 6, 113
_BUTTON_WIDTH = 160


class _Card(NamedTuple):
    game: str | None
    title: str
    facts: str
    verb: str


class MatchesScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page_number = 0
        self._pages = 1

    def compose(self, canvas: Canvas) -> None:
        paths = saves.save_paths()
        self._pages = max(1, math.ceil(len(paths) / _ROWS))
        self.page_number = min(self.page_number, self._pages - 1)
        _paint_frame(canvas, "Matches", _PANEL)
        for number, path in enumerate(paths[self.page_number * _ROWS :][:_ROWS]):
            self._compose_row(canvas, _FIRST_ROW.move(0, _PITCH * number), saves.entry(path))
        if not paths:
            empty = "Every match that you play is saved here, move by move."
            canvas.text(empty, _PANEL.center, Style(30), "centre")
        self.button("Back", around((560, 970), 260, 64), self.back)
        if self._pages > 1:
            pages = {n: f"Page {n + 1} of {self._pages}" for n in range(self._pages)}
            place = around((STAGE.centerx, 970), 400, 56)
            self.stepper("page", place, pages, self.page_number, self._turn_to)
        examples = functools.partial(self.app.push, ExamplesScene(self.app))
        self.button("Examples", around((1360, 970), 260, 64), examples)

    def scroll(self, notches: float) -> None:
        self._turn_to(max(0, min(self._pages - 1, self.page_number + (1 if notches > 0 else -1))))

    def _turn_to(self, page_number: int) -> None:
        if page_number != self.page_number:
            self.page_number = page_number
            self.app.refresh()

    def _compose_row(self, canvas: Canvas, row: FRect, entry: saves.Entry) -> None:
        app, path, card = self.app, entry.path, _card_for(entry)
        plate = FRect(row.topleft, (row.width - 2 * _BUTTON_WIDTH - 40, row.height))
        _paint_card(canvas, plate, card)
        self.add(Control(("open", path.name), plate, lambda: open_file(app, path)))
        last = around((row.right - _BUTTON_WIDTH / 2, row.centery), _BUTTON_WIDTH, 56)
        if entry.heading:
            rename = _RenameScene(app, card.title, lambda title: self._rename(path, title))
            place = last.move(-_BUTTON_WIDTH - 12, 0)
            self.key(("rename", path.name), "Rename", place, lambda: app.push(rename))
        warning = f"“{shortened(card.title, 60)}” will be gone for good."
        choices = {"Keep it": app.pop, "Delete": lambda: self._change(path, saves.delete)}
        question = DialogScene(app, wall, "Delete this match?", warning, choices)
        self.key(("delete", path.name), "Delete", last, lambda: app.push(question))

    def _rename(self, path: Path, title: str) -> None:
        self._change(path, lambda path: saves.rename(path, one_line(title)))

    def _change(self, path: Path, change: Callable[[Path], None]) -> None:
        try:
            change(path)
        except FileError as error:
            self.app.refuse(str(error))
        else:
            if self.app.unfinished and self.app.unfinished.path == path:
                self.app.unfinished = None  # Continue must read the file as it is now
        self.app.pop()


class ExamplesScene(Menu):
    def compose(self, canvas: Canvas) -> None:
        examples = [(GAMES[game], example) for game in TABLES for example in GAMES[game].examples]
        panel = around(
            _PANEL.center, _PANEL.width, _PANEL.height - _PITCH * (_ROWS - len(examples))
        )
        _paint_frame(canvas, "Examples", panel)
        for number, (info, example) in enumerate(examples):
            plate = _FIRST_ROW.move(0, panel.top - _PANEL.top + _PITCH * number)
            _paint_card(
                canvas,
                plate,
                _Card(info.id, example.title, f"{info.name} · {info.credit}", "Watch"),
            )
            self.add(Control(example.title, plate, functools.partial(self._watch, info, example)))
        self.button("Back", around((STAGE.centerx, 970), 260, 64), self.back)

    def _watch(self, info: GameInfo, example: Example) -> None:
        self.app.push(ReplayScene(self.app, played_example(info, example)))


class _RenameScene(Menu):
    def __init__(self, app: App, title: str, rename: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._rename = title, rename

    def compose(self, canvas: Canvas) -> None:
        panel = around(STAGE.center, 1100, 300)
        ornaments.panel(canvas, panel)
        ornaments.banner(canvas, "Rename this match", panel.midtop, 620, size=34)
        line = around((panel.centerx, panel.top + 104), panel.width - 120, 56)
        self.field("title", line, self._title, self._store, LONGEST_NAME)
        left = around((panel.centerx - 230, panel.bottom - 80), 400, 64)
        self.button("Rename", left, lambda: self._rename(self._title), primary=True)
        self.button("Back", left.move(460, 0), self.back)

    def likeliest(self) -> Hashable:
        return "title"

    def _store(self, title: str) -> None:
        self._title = title


def _card_for(entry: saves.Entry) -> _Card:
    if not (heading := entry.heading):
        return _Card(None, one_line(entry.path.name), f"Cannot be opened: {entry.fault}", "Details")
    names = [shortened(one_line(player.name)) for player in heading.players]
    title = one_line(heading.title) or (
        " against ".join(names) if len(names) == 2 else listed(names)
    )
    if heading.winners is None:
        state, verb = "Unfinished", "Continue"
    else:
        winners, verb = [names[seat] for seat in heading.winners], "Watch"
        shared = "A draw" if len(winners) == len(names) else "A shared victory"
        state = f"{winners[0]} won" if len(winners) == 1 else shared
    saved = heading.saved.astimezone()
    facts = f"{GAMES[heading.game].name} · {saved.day} {saved:%B %Y, %H:%M} · {state}"
    return _Card(heading.game, title, facts, verb)


def _paint_frame(canvas: Canvas, heading: str, panel: FRect) -> None:
    ornaments.banner(canvas, heading, (STAGE.centerx, 100), 520, size=38)
    ornaments.panel(canvas, panel)


def _paint_card(canvas: Canvas, plate: FRect, card: _Card) -> None:
    ornaments.material(canvas, plate, "papyrus")
    picture = (plate.left + plate.height / 2, plate.centery)
    if card.game:
        canvas.sprite(f"scenes/game_{card.game}", picture, plate.height)
    else:
        canvas.icon("cross", picture, 44, palette.OXBLOOD)
    ornaments.frame(canvas, plate, studs=False)
    left, room = plate.left + plate.height + 22, plate.width - plate.height - 210
    lines = ((card.title, bold(32, palette.INK), 29), (card.facts, Style(26, palette.SEPIA), 67))
    for words, style, down in lines:
        fitting = shortened(one_line(words), LONGEST_NAME)
        while canvas.text_width(fitting, style) > room:
            fitting = shortened(fitting, len(fitting) * 9 // 10)
        canvas.text(fitting, (left, plate.top + down), style)
    canvas.text(card.verb, (plate.right - 26, plate.centery), bold(30, palette.OXBLOOD), "right")
