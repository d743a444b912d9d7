"""The state of a game or a series as plain JSON data, and back."""

import zlib
from collections.abc import Callable, Iterable
from typing import Any, Final, TypeVar

import msgspec

from game.rules.errors import FileError

T = TypeVar("T")

_PAIRS: Final = "$pairs"
"""JSON has only text for keys, so any other mapping is a list of pairs under this one."""


def sealed(state: object, players: int) -> dict[str, Any]:
    data = _plain(msgspec.to_builtins(state))
    return {"crc32": _checksum(data, players), "data": data}


def unsealed(
    stored: object,
    players: int,
    upgrades: Iterable[Callable[[Any], Any] | None],
    shape: type[T],
    owner: str,
) -> T:
    """A stored state, taken through `upgrades` to the `shape` that it has today.

    The rules trust their state, so the checksum keeps damage from reaching them.
    """
    if not isinstance(stored, dict) or "data" not in stored:
        raise FileError("a stored position is missing")
    data = stored["data"]
    if stored.get("crc32") != _checksum(data, players):
        raise FileError("a stored position or the list of players has been altered")
    try:
        for upgrade in filter(None, upgrades):
            data = upgrade(data)
        return msgspec.convert(_keyed(data), shape)
    except (ValueError, TypeError, LookupError) as error:
        raise FileError(f"a stored position is not one of {owner} ({error})") from error


def _checksum(data: object, players: int) -> int:
    """Of the content alone, so that an editor may lay the file out as it likes."""
    return zlib.crc32(msgspec.json.encode([players, data], order="sorted"))


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        if all(isinstance(key, str) for key in value):
            return {key: _plain(item) for key, item in value.items()}
        return {_PAIRS: _plain(list(value.items()))}
    # Some formatters write 1.0 as 1, which must not change the checksum.
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _keyed(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_keyed, value))
    if isinstance(value, dict):
        pairs = value[_PAIRS] if _PAIRS in value else value.items()
        return {_keyed(key): _keyed(item) for key, item in pairs}
    return value
