"""A mod as plain data, and which mods are in force."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

import msgspec

Table = dict[str, Any]


class Mod(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    changes: dict[str, Table] = {}
    """By file, such as `sands/weapons.toml`."""
    folder: str = ""
    """Where its pictures are, if it has any. A save leaves it out."""


Mods = tuple[Mod, ...]

_in_force: ContextVar[tuple[Mods, bytes]] = ContextVar("mods", default=((), b"[]"))


def in_force() -> Mods:
    return _in_force.get()[0]


def fingerprint() -> bytes:
    """It differs whenever the mods in force do."""
    return _in_force.get()[1]


def put_in_force(mods: Mods) -> None:
    _in_force.set((mods, msgspec.json.encode(mods)))


@contextlib.contextmanager
def modded(mods: Mods) -> Iterator[None]:
    before = _in_force.get()
    if mods is not before[0]:
        put_in_force(mods)
    try:
        yield
    finally:
        _in_force.set(before)
