"""The terms of a booked bout: a house rule that gives it an aim besides beating the rival."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

from game.rules.floorplan import Cell

SURVIVOR: Final = 0
"""The seat that has only to survive, where that is the goal."""


class Goal(StrEnum):
    """What decides a bout in which both still stand."""

    FAVOUR = "favour"
    MARK = "mark"
    """Ending more turns on the marked hex."""
    SURVIVAL = "survival"


class Terms(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    turns: Annotated[int, Meta(ge=1, le=99)]
    """In place of the usual limit."""
    goal: Goal = Goal.FAVOUR
    target: Annotated[int, Meta(ge=1, le=99)] | None = None
    """Whoever ends a turn in the lead, with so much favour or so many marks, wins there."""
    mark: Cell | None = None
    to_the_death: bool = True
    """Otherwise no wound kills, and the beaten need not ask for their lives."""

    def __post_init__(self) -> None:
        if (self.goal is Goal.MARK) != (self.mark is not None):
            raise ValueError("a mark and the goal 'mark' go together")
        if self.goal is Goal.SURVIVAL and self.target:
            raise ValueError("survival has turns, and no target")
