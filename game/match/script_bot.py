"""A bot that someone has written: a Python file with `choose(view)`.

Only the command line makes one. Neither a save nor a mod can name a file to run.
"""

import contextlib
import contextvars
import functools
import random
import runpy
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, NamedTuple

from game.rules.contract import Action, View
from game.rules.errors import MuneraError

PATIENCE_SECONDS: Final = 10.0


class BotError(MuneraError):
    """A written bot has failed."""


class ScriptBot(NamedTuple):
    path: Path
    seed: int
    """The match's."""
    patience: float = PATIENCE_SECONDS

    def check(self) -> None:
        self._guarded(lambda: _choose_in(self.path), "as it was loaded")

    def choose(self, view: View) -> Action:
        """Raises a `BotError` that says how to meet the fault again."""
        legal, when = list(view.legal_actions()), self.occasion(view)

        def ask() -> object:
            choose = _choose_in(self.path)
            random.seed(f"{self.seed} {view.decision}")
            return choose(view)

        answer = self._guarded(ask, when)
        if not (isinstance(answer, Action) and answer in legal):
            fault = f"it chose {repr(answer)[:80]}, which is not one of view.legal_actions()"
            raise BotError(f"{self.path.name}, {when}: {fault}")
        return answer

    def occasion(self, view: View) -> str:
        return f"in seat {view.seat} at decision {view.decision} of seed {self.seed}"

    def _guarded(self, work: Callable[[], object], when: str) -> object:
        """On a thread, which can be left behind. What it prints stays out of a batch's result."""
        ended: list[object] = []

        def attempt() -> None:
            try:
                ended.append(work())
            except BaseException as error:
                ended.append(error)

        with_mods = contextvars.copy_context()  # a new thread would have none in force
        thread = threading.Thread(target=with_mods.run, args=(attempt,), daemon=True)
        with contextlib.redirect_stdout(sys.stderr):
            thread.start()
            thread.join(self.patience)
        if not ended:
            raise BotError(f"{self.path.name}, {when}: it gave no answer in {self.patience:g} s")
        if isinstance(error := ended[0], BaseException):
            raise BotError(f"{self.path.name}{self._line_of(error)}, {when}: {_cause(error)}")
        return ended[0]

    def _line_of(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        line = error.lineno if isinstance(error, SyntaxError) else lines and lines[-1]
        return f", line {line}" if line else ""


def _cause(error: BaseException) -> str:
    if isinstance(error, BotError):
        return str(error)
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {words[:200]}".rstrip(": ")


@functools.cache
def _choose_in(path: Path) -> Callable[[View], object]:
    if not path.is_file():
        raise BotError("there is no such file")
    sys.path.append(str(path.parent))  # for the modules beside it
    choose: Any = runpy.run_path(str(path)).get("choose")
    if not callable(choose):
        raise BotError("it has no function choose(view)")
    return functools.partial(choose)
