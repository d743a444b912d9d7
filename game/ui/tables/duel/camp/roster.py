"""The Duel's lists of gladiators: the roster, the ready builds, and the files of friends."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import FRect

from game.rules.duel.builds import Build, ready_gladiators, why_refused
from game.rules.errors import FileError
from game.rules.log_text import count
from game.storage import gladiator_files
from game.ui.drawing import palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, shortened
from game.ui.figures import Look
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.listing import SPARE_BUTTON, ListScene, Row
from game.ui.forms.menu import wall
from game.ui.kit.roster import Roster, RosterList
from game.ui.shell.app import App
from game.ui.tables.duel import looks

ROSTER = Roster("duel", Build)

_IMPORT = FRect(1460, 70, 260, 60)


def export(app: App, build: Build) -> None:
    try:
        path = gladiator_files.export_gladiator(build)
    except FileError as error:
        app.refuse(str(error))
    else:
        app.notice.show(f"{looks.name_of(build)} is exported to {path}", seconds=8)


def import_file(app: App, path: Path) -> None:
    """Take a friend's gladiator into the roster, or say in full what is wrong with him."""
    try:
        build = gladiator_files.import_gladiator(path)
    except FileError as error:
        words = f"{shortened(path.name, 80)}: {_cause(error, path)}"
        back = Choice("back", "Back", app.pop)
        app.push(DialogScene(app, wall, "This gladiator is refused", words, [back]))
        return
    if ROSTER.put(app, build):
        app.notice.show(f"{looks.name_of(build)} is in your roster for The Duel.")
        app.refresh()


def _cause(error: FileError, path: Path) -> str:
    return str(error).removeprefix(f"{path}: ")


def _billed(build: Build, team: Team) -> tuple[Look | None, str, str]:
    """His portrait, his title, and his training or what is wrong with it."""
    title = f"{looks.name_of(build, 20)}, {count(build.points, 'point')}"
    title += f", {looks.record(build)}" * bool(build.wins or build.losses)
    if fault := why_refused(build):
        return None, title, fault
    return looks.look_of(build, team), title, looks.describe(build, 3)


class DuelRosterScene(RosterList[Build]):
    BUTTONS = 2

    def __init__(self, app: App, team: Team, edit: Callable[[Build | None], None]) -> None:
        super().__init__(app, ROSTER, edit)
        self._team = team

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.button("import", "Import", _IMPORT, self._open_import)

    def row_for(self, item: Build) -> Row:
        exporting = Choice("export", "Export", lambda: export(self.app, item))
        return self.row_of(item, *_billed(item, self._team), exporting)

    def _open_import(self) -> None:
        self.app.push(ImportScene(self.app, self._team))


class ReadyScene(ListScene[str]):
    def __init__(self, app: App, team: Team, dare: bool, copy: Callable[[Build], None]) -> None:
        super().__init__(app, "Ready builds", "")
        self._team, self._ready, self._copy = team, ready_gladiators(dare), copy

    def items(self) -> Sequence[str]:
        return list(self._ready)

    def row_for(self, item: str) -> Row:
        build = self._ready[item]
        look, use = looks.look_of(build, self._team), functools.partial(self._use, build)
        return Row(("use", item), look, f"The {item}", looks.describe(build, 7), "Use", use)

    def _use(self, build: Build) -> None:
        self.app.pop()
        self._copy(build)


class ImportScene(ListScene[Path]):
    def __init__(self, app: App, team: Team) -> None:
        super().__init__(app, "Import", "There is no gladiator's file in that folder yet.")
        self._team = team

    def items(self) -> Sequence[Path]:
        return gladiator_files.gladiator_files()

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.button("look_again", "Look again", SPARE_BUTTON, self.app.refresh)
        folder = str(gladiator_files.gladiators_folder())
        words = f"Drop a friend's file on this window, or put it in {folder}"
        plate = around((STAGE.centerx, 32), min(1820, canvas.text_width(words, Style())) + 48, 48)
        canvas.box(plate, palette.GLAZE, palette.BRONZE, radius=24)
        canvas.text(words, plate.center, Style(), "centre", 1820)

    def row_for(self, item: Path) -> Row:
        try:
            build = gladiator_files.import_gladiator(item)
        except FileError as error:
            explain = functools.partial(import_file, self.app, item)
            return Row(
                ("file", item.name), None, item.name, _cause(error, item), "Details", explain
            )
        take = functools.partial(self._take, item)
        return Row(("file", item.name), *_billed(build, self._team), "Import", take)

    def _take(self, path: Path) -> None:
        self.app.pop()
        import_file(self.app, path)
