"""What the player chooses between fights. Gladiators are named by their ids."""

from msgspec import Struct

from game.rules.rome.gladiator import Order


class Found(Struct, frozen=True):
    gladiators: tuple[int, ...]


class Assign(Struct, frozen=True):
    gladiator: int
    order: Order


class Build(Struct, frozen=True):
    building: str


class Buy(Struct, frozen=True):
    gladiator: int


class Sell(Struct, frozen=True):
    gladiator: int


class Sign(Struct, frozen=True):
    offer: int
    party: tuple[int, ...]
    notices: int = 0
    """How many are painted about the town. Each adds a point of fame to a win."""


class Gain(Struct, frozen=True):
    index: int


class Answer(Struct, frozen=True):
    index: int


class Proceed(Struct, frozen=True):
    """Go on from what has been read."""


YardChoice = Assign | Build | Buy | Sell
Choice = Found | YardChoice | Sign | Gain | Answer | Proceed


def is_revocable(choice: Choice) -> bool:
    """Whether it reveals nothing, and so may be undone."""
    return isinstance(choice, YardChoice)
