"""The gladiators that the player has built for a game, and the screen that lists them."""

import functools
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from game.rules.errors import FileError
from game.rules.log_text import listed
from game.rules.user_text import one_line
from game.storage.roster import change_gladiator, load_roster
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import shortened
from game.ui.figures import Look
from game.ui.forms.dialog import Choice
from game.ui.forms.listing import SPARE_BUTTON, ListScene, Row
from game.ui.shell.app import App

G = TypeVar("G", bound=Struct)
_MISSING = (
    "{name} has {lacks}, which only a mod can add. This is a copy with what the game has now;"
    " the roster keeps the original."
)


def tell_of_missing(app: App, name: str, missing: Sequence[str]) -> None:
    """For one who is opened without the mod that he was built under."""
    lacks = listed([f"“{shortened(one_line(each))}”" for each in missing[:4]])
    app.complain(_MISSING.format(name=shortened(one_line(name)), lacks=lacks))


class Roster(Generic[G]):
    def __init__(self, game: str, shape: type[G]) -> None:
        self._game, self._shape = game, shape

    def kept(self, app: App) -> list[G]:
        """The player is told of anything that is wrong with the file."""
        gladiators, complaint = load_roster(self._game, self._shape)
        if complaint:
            app.complain(complaint)
        return list(gladiators)

    def put(self, app: App, gladiator: G, instead_of: G | None = None) -> bool:
        """Returns whether the roster was written. If not, the player has been told why."""
        return self._change(app, instead_of, gladiator)

    def delete(self, app: App, gladiator: G) -> None:
        self._change(app, gladiator, None)

    def _change(self, app: App, before: G | None, after: G | None) -> bool:
        try:
            complaint = change_gladiator(self._game, before, after)
        except FileError as error:
            app.complain(str(error))
            return False
        if complaint:
            app.complain(complaint)
        return True


class RosterList(ListScene[G]):
    BUTTONS = 1

    def __init__(self, app: App, roster: Roster[G], edit: Callable[[G | None], None]) -> None:
        """`edit` is given the gladiator to work on, or None for a new one."""
        super().__init__(app, "Roster", "Nobody yet. The gladiators that you save are kept here.")
        self._roster, self._edit = roster, edit
        self._listed: list[G] = []

    def items(self) -> Sequence[G]:
        self._listed = list(dict.fromkeys(self._roster.kept(self.app)))
        return self._listed

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.button("new", "New", SPARE_BUTTON, functools.partial(self._open, None), primary=True)

    def row_of(self, gladiator: G, look: Look | None, title: str, facts: str, *more: Choice) -> Row:
        """One that opens him, with a button for each of `more` and one that deletes him."""
        number, edit = self._listed.index(gladiator), functools.partial(self._open, gladiator)
        delete = functools.partial(self._delete, gladiator)
        asking = Choice("delete", "Delete", lambda: self.ask_to_delete("gladiator", title, delete))
        buttons = [each._replace(id=(each.id, number)) for each in (*more, asking)]
        return Row(("edit", number), look, title, facts, "Edit", edit, buttons)

    def _open(self, gladiator: G | None) -> None:
        self._edit(gladiator)
        self.app.pop()

    def _delete(self, gladiator: G) -> None:
        self._roster.delete(self.app, gladiator)
        self.app.pop()
