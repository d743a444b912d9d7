"""The lines of a match's log.

A line is a string in which `{2}` stands for the name in seat 2 and `*stars*` stress words.
Names go in after the line is split, so nothing in a name is ever taken for markup.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

_MARKUP = re.compile(r"\{(\d+)\}|\*([^*]+)\*|([^{*]+)|\{([{*])")


class Phrase(NamedTuple):
    text: str
    seat: int | None = None
    stressed: bool = False


def who(seat: int) -> str:
    return f"{{{seat}}}"


def literal(words: str) -> str:
    """Text that already has names in it, as a part of a line.

    >>> unmarked(literal("{0} *CON*"), [])
    '{0} *CON*'
    """
    return re.sub(r"[{*]", r"{\g<0>", words)


def count(number: int, singular: str, plural: str = "") -> str:
    """
    >>> count(1, "die", "dice"), count(3, "action")
    ('1 die', '3 actions')
    """
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def ordinal(place: int) -> str:
    """Of a place up to the twentieth.

    >>> ordinal(1), ordinal(4)
    ('1st', '4th')
    """
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def listed(words: Sequence[str]) -> str:
    """
    >>> listed(["chest", "neck", "head"])
    'chest, neck and head'
    """
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def unmarked(line: str, names: Sequence[str]) -> str:
    """As plain text, with the names filled in."""
    return "".join(phrase.text for phrase in phrases(line, names))


def phrases(line: str, names: Sequence[str]) -> list[Phrase]:
    return [
        Phrase(names[int(seat)], int(seat))
        if seat
        else Phrase(stress or plain or escaped, None, bool(stress))
        for seat, stress, plain, escaped in _MARKUP.findall(line)
    ]
