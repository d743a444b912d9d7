"""Says which key of a mod's file its game cannot take, and why."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from game.rules.mods.mod import Table
from game.rules.mods.overlay import Change, changes_in, merged, near_miss, words_in

_WORDS = {
    "<=": "of at most",
    ">=": "of at least",
    "`int`": "a whole number",
    "`float`": "a number with a point",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "Object missing required field": "it lacks",
    "Object contains unknown field": "there is no key",
    "Invalid enum value": "there is no",
    "Expected": "expected",
    " | null`": "`",
}


def fault_in(own: Table, change: Table, shape: Any, error: msgspec.ValidationError) -> str:
    """The first change that fails by itself is blamed. `error` is that of them all together."""
    for each in changes_in(own, change):
        try:
            msgspec.convert(merged(own, each.alone), shape, str_keys=True)
        except msgspec.ValidationError as alone:
            cause = _plainly(alone, each.path[-1]) + _suggestion(
                each, alone, words_in(own) | {*_keys_of(shape)}
            )
            return f"{'.'.join(each.path)}: {cause}"
    return _plainly(error)


def _plainly(error: msgspec.ValidationError, told: str = "") -> str:
    """`told` is the key that the message names already."""
    cause, _, place = str(error).partition(" - at ")
    for theirs, ours in reversed(_WORDS.items()):
        cause = cause.replace(theirs, ours)
    key = re.search(r"\.(\w+)(\[\d+\])*`$", place)
    within = f", in {key[1]!r}" if key and key[1] != told and "lacks" not in cause else ""
    return cause.replace("`", "'") + within


def _suggestion(change: Change, error: msgspec.ValidationError, known: set[str]) -> str:
    if unknown := re.search(r"(?:unknown field `|enum value ')([^`']*)", str(error)):
        return near_miss(unknown[1], known)
    if change.siblings:
        return f" (it is new{near_miss(change.path[-1], change.siblings)})"
    return ""


def _keys_of(shape: Any) -> Iterator[str]:
    """Those too that the game's own file never uses."""
    waiting, seen = [inspect.type_info(shape)], set()
    while waiting:
        kind = waiting.pop()
        if id(kind) not in seen:
            seen.add(id(kind))
            for field in getattr(kind, "fields", ()):
                yield field.encode_name
                waiting.append(field.type)
            within = (getattr(kind, name, None) for name in ("item_type", "value_type"))
            waiting += [*filter(None, within), *getattr(kind, "types", ())]
