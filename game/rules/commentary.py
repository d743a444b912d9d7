"""What a review needs to say about a match of any game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple


class Blow(NamedTuple):
    """Harm that was done. In a game of beasts, theirs is their master's."""

    by: int | None
    to: int


@dataclass(frozen=True)
class Commentary:
    caption: Callable[[Any, Any], str]
    """From an action and the view in which it is legal: what it does, in about five words."""
    blow: Callable[[Any, Any], Blow | None]
    """From an event and the public view that goes with it."""
    round_of: Callable[[Any], int]
    """From a view: the round that the table shows, from 1."""
