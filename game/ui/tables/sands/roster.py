"""The gladiators that the player has built, and the screen that lists them."""

import functools
import math
from collections.abc import Callable, Hashable, Sequence

from pygame import FRect

from game.match.seats import one_line
from game.rules.errors import FileError
from game.rules.sands.builds import Build, why_refused
from game.rules.sands.catalogue import catalogue
from game.storage.roster import load_roster, save_roster
from game.ui import figures, ornaments, palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.figures.classes import class_look
from game.ui.input.intents import Command
from game.ui.scenes.menu import Menu
from game.ui.text import Style, shortened, title

_GAME = "sands"
_COMPLAINT_SECONDS = 10
_PANEL = FRect(160, 130, 1600, 780)
_ROWS, _PITCH = 6, 120


def kept(app: App) -> list[Build]:
    """The roster. The player is told of anything that is wrong with its file."""
    gladiators, complaint = load_roster(_GAME, Build)
    if complaint:
        app.notice.show(complaint, _COMPLAINT_SECONDS)
    return list(gladiators)


def keep(app: App, gladiators: Sequence[Build]) -> bool:
    """Returns whether the roster was written. If not, the player has been told why."""
    try:
        complaint = save_roster(_GAME, Build, list(dict.fromkeys(gladiators)))
    except FileError as error:
        app.refuse(str(error))
        return False
    if complaint:
        app.notice.show(complaint, _COMPLAINT_SECONDS)
    return True


def label(build: Build) -> str:
    return f"{shortened(one_line(build.name))}, {shortened(one_line(build.armatura))}"


def describe(build: Build) -> str:
    scores = [f"{key.title()} {score}" for key, score in build.attributes.items()]
    return ", ".join(scores + [catalogue().traits[key].name for key in build.traits])


class RosterScene(Menu):
    def __init__(self, app: App, seat: int, edit: Callable[[Build | None], None]) -> None:
        """`edit` is given the gladiator to work on, or None for a new one."""
        super().__init__(app)
        self._seat, self._edit = seat, edit
        self._page_number = 0
        self._doomed: Build | None = None
        """Deleting him has been asked for, and is not yet confirmed."""

    def compose(self, canvas: Canvas) -> None:
        gladiators = kept(self.app)
        pages = max(1, math.ceil(len(gladiators) / _ROWS))
        self._page_number %= pages
        ornaments.panel(canvas, _PANEL)
        heading = f"Roster: {self._page_number + 1} of {pages}" if pages > 1 else "Roster"
        ornaments.banner(canvas, heading, _PANEL.midtop, 520, size=36)
        if not gladiators:
            words = "Nobody yet. The gladiators that you save are kept here."
            canvas.text(words, _PANEL.center, Style(32, palette.MUTED), "centre")
        first = self._page_number * _ROWS
        for number, build in enumerate(gladiators[first : first + _ROWS]):
            row = FRect(
                _PANEL.left + 36, _PANEL.top + 48 + number * _PITCH, _PANEL.width - 72, _PITCH
            )
            self._compose_row(canvas, first + number, build, row)

        button = around((STAGE.centerx, 975), 260, 64)
        self.button("New", button.move(150, 0), functools.partial(self._open, None), primary=True)
        self.button("Back", button.move(-150, 0), self.back)
        if pages > 1:
            for caption, by, key in (("Previous", -1, Command.PREVIOUS), ("Next", 1, Command.NEXT)):
                turn = functools.partial(self._turn_page, by)
                self.button(caption, button.move(by * 560, 0), turn, shortcut=key)

    def likeliest(self) -> Hashable:
        return self.controls()[0].key

    def _compose_row(self, canvas: Canvas, number: int, build: Build, row: FRect) -> None:
        if number % _ROWS:
            canvas.box((*row.topleft, row.width, 1.4), palette.BRONZE + "60", radius=0)
        if build.armatura in catalogue().classes:
            portrait = figures.portrait(class_look(build.armatura, self._seat), canvas.px(100))
            canvas.place(portrait, (row.left + 52, row.centery))
        left, fault = row.left + 124, why_refused(build)
        name = f"{shortened(one_line(build.name), 28)}, {shortened(one_line(build.armatura))}"
        canvas.text(name, (left, row.top + 40), title(32), widest=1000)
        line = shortened(one_line(fault), 100) if fault else describe(build)
        style = Style(colour=palette.TEAMS[0].text if fault else palette.MUTED)
        canvas.text(line, (left, row.top + 84), style, widest=1000)

        first = around((row.right - 290, row.centery), 170, 58)
        second = first.move(190, 0)
        if build == self._doomed:
            # Keep takes the place of Delete, so that a double click deletes nobody.
            self.key(("edit", number), "Delete him", first, functools.partial(self._delete, build))
            self.key(("delete", number), "Keep", second, functools.partial(self._doom, None))
        else:
            self.key(("edit", number), "Edit", first, functools.partial(self._open, build))
            self.key(("delete", number), "Delete", second, functools.partial(self._doom, build))

    def _open(self, build: Build | None) -> None:
        self._edit(build)
        self.app.pop()

    def _turn_page(self, by: int) -> None:
        self._page_number += by
        self._doom(None)

    def _doom(self, build: Build | None) -> None:
        self._doomed = build
        self.app.refresh()

    def _delete(self, build: Build) -> None:
        keep(self.app, [other for other in kept(self.app) if other != build])
        self._doom(None)
