"""The `saves` folder: a file for each match, with its previous copy beside it."""

import os
from pathlib import Path
from typing import NamedTuple

from game.rules.errors import FileError
from game.storage import record_format
from game.storage.folders import user_folder
from game.storage.kept_file import KeptFile, locked, newest_first
from game.storage.reading import read_limited
from game.storage.record import Heading, Record
from game.storage.writing import write_atomically


class Entry(NamedTuple):
    path: Path
    heading: Heading | None
    fault: str = ""
    """Why there is no heading."""


class SaveFile(KeptFile):
    """One running match's place in the folder."""

    def __init__(self, path: Path | None = None, content: bytes | None = None) -> None:
        super().__init__(saves_folder(), path, content)

    def write(self, record: Record) -> None:
        """Raises `OSError`, and then the last save still stands."""
        self.store(record_format.encode(record), record.game)


def saves_folder() -> Path:
    return user_folder() / "saves"


def save_paths() -> list[Path]:
    """The last played first."""
    return newest_first(saves_folder())


def entry(path: Path) -> Entry:
    try:
        return Entry(path, record_format.decode_heading(read_limited(path)))
    except FileError as error:
        return Entry(path, None, str(error))


def rename(path: Path, title: str) -> None:
    """Give a match a title. A title is never part of a file's name."""
    try:
        with locked(path.parent):
            played = path.stat()
            content = record_format.retitled(read_limited(path), title)
            write_atomically(path, content)
            os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))
    except OSError as error:
        raise FileError(f"{path.name} could not be renamed: {error.strerror}.") from error
    except FileError as error:
        raise FileError(f"{path.name} could not be renamed: {error}.") from error
