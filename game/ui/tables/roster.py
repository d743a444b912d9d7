"""The gladiators that the player has built for a game, and the screen that lists them."""

import functools
import math
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct
from pygame import FRect

from game.match.seats import one_line
from game.rules.errors import FileError
from game.storage.roster import load_roster, save_roster
from game.ui import figures, ornaments, palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.input.intents import Command
from game.ui.scenes.menu import Menu
from game.ui.text import Style, shortened, title

G = TypeVar("G", bound=Struct)

_COMPLAINT_SECONDS = 10
_PANEL = FRect(160, 130, 1600, 780)
_ROWS, _PITCH = 6, 120
_KEY_PITCH, _BUTTON_PITCH = 190, 300


class Roster(Generic[G]):
    def __init__(self, game: str, shape: type[G]) -> None:
        self._game, self._shape = game, shape

    def kept(self, app: App) -> list[G]:
        """The player is told of anything that is wrong with the file."""
        gladiators, complaint = load_roster(self._game, self._shape)
        if complaint:
            app.notice.show(complaint, _COMPLAINT_SECONDS)
        return list(gladiators)

    def put(self, app: App, gladiator: G, instead_of: G | None = None) -> bool:
        """Returns whether the roster was written. If not, the player has been told why."""
        others = [gladiator if each == instead_of else each for each in self.kept(app)]
        return self._keep(app, [*others, gladiator])

    def delete(self, app: App, gladiator: G) -> None:
        self._keep(app, [other for other in self.kept(app) if other != gladiator])

    def _keep(self, app: App, gladiators: Sequence[G]) -> bool:
        distinct = [each for n, each in enumerate(gladiators) if each not in gladiators[:n]]
        try:
            complaint = save_roster(self._game, self._shape, distinct)
        except FileError as error:
            app.refuse(str(error))
            return False
        if complaint:
            app.notice.show(complaint, _COMPLAINT_SECONDS)
        return True


class Entry(NamedTuple):
    look: figures.Look | None
    heading: str
    summary: str
    fault: str | None
    """Why he cannot fight, which is shown in place of the summary."""
    keys: Mapping[tuple[str, str], Callable[[], object]]
    """What can be done with him, by each button's name and caption."""


class GladiatorList(Menu):
    """Gladiators, a page at a time."""

    HEADING: str
    NOBODY = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page_number = 0

    @abstractmethod
    def entries(self) -> list[Entry]: ...

    def buttons(self) -> Mapping[str, Callable[[], object]]:
        """Those that follow Back. The last is the main one."""
        return {}

    def compose(self, canvas: Canvas) -> None:
        entries = self.entries()
        pages = max(1, math.ceil(len(entries) / _ROWS))
        self._page_number %= pages
        ornaments.panel(canvas, _PANEL)
        page = f": {self._page_number + 1} of {pages}" if pages > 1 else ""
        ornaments.banner(canvas, self.HEADING + page, _PANEL.midtop, 520, size=36)
        if not entries:
            canvas.text(self.NOBODY, _PANEL.center, Style(32, palette.MUTED), "centre")
        first = self._page_number * _ROWS
        for number, entry in enumerate(entries[first : first + _ROWS]):
            row = FRect(
                _PANEL.left + 36, _PANEL.top + 48 + number * _PITCH, _PANEL.width - 72, _PITCH
            )
            self._compose_row(canvas, first + number, entry, row)

        middle, buttons = (
            around((STAGE.centerx, 975), 260, 64),
            {"Back": self.back, **self.buttons()},
        )
        for number, (caption, activate) in enumerate(reversed(buttons.items())):
            rect = middle.move(((len(buttons) - 1) / 2 - number) * _BUTTON_PITCH, 0)
            self.button(caption, rect, activate, primary=number == 0)
        if pages > 1:
            for caption, by, key in (("Previous", -1, Command.PREVIOUS), ("Next", 1, Command.NEXT)):
                turn = functools.partial(self.turn_page, by)
                self.button(caption, middle.move(by * 670, 0), turn, shortcut=key)

    def likeliest(self) -> Hashable:
        return self.controls()[0].key

    def turn_page(self, by: int) -> None:
        self._page_number += by
        self.app.refresh()

    def _compose_row(self, canvas: Canvas, number: int, entry: Entry, row: FRect) -> None:
        if number % _ROWS:
            canvas.box((*row.topleft, row.width, 1.4), palette.BRONZE + "60", radius=0)
        if entry.look:
            canvas.place(figures.portrait(entry.look, canvas.px(100)), (row.left + 52, row.centery))
        left, keys = row.left + 124, row.right - len(entry.keys) * _KEY_PITCH
        canvas.text(entry.heading, (left, row.top + 40), title(32), widest=keys - left - 20)
        line = shortened(one_line(entry.fault), 100) if entry.fault else entry.summary
        style = Style(colour=palette.TEAMS[0].text if entry.fault else palette.MUTED)
        canvas.text(line, (left, row.top + 84), style, widest=keys - left - 20)
        for place, ((name, caption), activate) in enumerate(entry.keys.items()):
            rect = around((keys + (place + 0.5) * _KEY_PITCH, row.centery), 170, 58)
            self.key((name, number), caption, rect, activate)


class RosterList(GladiatorList, Generic[G]):
    HEADING = "Roster"
    NOBODY = "Nobody yet. The gladiators that you save are kept here."

    def __init__(self, app: App, roster: Roster[G], edit: Callable[[G | None], None]) -> None:
        """`edit` is given the gladiator to work on, or None for a new one."""
        super().__init__(app)
        self._roster, self._edit = roster, edit
        self._doomed: G | None = None
        """Deleting him has been asked for, and is not yet confirmed."""

    @abstractmethod
    def entry(self, gladiator: G) -> Entry:
        """Edit and Delete are added to its keys."""

    def entries(self) -> list[Entry]:
        return [self._editable(each, self.entry(each)) for each in self._roster.kept(self.app)]

    def buttons(self) -> Mapping[str, Callable[[], object]]:
        return {"New": functools.partial(self._open, None)}

    def turn_page(self, by: int) -> None:
        self._doomed = None
        super().turn_page(by)

    def _editable(self, gladiator: G, entry: Entry) -> Entry:
        keys = dict(entry.keys)
        if gladiator == self._doomed:
            # Keep takes the place of Delete, so that a double click deletes nobody.
            keys["edit", "Yes, delete"] = lambda: self._delete(gladiator)
            keys["delete", "Keep"] = lambda: self._doom(None)
        else:
            keys["edit", "Edit"] = lambda: self._open(gladiator)
            keys["delete", "Delete"] = lambda: self._doom(gladiator)
        return entry._replace(keys=keys)

    def _open(self, gladiator: G | None) -> None:
        self._edit(gladiator)
        self.app.pop()

    def _doom(self, gladiator: G | None) -> None:
        self._doomed = gladiator
        self.app.refresh()

    def _delete(self, gladiator: G) -> None:
        self._roster.delete(self.app, gladiator)
        self._doom(None)
