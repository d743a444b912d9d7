"""Reads a file that anyone may have made."""

import json
import stat
from pathlib import Path
from typing import Final

from game.rules.errors import FileError

LARGEST_FILE: Final = 20_000_000
DEEPEST_NESTING: Final = 32


def read_limited(path: Path, *, may_be_empty: bool = False) -> bytes:
    """The content, or a `FileError` that gives the cause. The caller names the file."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise FileError("it is a folder" if path.is_dir() else "it is not an ordinary file")
        with path.open("rb") as stream:
            content = stream.read(LARGEST_FILE + 1)
    except FileNotFoundError as error:
        raise FileError("there is no such file") from error
    except OSError as error:
        raise FileError(f"it cannot be read ({error.strerror})") from error
    if len(content) > LARGEST_FILE:
        raise FileError(f"it is larger than the limit of {LARGEST_FILE // 10**6} MB")
    if not (content.strip() or may_be_empty):
        raise FileError("it is empty")
    return content


def as_text(content: bytes, errors: str = "strict") -> str:
    """From the UTF-8 or UTF-16 that editors write, with or without a BOM."""
    try:
        return content.decode(json.detect_encoding(content), errors)
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise FileError("it is cut short") from error
        raise FileError(f"it is not text in UTF-8 (see byte {error.start})") from error


def check_nesting(document: object) -> None:
    level = [document]
    for _ in range(DEEPEST_NESTING + 1):
        level = [
            item
            for holder in level
            if isinstance(holder, dict | list)
            for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
    if level:
        raise too_deep()


def too_deep() -> FileError:
    return FileError(f"it is nested deeper than the limit of {DEEPEST_NESTING} levels")
