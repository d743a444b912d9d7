"""Writes a game's print-and-play PDF into the user folder, in another process."""

import functools
import itertools
import os
from pathlib import Path

from game.match.worker import Worker
from game.rules.info import GameInfo
from game.rules.log_text import count, listed
from game.rules.mods.mod import in_force
from game.storage.folders import user_folder
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import dimmed, wall
from game.ui.printing.paper import PAPERS
from game.ui.shell.app import App
from game.ui.tables.print_job import PrintJob

_HEADING = "Print and play"
_OFFER = "Make a PDF of {game}{mods}, to print, cut out and play at a table. Which paper is it for?"


class PaperScene(DialogScene):
    def __init__(self, app: App, info: GameInfo) -> None:
        def begin(paper: str) -> None:
            app.replace(PrintingScene(app, PrintJob(info.id, paper, _unused_file(info.id, paper))))

        mods = listed([mod.name for mod in in_force()])
        papers = [Choice(key, p.name, functools.partial(begin, key)) for key, p in PAPERS.items()]
        words = _OFFER.format(game=info.name, mods=f" with {mods}" * bool(mods))
        super().__init__(
            app, dimmed(wall), _HEADING, words, [*papers, Choice("back", "Back", app.pop)]
        )


class PrintingScene(DialogScene):
    def __init__(self, app: App, job: PrintJob) -> None:
        stop = Choice("stop", "Stop", app.pop)
        super().__init__(app, dimmed(wall), _HEADING, "Drawing the pages…", [stop])
        self._job, self._worker = job, Worker()

    def update(self, seconds: float) -> bool:
        if not (printed := self._worker.answer(self._job)):
            return super().update(seconds)
        words = printed.fault or (
            f"{count(printed.pages, 'page')} are ready to print at actual size, in\n{self._job.out}"
        )
        done = Choice("done", "Back", self.app.pop)
        self.app.replace(DialogScene(self.app, dimmed(wall), _HEADING, words, [done]))
        return True

    def close(self) -> None:
        self._worker.close()
        super().close()


def _unused_file(game: str, paper: str) -> Path:
    numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    files = (user_folder() / "print" / f"{game}-{paper}{number}.pdf" for number in numbers)
    return next(file for file in files if not os.path.lexists(file))
