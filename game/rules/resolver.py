"""What every part of a game's rules works with: a state, the dice, and whoever is listening."""

from typing import Generic, TypeVar

from game.rules.chance import Chance
from game.rules.contract import Emit, unheard

S = TypeVar("S")


class BaseResolver(Generic[S]):
    """It lasts from one decision to the next. Change the state, and then `emit` what happened."""

    __slots__ = ("chance", "emit", "state")

    def __init__(self, state: S, chance: Chance, emit: Emit | None) -> None:
        self.state = state
        self.chance = chance
        self.emit = emit or unheard
