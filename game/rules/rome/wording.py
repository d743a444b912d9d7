"""Fills in the blanks of the campaign's text."""

import re

from game.rules.rome.gladiator import Gladiator

_BY_SEX = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")


def worded(template: str, about: Gladiator | None = None, **blanks: object) -> str:
    """`{name}` and each `[he|she]` are settled by `about`. Names go in last, so they stay text.

    >>> worded("{who} owes [him|her] {coins}.", who="[a|b] {c}", coins=3)
    '[a|b] {c} owes him 3.'
    """
    settled = _BY_SEX.sub(r"\2" if about and about.woman else r"\1", template)
    return settled.format(name=about.called if about else "", **blanks)
