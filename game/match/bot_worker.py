"""Lets the computer think in another process, so that the window never waits for it."""

import contextlib
import multiprocessing
import signal
from typing import TYPE_CHECKING, NamedTuple

from game.ai.bot import Bot
from game.ai.registry import LEVEL_NAMES, make_bot, without_style
from game.match.match import Match
from game.rules.contract import Action, View

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_STAND_IN = "veteran"


class Question(NamedTuple):
    bot: Bot
    view: View
    stand_in: Bot
    """Quick enough to answer in the window's own process, should the worker be lost."""


def question_for(match: Match, seat: int, level: str | None = None) -> Question:
    """What that seat's own level would play, or the given one."""
    game, seed = match.plan.game, match.plan.seed * len(match.seats) + seat
    level = level or match.seats[seat].level
    stand_in = min(without_style(level), _STAND_IN, key=LEVEL_NAMES.index)
    return Question(make_bot(game, level, seed), match.view(seat), make_bot(game, stand_in, seed))


class BotWorker:
    """One worker process, started at the first question."""

    def __init__(self) -> None:
        self._worker: multiprocessing.process.BaseProcess | None = None
        self._pipe: Connection | None = None
        self._asked: Question | None = None
        self._listening = False

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def start(self) -> None:
        """Start the worker ahead of its first question."""
        if self._worker is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            self._worker = context.Process(target=_serve, args=(far_end,), daemon=True)
            self._worker.start()
            far_end.close()

    def answer(self, question: Question) -> Action | None:
        """The bot's choice if it is ready. Until then, ask again."""
        try:
            self.start()
            assert self._pipe is not None
            # A question can be larger than the pipe, and sending would then wait for the worker.
            self._listening = self._listening or (self._pipe.poll() and self._pipe.recv())
            if self._listening and self._asked is None:
                self._pipe.send(question)
                self._asked = question
            if not (self._asked and self._pipe.poll()):
                return None
            action: Action = self._pipe.recv()
        except (EOFError, OSError):
            # A lost worker costs one slow frame, not the match. The next question starts another.
            self.close()
            return question.stand_in.choose(question.view)
        asked, self._asked = self._asked, None
        return action if asked == question else None

    def close(self) -> None:
        """End the worker and drop whatever it was thinking about."""
        if self._pipe:
            self._pipe.close()
        if self._worker and self._worker.pid:
            self._worker.kill()
            self._worker.join()
        self._worker = self._pipe = self._asked = None
        self._listening = False


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes when the window's process ends, however it ends.
    with contextlib.suppress(EOFError, OSError):
        pipe.send(True)  # listening
        while True:
            bot, view, _ = pipe.recv()
            pipe.send(bot.choose(view))
