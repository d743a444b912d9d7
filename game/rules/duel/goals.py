"""Another way to win than by felling the rival, which a position may give to either gladiator."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct


class Aim(StrEnum):
    BLOWS = "blows"
    """Land `count` blows that each deal `least` or more."""
    ARTS = "arts"
    """Use `count` arts."""
    SURVIVAL = "survival"
    """Be standing at the turn limit."""


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    aim: Aim
    count: Annotated[int, Meta(ge=1, le=99)] = 1
    least: Annotated[int, Meta(ge=1, le=99)] = 1

    def counts(self, damage: int, *, art: bool) -> bool:
        """Whether such an attack brings it one nearer."""
        return damage >= self.least if self.aim is Aim.BLOWS else art and self.aim is Aim.ARTS
