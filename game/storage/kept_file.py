"""A file that is rewritten as play goes on, with its previous copy beside it."""

import contextlib
import errno
import os
import re
import secrets
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from game.rules.errors import FileError
from game.storage.reading import LARGEST_FILE
from game.storage.writing import remove_drafts, write_atomically

_LOCK_SECONDS = 3
_HEAD_BYTES = 2048
_SAVED = re.compile(rb'"saved"\s*:\s*"([^"]+)"')


class KeptFile:
    """It never overwrites what it has not read."""

    def __init__(self, folder: Path, path: Path | None, content: bytes | None) -> None:
        """What was read from a file elsewhere, like what is new, gets a new file."""
        self._folder = folder
        ours = path is not None and path.resolve().parent == folder.resolve()
        self.path = folder / path.name if path and ours and path.suffix == ".json" else None
        self._content = content if self.path else None

    def store(self, content: bytes, prefix: str, *, for_good: bool = False) -> None:
        """Raises `OSError`, and then the last content still stands.

        If it is stored `for_good`, the copy beside it is the same, and so no way to take it back.
        """
        if len(content) > LARGEST_FILE:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with locked(self._folder):
            if self.path is None or self._changed_by_another(self.path):
                self.path, self._content = self._folder / f"{fresh_stem(prefix)}.json", None
            remove_drafts(self._folder)
            if spare := content if for_good else self._content:
                write_atomically(previous_copy(self.path), spare)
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


def newest_first(*folders: Path) -> list[Path]:
    """By the time that each file gives itself, since copying a folder changes the system's."""
    dated = []
    for path in (path for folder in folders for path in folder.glob("*.json")):
        with contextlib.suppress(OSError):  # another copy may have just deleted it
            dated.append((_saved_at(path), path.stat().st_mtime_ns, path))
    return [path for *_, path in sorted(dated, reverse=True)]


def _saved_at(path: Path) -> int:
    """In whole seconds. Only the head is read; if that does not say, the system's time must do."""
    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as stream:
                if saved := _SAVED.search(stream.read(_HEAD_BYTES)):
                    return int(datetime.fromisoformat(saved[1].decode()).timestamp())
    return int(path.stat().st_mtime)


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
