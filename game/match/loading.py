"""Saves and loads a match as a file."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.match.match import Match
from game.match.records import record_of, restore
from game.rules.errors import FileError
from game.storage import record_format
from game.storage.kept_file import previous_copy
from game.storage.reading import read_limited
from game.storage.saves import SaveFile
from game.storage.writing import write_atomically


class Loaded(NamedTuple):
    match: Match
    unseen: int
    """How many of its last beats had still to be shown."""
    file: SaveFile
    """Where it goes on being saved."""


class DamagedMatchError(FileError):
    def __init__(self, path: Path, cause: str, valid_part: Loaded | None) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.cause, self.valid_part = path, cause, valid_part


def save_match(match: Match, path: Path) -> None:
    write_atomically(path, record_format.encode(record_of(match)))


def load_match(path: Path) -> Loaded:
    """Raises `DamagedMatchError`, with as much as can be saved. The file is only ever read."""
    try:
        content = read_limited(path)
        record = record_format.decode(content)
        match, fault = restore(record)
    except FileError as error:
        fault = str(error)
    if fault:
        parts = [*_valid_parts(path), *_valid_parts(previous_copy(path))]
        longest = max(parts, key=lambda part: len(part.steps), default=None)
        raise DamagedMatchError(path, fault, Loaded(longest, 0, SaveFile()) if longest else None)
    match.file_name = path.name
    return Loaded(match, min(record.unseen, match.beats), SaveFile(path, content))


def _valid_parts(path: Path) -> Iterator[Match]:
    with contextlib.suppress(FileError):
        content = read_limited(path)
        try:
            record = record_format.decode(content)
        except FileError:
            record = record_format.salvage(content)
        yield restore(record).match
