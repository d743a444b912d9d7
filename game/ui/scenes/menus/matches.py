"""The list of saved and finished matches, and of the examples that ship."""

import functools
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.match.campaign import is_needed
from game.match.launch import played_example
from game.match.loading import load_match
from game.match.seats import LONGEST_NAME
from game.rules.errors import FileError
from game.rules.info import Example, GameInfo
from game.rules.log_text import listed
from game.rules.registry import GAMES
from game.rules.user_text import one_line
from game.storage import kept_file, saves
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import shortened
from game.ui.forms.dialog import Choice
from game.ui.forms.listing import SPARE_BUTTON, ListScene, Row, dated
from game.ui.forms.menu import Menu
from game.ui.shell.app import App


class _Card(NamedTuple):
    game: str | None
    title: str
    facts: str
    verb: str


class MatchesScene(ListScene[Path]):
    BUTTONS = 3

    def __init__(self, app: App) -> None:
        super().__init__(app, "Matches", "Every match that you play is saved here, move by move.")

    def items(self) -> Sequence[Path]:
        return saves.save_paths()

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.button(
            "examples", "Examples", SPARE_BUTTON, lambda: self.app.push(ExamplesScene(self.app))
        )

    def row_for(self, item: Path) -> Row:
        app, entry = self.app, saves.entry(item)
        card = _card_for(entry)

        def rename() -> None:
            app.push(_RenameScene(app, card.title, lambda title: self._rename(item, title)))

        def delete() -> None:
            if is_needed(item):
                app.refuse("A campaign is waiting for this fight. Finish it, or concede it, first.")
                return
            self.ask_to_delete("match", card.title, lambda: self._change(item, kept_file.delete))

        buttons = [Choice(("rename", item.name), "Rename", rename)] if entry.heading else []
        if entry.heading and entry.heading.winners is not None:
            buttons.insert(0, Choice(("review", item.name), "Review", lambda: self._review(item)))
        buttons.append(Choice(("delete", item.name), "Delete", delete))
        return Row(("open", item.name), *card, lambda: app.go.open_file(item), buttons)

    def _review(self, path: Path) -> None:
        try:
            self.app.go.review(load_match(path).match)
        except FileError:
            self.app.go.open_file(path)  # which says what is wrong, and offers what can be saved

    def _rename(self, path: Path, title: str) -> None:
        self._change(path, lambda path: saves.rename(path, one_line(title)))

    def _change(self, path: Path, change: Callable[[Path], None]) -> None:
        try:
            change(path)
        except FileError as error:
            self.app.complain(str(error))
        else:
            self.app.sitting.forget(path)
        self.app.pop()


class ExamplesScene(ListScene[tuple[GameInfo, Example]]):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Examples", "")

    def items(self) -> Sequence[tuple[GameInfo, Example]]:
        return [(info, example) for info in GAMES.values() for example in info.examples]

    def row_for(self, item: tuple[GameInfo, Example]) -> Row:
        info, example = item
        facts, watch = f"{info.name} · {info.credit}", functools.partial(self._watch, *item)
        return Row(
            (info.id, info.examples.index(example)), info.id, example.title, facts, "Watch", watch
        )

    def _watch(self, info: GameInfo, example: Example) -> None:
        self.app.go.watch(played_example(info, example))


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
        self.button("rename", "Rename", left, lambda: self._rename(self._title), primary=True)
        self.button("back", "Back", left.move(460, 0), self.back)

    def default_focus(self) -> Hashable:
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
    facts = f"{GAMES[heading.game].name} · {dated(heading.saved)} · {state}"
    return _Card(heading.game, title, facts, verb)
