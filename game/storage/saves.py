"""The `saves` folder: a file for each match, with its previous copy beside it."""

import contextlib
import errno
import os
import secrets
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from game.rules.errors import FileError
from game.storage import record_format
from game.storage.folders import user_folder
from game.storage.reading import LARGEST_FILE, read_limited
from game.storage.record import Heading, Record
from game.storage.writing import remove_drafts, write_atomically

_LOCK_SECONDS = 3


class Entry(NamedTuple):
    path: Path
    heading: Heading | None
    fault: str = ""
    """Why there is no heading."""


class SaveFile:
    """One running match's place in the folder. It never overwrites what it has not read."""

    def __init__(self, path: Path | None = None, content: bytes | None = None) -> None:
        """A match from a file elsewhere, like a new one, gets a new file."""
        self._folder = saves_folder()
        ours = path is not None and path.resolve().parent == self._folder.resolve()
        self.path = self._folder / path.name if path and ours and path.suffix == ".json" else None
        self._content = content if self.path else None

    def write(self, record: Record) -> None:
        """Raises `OSError`, and then the last save still stands."""
        content = record_format.encode(record)
        if len(content) > LARGEST_FILE:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with _locked(self._folder):
            if self.path is None or self._changed_by_another(self.path):
                stem = f"{record.game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
                self.path, self._content = self._folder / f"{stem}.json", None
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


def saves_folder() -> Path:
    return user_folder() / "saves"


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def save_paths() -> list[Path]:
    """The last played first."""
    dated = []
    with contextlib.suppress(OSError):
        for path in saves_folder().glob("*.json"):
            with contextlib.suppress(OSError):  # another copy may have just deleted it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def entry(path: Path) -> Entry:
    try:
        return Entry(path, record_format.decode_heading(read_limited(path)))
    except FileError as error:
        return Entry(path, None, str(error))


def to_continue() -> Path | None:
    """The last unfinished match; or the very last save if it is damaged, so the player is told."""
    for age, (path, heading, _) in enumerate(map(entry, save_paths())):
        if heading.winners is None if heading else age == 0:
            return path
    return None


def rename(path: Path, title: str) -> None:
    """Give a match a title. A title is never part of a file's name."""
    try:
        with _locked(path.parent):
            played = path.stat()
            content = record_format.retitled(read_limited(path), title)
            write_atomically(path, content)
            os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))
    except OSError as error:
        raise FileError(f"{path.name} could not be renamed: {error.strerror}.") from error
    except FileError as error:
        raise FileError(f"{path.name} could not be renamed: {error}.") from error


def delete(path: Path) -> None:
    try:
        with _locked(path.parent):
            path.unlink(missing_ok=True)
            previous_copy(path).unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path.name} could not be deleted: {error.strerror}.") from error


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Running copies take turns at the folder. The system frees the lock of one that is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".lock", timeout=_LOCK_SECONDS, poll_interval=0.01):
            yield
    except Timeout as error:
        raise OSError(errno.EBUSY, "Another copy of Munera is holding the folder") from error
