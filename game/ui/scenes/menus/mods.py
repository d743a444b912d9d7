"""The mods in the user's folder that change one game or series, each to be put on or off."""

import functools
from collections.abc import Callable, Sequence

from pygame import FRect

from game.match.modding import Installed, check_mods, installed_for
from game.rules.errors import FileError
from game.rules.log_text import listed
from game.rules.mods.mod import Mod, Mods
from game.storage.mod_files import mod_folders, mods_folder
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.listing import ListScene, Row
from game.ui.forms.menu import Menu, wall
from game.ui.shell.app import App
from game.ui.widgets.captions import pill

_NONE = "This game has no mod yet. A mod is a folder in {folder}"
_LESS_SURE = "Odds stay exact under a mod. Chances of winning, hints and reviews are less sure."


class ModsScene(ListScene[Installed]):
    def __init__(self, app: App, game: str, chosen: Mods, choose: Callable[[Mods], None]) -> None:
        """`game` may be a series."""
        super().__init__(app, "Mods", _NONE.format(folder=mods_folder()))
        self._game, self._choose = game, choose
        self._installed = list(installed_for(game))
        # Each is read afresh, so that a designer sees his latest edit.
        self._chosen = tuple(filter(None, map(self._as_it_is_now, chosen)))
        choose(self._chosen)

    def items(self) -> Sequence[Installed]:
        return self._installed

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        pill(canvas, [Run(_LESS_SURE, Style())], (1450, 966), 490)

    def row_for(self, item: Installed) -> Row:
        key, mod = ("mod", item.folder.name), item.mod
        if mod is None:
            explain = functools.partial(self._explain, item.fault)
            return Row(key, None, f"Faulty: {item.folder.name}", item.fault, "Details", explain)
        changes = listed([*mod.changes, *["pictures"] * bool(mod.folder)])
        facts = item.about or f"It changes {changes}."
        switch = functools.partial(self._switch, mod)
        return Row(key, self._game, mod.name, facts, "On" if mod in self._chosen else "Off", switch)

    def _as_it_is_now(self, mod: Mod) -> Mod | None:
        """A copied folder has the same name, so one that is unchanged comes first."""
        named = [each.mod for each in self._installed if each.mod and each.mod.name == mod.name]
        return mod if mod in named else next(iter(named), None)

    def _switch(self, mod: Mod) -> None:
        others = tuple(each for each in self._chosen if each != mod)
        chosen = others if mod in self._chosen else (*others, mod)
        try:
            check_mods(chosen)
        except FileError as error:
            self._explain(f"These mods do not go together: {error}")
        else:
            self._chosen = chosen
            self._choose(chosen)
            self.app.refresh()

    def _explain(self, fault: str) -> None:
        back = Choice("back", "Back", self.app.pop)
        self.app.push(DialogScene(self.app, wall, "A faulty mod", fault, [back]))


def offer_mods(menu: Menu, game: str, place: FRect, use: Callable[[Mods], None]) -> None:
    """A button for them, if the player has any."""
    mods = menu.mods or ()
    if mod_folders():
        caption = f"Mods: {len(mods)} on" if mods else "Mods"
        menu.button(
            "mods", caption, place, lambda: menu.app.push(ModsScene(menu.app, game, mods, use))
        )
