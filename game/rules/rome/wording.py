"""Fills in the blanks of the campaign's text."""

import re

from game.rules.rome.gladiator import Gladiator

_BLANK = re.compile(r"\[(?P<he>[^|\]]*)\|(?P<she>[^|\]]*)\]|\{(?P<key>\w+)\}")


def worded(template: str, about: Gladiator | None = None, **blanks: object) -> str:
    """`{name}` and each `[he|she]` are settled by `about`. What goes in a blank stays text.

    >>> worded("{who} owes [him|her] {coins}.", who="[a|b] {coins}", coins=3)
    '[a|b] {coins} owes him 3.'
    """
    known = {"name": about.called, **blanks} if about else blanks

    def filled(blank: re.Match[str]) -> str:
        if blank["key"]:
            return str(known.get(blank["key"], blank[0]))
        return blank["she" if about and about.woman else "he"]

    return _BLANK.sub(filled, template)
