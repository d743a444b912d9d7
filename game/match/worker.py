"""Lets the computer think in another process, so that the window never waits for it."""

import contextlib
import multiprocessing
import signal
from typing import TYPE_CHECKING, Final, Protocol, TypeVar

from game.rules.mods.mod import in_force, modded

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T_co = TypeVar("T_co", covariant=True)

START_METHOD: Final = "spawn"
"""The one way that every system has, and that is safe beside an open window."""


class Job(Protocol[T_co]):
    """It can be pickled and compared, and its answer is never None."""

    def run(self) -> T_co: ...

    def run_in_window(self) -> T_co:
        """As good an answer as can be had quickly, should the worker be lost."""


class Worker:
    """One worker process, started at the first job."""

    def __init__(self) -> None:
        self._worker: multiprocessing.process.BaseProcess | None = None
        self._pipe: Connection | None = None
        self._asked: Job[object] | None = None
        self._listening = False

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def start(self) -> None:
        """Start the worker ahead of its first job."""
        if self._worker is None:
            context = multiprocessing.get_context(START_METHOD)
            self._pipe, far_end = context.Pipe()
            self._worker = context.Process(target=_serve, args=(far_end,), daemon=True)
            self._worker.start()
            far_end.close()

    def answer(self, job: Job[T_co]) -> T_co | None:
        """The job's answer if it is ready. Until then, ask again."""
        try:
            self.start()
            assert self._pipe is not None
            # A job can be larger than the pipe, and sending would then wait for the worker.
            self._listening = self._listening or (self._pipe.poll() and self._pipe.recv())
            if self._listening and self._asked is None:
                self._pipe.send((in_force(), job))
                self._asked = job
            if self._asked is None or not self._pipe.poll():
                return None
            answer: T_co = self._pipe.recv()
        except (EOFError, OSError):
            # A lost worker costs one slow frame, not the match. The next job starts another.
            self.close()
            return job.run_in_window()
        asked, self._asked = self._asked, None
        return answer if asked == job else None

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
            mods, job = pipe.recv()
            with modded(mods):
                pipe.send(job.run())
