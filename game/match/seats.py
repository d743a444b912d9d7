"""Who sits at a match, and the plan that a match is started from."""

import unicodedata
from dataclasses import dataclass
from typing import Final

from game.rules.info import Opening
from game.rules.registry import GAMES

HUMAN: Final = "human"
LONGEST_NAME: Final = 200

_NAMES = ("Marcus", "Titus", "Nubius", "Felix", "Varro")


@dataclass(frozen=True)
class Seat:
    name: str
    level: str = HUMAN
    """`HUMAN`, or the computer's level."""
    orders: frozenset[str] = frozenset()
    """The keys of the standing orders in force."""

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN


@dataclass(frozen=True)
class MatchPlan:
    game: str
    opening: Opening
    seats: tuple[Seat, ...]
    seed: int
    play_open: bool = False
    """People who share the screen hide nothing from each other."""
    script: tuple[int, ...] = ()
    """The faces that the first dice show, in a worked example."""


def default_seat(game: str, number: int, level: str, name: str = "") -> Seat:
    """A seat with the game's usual standing orders, and a stock name if `name` is blank."""
    orders = frozenset(order.key for order in GAMES[game].orders if order.default)
    return Seat(one_line(name)[:LONGEST_NAME] or _NAMES[number], level, orders)


def one_line(text: str) -> str:
    """`text` without control characters or runs of white space."""
    printable = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text)
    return " ".join("".join(printable).split())
