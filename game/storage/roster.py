"""The gladiators that the player has built, kept in `roster.json` in the user's folder.

The file has a list for each game. A name is only ever a value in it, never part of a path.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from game.rules.errors import FileError
from game.storage.folders import user_folder
from game.storage.writing import keep_damaged, write_atomically

FORMAT: Final = 1

G = TypeVar("G", bound=Struct)
_Lists = dict[str, list[Any]]


class LoadedRoster(NamedTuple, Generic[G]):
    gladiators: tuple[G, ...] = ()
    """Also any that today's prices would refuse: the builder says why, and can mend them."""
    complaint: str | None = None
    """What was wrong with the file, for the player."""


class _File(Struct, forbid_unknown_fields=True):
    format: int
    gladiators: _Lists


class _DamageError(Exception):
    """The file can be read, but not as a roster."""


def roster_file() -> Path:
    return user_folder() / "roster.json"


def load_roster(game: str, shape: type[G]) -> LoadedRoster[G]:
    """The gladiators of `game`. Of a damaged file every sound one is kept, and so is a copy."""
    try:
        stored = _stored()
        lists, sound, fault = _read(stored, game, shape)
    except FileError as error:
        return LoadedRoster((), str(error))
    if stored is None or fault is None:
        return LoadedRoster(sound)
    try:
        complaint = _set_aside(stored, fault)
        _write(lists, game, sound)
    except OSError:
        return LoadedRoster(sound, _complaint(fault))
    return LoadedRoster(sound, complaint)


def built_gladiators(game: str) -> list[dict[str, Any]]:
    """The fields of each, unchecked. A damaged roster has none, and is left as it is."""
    lists, _, _ = _read(_stored(), "", Struct)
    return [each for each in lists.get(game, []) if isinstance(each, dict)]


def save_roster(game: str, shape: type[G], gladiators: Sequence[G]) -> str | None:
    """Replace the gladiators of `game`, or raise `FileError` and leave the file as it was.

    Gives a complaint for the player if a damaged file had to be set aside first.
    """
    stored = _stored()
    lists, _, fault = _read(stored, game, shape)
    try:
        complaint = _set_aside(stored, fault) if stored is not None and fault else None
        _write(lists, game, gladiators)
    except OSError as error:
        raise FileError(f"Your roster could not be saved: {error.strerror}.") from error
    return complaint


def change_gladiator(game: str, before: G | None, after: G | None) -> str | None:
    """Put `after` in the place of `before`, or at the end. None takes him out.

    Gives any complaint about the file, and raises `FileError`, as `save_roster` does.
    """
    either = before or after
    assert either is not None
    kept, complaint = load_roster(game, type(either))
    changed = [*(after if each == before else each for each in kept), after]
    distinct = tuple(dict.fromkeys(each for each in changed if each is not None))
    return (save_roster(game, type(either), distinct) if distinct != kept else None) or complaint


def _stored() -> bytes | None:
    try:
        return roster_file().read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise FileError(f"Your roster could not be read: {error.strerror}.") from error


def _read(
    stored: bytes | None, game: str, shape: type[G]
) -> tuple[_Lists, tuple[G, ...], str | None]:
    """Every game's list as it stands, this game's sound gladiators, and the first fault."""
    try:
        lists = {} if stored is None else _lists(stored)
    except _DamageError as damage:
        return {}, (), str(damage)
    sound, faults = [], []
    for number, entry in enumerate(lists.get(game, []), 1):
        try:
            sound.append(msgspec.convert(entry, shape, strict=False))
        except (msgspec.ValidationError, UnicodeError) as error:
            faults.append(f"gladiator {number} cannot be read ({error})")
    return lists, tuple(sound), next(iter(faults), None)


def _lists(stored: bytes) -> _Lists:
    try:
        # The standard decoder, because it also takes the BOM and UTF-16 that editors write.
        content = json.loads(stored, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise _DamageError(f"it is not JSON ({error})") from error
    version = content.get("format") if isinstance(content, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise FileError(
            f"Your roster is from a newer Munera (format {version}), and is left as it is."
        )
    try:
        return msgspec.convert(content, _File, strict=False).gladiators
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _DamageError(f"it is not a roster ({error})") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise _DamageError(f"it gives {key!r} twice")
        found[key] = value
    return found


def _write(lists: _Lists, game: str, gladiators: Sequence[Struct]) -> None:
    content = {
        "format": FORMAT,
        "gladiators": lists | {game: msgspec.to_builtins(list(gladiators))},
    }
    text = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
    # Half a surrogate pair has no UTF-8, but its backslash escape is JSON.
    write_atomically(roster_file(), text.encode(errors="backslashreplace"))


def _complaint(fault: str) -> str:
    return f"Not all of roster.json could be used: {fault}."


def _set_aside(stored: bytes, fault: str) -> str:
    copy = keep_damaged(roster_file(), stored)
    return f"{_complaint(fault)} It is kept as {copy.name}."
