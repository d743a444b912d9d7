"""Writes a match's records on another thread, so that no frame waits for the disk."""

from concurrent.futures import Future, ThreadPoolExecutor

from game.storage import unfinished
from game.storage.record import Record
from game.storage.saves import SaveFile

# Python waits for this thread before it exits, so the last record is always written.
_WRITER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")


class Autosave:
    def __init__(self, file: SaveFile | None = None) -> None:
        self.file = file or SaveFile()
        self.failure: str | None = None
        """Why the last write failed, if it did."""
        self._writing: Future[None] | None = None

    def keep(self, record: Record) -> None:
        """A record that is still waiting its turn gives way to this one."""
        if self._writing and not self._writing.cancel() and self._writing.done():
            self._writing.result()  # a fault of our own must not pass in silence
        self._writing = _WRITER.submit(self._write, record)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def _write(self, record: Record) -> None:
        try:
            self.file.write(record)
        except OSError as error:
            self.failure = error.strerror or str(error)
        else:
            self.failure = None
            assert self.file.path is not None
            unfinished.note(self.file.path, unfinished=record.winners is None)
