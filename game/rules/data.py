"""Reads the data files that ship inside a game's package, as the mods in force change them."""

import functools
import tomllib
from collections.abc import Callable
from importlib.resources import files
from typing import ParamSpec, TypeVar

import msgspec

from game.rules.errors import FileError
from game.rules.mods.faults import fault_in
from game.rules.mods.mod import Table, fingerprint, in_force
from game.rules.mods.overlay import merged

P = ParamSpec("P")
T = TypeVar("T")

LOADERS: list[Callable[..., object]] = []
"""Every function that has `cached_data`."""


def load_data(package: str, name: str, shape: type[T]) -> T:
    """`data/<name>` of `package`, checked against `shape`."""
    data, key = shipped_data(package, name), f"{package.rpartition('.')[2]}/{name}"
    try:
        loaded = msgspec.convert(data, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise FileError(f"{files(package) / 'data' / name}: {error}") from error
    for change in (mod.changes[key] for mod in in_force() if key in mod.changes):
        try:
            loaded = msgspec.convert(merged(data, change), shape, str_keys=True)
        except msgspec.ValidationError as error:
            raise FileError(f"{key}: {fault_in(data, change, shape, error)}") from error
        data = merged(data, change)
    return loaded


def shipped_data(package: str, name: str) -> Table:
    source = files(package) / "data" / name
    try:
        return tomllib.loads(source.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise FileError(f"{source}: {error}") from error


def cached_data(load: Callable[P, T]) -> Callable[P, T]:
    """As `functools.cache`, for whatever depends on the data files, and so on the mods."""

    under: Callable[..., T] = functools.lru_cache(maxsize=512)(
        lambda mods, *args, **kwargs: load(*args, **kwargs)
    )

    @functools.wraps(load)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
        return under(fingerprint(), *args, **kwargs)

    LOADERS.append(remembered)
    return remembered
