"""What things are worth in a fight. The unit is the logarithm of a star's staying power."""

import functools
import math
from typing import Final

from msgspec import Struct

from game.rules.roses.state import View

_CARDS_TO_COME: Final = 2
"""Even the smallest hand can still draw."""
_A_PLACE_LATER: Final = 0.25
"""In cards: of two equal hands, the later in the turn order runs out last."""


class Weights(Struct, frozen=True):
    life: float = 0.35
    """Against cards, which count 1: a full hand wards off most wounds."""
    downfall: float = 0.5
    """Being out, against having one life and one card."""
    favour: float = 0.06
    """As much favour as buys one bronze."""
    ability: float = 0.04
    last_copy: float = 0.02
    """Of a card that can only answer."""
    again: float = 0.04
    tell: float = 0.0
    """How far a pass is believed to show that the passer held no counter."""
    focus: float = 2.0
    """How much more a rival's losses count for his being in the lead."""


VETERAN: Final = Weights()
CHAMPION: Final = Weights(life=0.25, favour=0.08, tell=0.85)


def threat(view: View, seat: int, weights: Weights) -> float:
    """In proportion to a star's chance of winning, which rests on cards far more than on life."""
    cards = view.players[seat].cards + _A_PLACE_LATER * view.order.index(seat)
    return math.pow(cards + _CARDS_TO_COME, weights.focus)


@functools.cache
def staying_power(life: int, cards: int, life_weight: float, downfall: float) -> float:
    if life <= 0 or cards <= 0:
        return math.log(1 + _CARDS_TO_COME) - downfall
    return math.log(cards + _CARDS_TO_COME) + life_weight * math.log(life)
