"""Reads the data files that ship inside a game's package."""

from importlib.resources import files
from typing import TypeVar

import msgspec

from game.rules.errors import FileError

T = TypeVar("T")


def load_data(package: str, name: str, shape: type[T]) -> T:
    """`data/<name>` of `package`, checked against `shape`."""
    source = files(package) / "data" / name
    try:
        return msgspec.toml.decode(source.read_text(encoding="utf-8-sig"), type=shape)
    except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise FileError(f"{source}: {error}") from error
