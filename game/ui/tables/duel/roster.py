"""The Duel's lists of gladiators: the roster, the ready builds, and the files of friends."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

from game.match.seats import one_line
from game.rules.duel.builds import Build, ready_gladiators, why_refused
from game.rules.errors import FileError
from game.rules.telling import count
from game.storage import gladiator_files
from game.ui import palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.menu import wall
from game.ui.tables.duel import looks
from game.ui.tables.roster import Entry, GladiatorList, Roster, RosterList
from game.ui.text import Run, Style, shortened
from game.ui.widgets.captions import pill

ROSTER = Roster("duel", Build)

_Keys = Mapping[tuple[str, str], Callable[[], object]]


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
        app.push(DialogScene(app, wall, "This gladiator is refused", words, {"Back": app.pop}))
        return
    if ROSTER.put(app, build):
        app.notice.show(f"{looks.name_of(build)} is in your roster for The Duel.")
        app.refresh()


def _cause(error: FileError, path: Path) -> str:
    return str(error).removeprefix(f"{path}: ")


def _entry(build: Build, seat: int, keys: _Keys) -> Entry:
    heading = f"{looks.name_of(build, 20)}, {count(build.points, 'point')}"
    if fault := why_refused(build):
        return Entry(None, heading, "", fault, {})
    record = f" · {looks.record(build)}" * bool(build.wins or build.losses)
    return Entry(looks.look_of(build, seat), heading + record, looks.describe(build, 3), None, keys)


class DuelRosterScene(RosterList[Build]):
    def __init__(self, app: App, seat: int, edit: Callable[[Build | None], None]) -> None:
        super().__init__(app, ROSTER, edit)
        self._seat = seat

    def entry(self, gladiator: Build) -> Entry:
        keys = {("export", "Export"): lambda: export(self.app, gladiator)}
        return _entry(gladiator, self._seat, keys)

    def buttons(self) -> Mapping[str, Callable[[], object]]:
        return {
            "Import": lambda: self.app.push(ImportScene(self.app, self._seat)),
            **super().buttons(),
        }


class ReadyScene(GladiatorList):
    HEADING = "Ready builds"

    def __init__(self, app: App, seat: int, copy: Callable[[Build], None]) -> None:
        super().__init__(app)
        self._seat, self._copy = seat, copy

    def entries(self) -> list[Entry]:
        return [
            Entry(
                looks.look_of(build, self._seat),
                f"The {key}",
                looks.describe(build, 6),
                None,
                {("use", "Use"): functools.partial(self._use, build)},
            )
            for key, build in ready_gladiators().items()
        ]

    def _use(self, build: Build) -> None:
        self.app.pop()
        self._copy(build)


class ImportScene(GladiatorList):
    HEADING = "Import"
    NOBODY = "There is no gladiator's file in that folder yet."

    def __init__(self, app: App, seat: int) -> None:
        super().__init__(app)
        self._seat = seat

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        folder = str(gladiator_files.gladiators_folder())
        words = f"Drop a friend's file on this window, or put it in {folder[-90:]}"
        pill(canvas, [Run(words, Style(colour=palette.PAPYRUS))], (STAGE.centerx, 44), 1800)

    def entries(self) -> list[Entry]:
        return [self._entry(path) for path in gladiator_files.gladiator_files()]

    def buttons(self) -> Mapping[str, Callable[[], object]]:
        return {"Look again": self.app.refresh}

    def _entry(self, path: Path) -> Entry:
        take = functools.partial(self._take, path)
        try:
            build = gladiator_files.import_gladiator(path)
        except FileError as error:
            name = shortened(one_line(path.name), 40)
            why = functools.partial(import_file, self.app, path)
            return Entry(None, name, "", _cause(error, path), {("why", "Why not"): why})
        return _entry(build, self._seat, {("import", "Import"): take})

    def _take(self, path: Path) -> None:
        self.app.pop()
        import_file(self.app, path)
