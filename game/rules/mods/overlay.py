"""Lays a mod's file over the game's own, and takes it apart to find what is wrong with it."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeGuard

from game.rules.errors import SetupError
from game.rules.mods.mod import Table


class Change(NamedTuple):
    """One value, or one new entry."""

    path: tuple[str, ...]
    alone: Any
    """The file with nothing else in it."""
    siblings: tuple[str, ...]
    """If it is new: the keys that the game has beside it."""


def merged(own: Any, change: Any) -> Any:
    """Tables join key by key, and lists of tables id by id. Anything else is replaced."""
    if isinstance(own, dict) and isinstance(change, dict):
        return own | {key: merged(own.get(key), value) for key, value in change.items()}
    if _has_ids(own) and _has_ids(change):
        return list(merged(_by_id(own), _by_id(change)).values())
    return change


def changes_in(own: Any, change: Any) -> Iterator[Change]:
    listed = _has_ids(own) and _has_ids(change)
    if not (listed or (isinstance(own, dict) and isinstance(change, dict))):
        yield Change((), change, ())
        return
    known, changed = (_by_id(own), _by_id(change)) if listed else (own, change)
    for key, value in changed.items():
        whole = [Change((), value, tuple(known))]
        for path, alone, siblings in changes_in(known[key], value) if key in known else whole:
            yield Change((key, *path), [alone | {"id": key}] if listed else {key: alone}, siblings)


def setting(own: Any, path: Sequence[str], value: object) -> Any:
    """The change that puts `value` at `path`. A step of it is a key, an id or a place in a list."""
    if not path:
        return value
    step, *rest = path
    if _has_ids(own) and step in _by_id(own):
        return [setting(_by_id(own)[step], rest, value) | {"id": step}]
    if isinstance(own, list) and step.isdecimal() and int(step) < len(own):
        changed = merged(own[int(step)], setting(own[int(step)], rest, value))
        return [changed if place == int(step) else each for place, each in enumerate(own)]
    if isinstance(own, dict):
        if step in own:
            return {step: setting(own[step], rest, value)}
        for key, entries in own.items():
            if _has_ids(entries) and step in _by_id(entries):
                return {key: setting(entries, path, value)}
        if not rest:  # the file leaves it at its default
            return {step: value}
    raise SetupError(f"there is no {step[:40]!r}{near_miss(step, words_in(own))}")


def words_in(data: Any) -> set[str]:
    """Every key, and every value that is one word."""
    if isinstance(data, dict):
        return {*data, *words_in(list(data.values()))}
    if isinstance(data, list):
        return {word for each in data for word in words_in(each)}
    return {data} if isinstance(data, str) and data.islower() and " " not in data else set()


def near_miss(word: str, known: Iterable[str]) -> str:
    """The end of a message, or nothing."""
    others = sorted({*known} - {word})
    close = difflib.get_close_matches(word.lower(), others, n=1, cutoff=0.7)
    return f"; did you mean {close[0]!r}?" if close else ""


def _has_ids(entries: object) -> TypeGuard[list[Table]]:
    if not (isinstance(entries, list) and entries):
        return False
    return all(isinstance(each, dict) and isinstance(each.get("id"), str) for each in entries)


def _by_id(entries: list[Table]) -> Table:
    return {entry["id"]: entry for entry in entries}
