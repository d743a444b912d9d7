"""Writes a game's print-and-play PDF into the user folder, in another process."""

import functools
import itertools
import os
from pathlib import Path

from game.match.worker import Worker
from game.rules.info import GameInfo
from game.rules.log_text import listed
from game.rules.mods.mod import in_force
from game.storage.folders import user_folder
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import dimmed, wall
from game.ui.printing.paper import PAPERS
from game.ui.shell.app import App
from game.ui.tables.print_job import PrintJob

_READY = "Its {pages} pages are ready. Print them at actual size, from\n{file}"
_OFFER = "Make a PDF of {game}{mods}, to print, cut out and play at a table.\nFor which paper?"


class PrintScene(DialogScene):
    """It asks for the paper, waits for the pages, and says where they are."""

    def __init__(self, app: App, info: GameInfo) -> None:
        mods = listed([mod.name for mod in in_force()])
        words = _OFFER.format(game=info.name, mods=f" with {mods}" * bool(mods))
        papers = [
            Choice(key, paper.name, functools.partial(self._begin, info.id, key))
            for key, paper in PAPERS.items()
        ]
        choices = [*papers, Choice("back", "Back", app.pop)]
        super().__init__(app, dimmed(wall), "Print and play", words, choices)
        self._job: PrintJob | None = None
        self._worker = Worker()

    def update(self, seconds: float) -> bool:
        if self._job and (printed := self._worker.answer(self._job)):
            ready = _READY.format(pages=printed.pages, file=self._job.out)
            self._job = None
            self._worker.close()
            self._say(printed.fault or ready, Choice("done", "Back", self.back))
        return super().update(seconds)

    def close(self) -> None:
        self._worker.close()
        super().close()

    def _begin(self, game: str, paper: str) -> None:
        self._job = PrintJob(game, paper, _unused_file(game, paper))
        self._say("Drawing the pages…", Choice("stop", "Stop", self.back))

    def _say(self, words: str, choice: Choice) -> None:
        self.words, self._choices = words, [choice]
        self.app.refresh()
        self.app.refocus()


def _unused_file(game: str, paper: str) -> Path:
    numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    files = (user_folder() / "print" / f"{game}-{paper}{number}.pdf" for number in numbers)
    return next(file for file in files if not os.path.lexists(file))
