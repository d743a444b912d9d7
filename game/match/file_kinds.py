"""Tells Munera's files apart by what is in them. A damaged one is still known for what it is."""

import json
import re
from enum import Enum, auto
from pathlib import Path
from typing import Any

from game.rules.errors import FileError
from game.storage import school
from game.storage.gladiator_files import SUFFIX
from game.storage.kept_file import previous_copy
from game.storage.reading import as_text, read_limited
from game.storage.series_files import is_series
from game.storage.tiled.documents import is_tileset

_RANKS = re.compile(r"^\[ranks\]", re.MULTILINE)


class FileKind(Enum):
    MAP = auto()
    TILESET = auto()
    GLADIATOR_FILE = auto()
    SERIES = auto()
    SCHOOL = auto()
    ROSTER = auto()
    """Or one entry of it by itself."""
    MATCH = auto()
    """Or anything else, since reading it as a match says what is wrong with it."""


def kind_of(path: Path) -> FileKind:
    text, fields, suffix = _text(path), json_fields(path), path.suffix.lower()
    if is_tileset(path):
        return FileKind.TILESET
    if text.startswith("<") or "layers" in fields or suffix in (".tmx", ".tmj"):
        return FileKind.MAP
    if "ranks" in fields or suffix == SUFFIX or _RANKS.search(text):
        return FileKind.GLADIATOR_FILE
    if is_series(path):
        return FileKind.SERIES
    if school.FORMAT.is_named_in(text) or path.name == school.school_file().name:
        return FileKind.SCHOOL
    if "kind" not in fields and ("gladiators" in fields or "class" in fields):
        return FileKind.ROSTER
    return FileKind.MATCH


def json_fields(path: Path) -> dict[str, Any]:
    """Empty if it is not a JSON object. Whoever reads it next says why."""
    try:
        fields = json.loads(_text(path))
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def file_to_open(path: Path) -> Path:
    """A previous copy gives way to its file, or it could be given up to see that one's secrets.

    If that file is damaged, opening it offers the copy.
    """
    current = path.parent / path.stem
    return current if previous_copy(current) == path and current.is_file() else path


def _text(path: Path) -> str:
    try:
        return as_text(read_limited(path), errors="replace").lstrip()
    except FileError:
        return ""
