"""Makes a game's print-and-play PDF, from the `printout.py` in the package that has its id."""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.rules.errors import FileError, MuneraError, SetupError
from game.rules.registry import find_game
from game.storage.gladiator_files import gladiator_named
from game.storage.maps import load_art, load_plan
from game.storage.writing import write_atomically
from game.ui.printing.paper import PAPERS, Order

if TYPE_CHECKING:
    from game.ui.printing.page import Leaf


class Printed(NamedTuple):
    pages: int = 0
    fault: str = ""


class PrintJob(NamedTuple):
    game: str
    paper: str
    out: Path
    arena: str | None = None
    gladiator: str | None = None

    def leaves(self) -> list["Leaf"]:
        info = find_game(self.game)
        if info.why_not_printed:
            raise SetupError(info.why_not_printed)
        named = None if self.gladiator is None else gladiator_named(info, self.gladiator)
        plan, art = load_plan(info, self.arena), load_art(info, self.arena).art
        printout = importlib.import_module(f"game.ui.tables.{info.id}.printout")
        leaves: list[Leaf] = printout.leaves(Order(PAPERS[self.paper], plan, art, named))
        return leaves

    def write(self, pages: slice = slice(None)) -> int:
        """Gives the number of pages. Any earlier file is replaced only by a whole one."""
        # The window need not load Pillow to offer this.
        from game.ui.printing.page import drawn
        from game.ui.printing.pdf import bound

        leaves, paper, name = self.leaves()[pages], PAPERS[self.paper], find_game(self.game).name
        pictures = (
            drawn(leaf, paper, f"{name} · {number} of {len(leaves)}")
            for number, leaf in enumerate(leaves, 1)
        )
        content = bound(pictures, paper, name)
        try:
            write_atomically(self.out, content)
        except OSError as error:
            raise FileError(f"{self.out}: it cannot be written ({error.strerror})") from error
        return len(leaves)

    def run(self) -> Printed:
        try:
            return Printed(self.write())
        except MuneraError as error:
            return Printed(fault=str(error))

    def run_in_window(self) -> Printed:
        return Printed(fault="The process that was drawing the pages has stopped.")
