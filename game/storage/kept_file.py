"""A file that is rewritten as play goes on, with its previous copy beside it."""

import contextlib
import errno
import os
import secrets
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from game.rules.errors import FileError
from game.storage.reading import LARGEST_FILE
from game.storage.writing import remove_drafts, write_atomically

_LOCK_SECONDS = 3


class KeptFile:
    """It never overwrites what it has not read."""

    def __init__(self, folder: Path, path: Path | None, content: bytes | None) -> None:
        """What was read from a file elsewhere, like what is new, gets a new file."""
        self._folder = folder
        ours = path is not None and path.resolve().parent == folder.resolve()
        self.path = folder / path.name if path and ours and path.suffix == ".json" else None
        self._content = content if self.path else None

    def store(self, content: bytes, prefix: str) -> None:
        """Raises `OSError`, and then the last content still stands."""
        if len(content) > LARGEST_FILE:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with locked(self._folder):
            if self.path is None or self._changed_by_another(self.path):
                self.path, self._content = self._folder / f"{fresh_stem(prefix)}.json", None
            remove_drafts(self._folder)
            if self._content:
                write_atomically(previous_copy(self.path), self._content)
            write_atomically(self.path, content)
            self._content = content

    def _changed_by_another(self, path: Path) -> bool:
        try:
            return path.read_bytes() != self._content
        except FileNotFoundError:
            return False


def fresh_stem(prefix: str) -> str:
    return f"{prefix}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def written_at(path: Path) -> int:
    """0 if it is gone: another copy may have just deleted it."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def newest_first(folder: Path) -> list[Path]:
    try:
        dated = [(written_at(path), path) for path in folder.glob("*.json")]
    except OSError:
        return []
    return [path for time, path in sorted(dated, reverse=True) if time]


def delete(path: Path) -> None:
    try:
        with locked(path.parent):
            path.unlink(missing_ok=True)
            previous_copy(path).unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path.name} could not be deleted: {error.strerror}.") from error


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Running copies take turns at the folder. The system frees the lock of one that is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".lock", timeout=_LOCK_SECONDS, poll_interval=0.01):
            yield
    except Timeout as error:
        raise OSError(errno.EBUSY, "Another copy of Munera is holding the folder") from error
