"""What things are worth in a fight. The unit is the logarithm of a star's staying power."""

import functools
import math
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules.roses.effects import Text, Verb
from game.rules.roses.state import View

_VERBS: Final = {
    Verb.WOUND: 0.8,
    Verb.HEAL: 0.7,
    Verb.STOP: 1.3,
    Verb.STEAL: 1.5,
    Verb.DRAW: 1.0,
    Verb.RECOVER: 0.9,
    Verb.DISCARD: 0.6,
    Verb.READY: 0.6,
    Verb.ROB: 0.45,
    Verb.FAVOUR: 0.4,
    Verb.AGAIN: 0.3,
}
"""What each does for a text, in cards."""
_CARDS_TO_COME: Final = 2
"""Even the smallest hand can still draw."""
_A_PLACE_LATER: Final = 0.25
"""In cards: of two equal hands, the later in the turn order runs out last."""
_THE_RACE: Final = 0.7
"""All the favour that the leader of a race still needs."""
_THE_CROWD: Final = 0.005
_LIFE_AGAINST_TIME: Final = 0.7
_HUNTED: Final = 4
"""How much more of a threat he is who need only last."""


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
    idling: float = 0.12
    """What a discard costs beyond its card. A chain gives more than two answers can show."""
    focus: float = 2.0
    """How much more a rival's losses count for his being in the lead."""


VETERAN: Final = Weights()


def worth_in_cards(text: Text) -> float:
    return sum(_VERBS[step.verb] * step.amount for step in text)


def for_the_goal(view: View, weights: Weights) -> Weights:
    """With `favour` for a single one. In a bout it buys nothing, unless it wins."""
    if not (bout := view.bout):
        return replace(weights, favour=weights.favour / view.spectacle.rate)
    to_go = bout.favour - max(view.players[seat].favour for seat in view.order)
    favour = _THE_RACE / (max(0, to_go) + 1) if bout.favour else _THE_CROWD
    life = weights.life if bout.survivor is None else _LIFE_AGAINST_TIME
    return replace(weights, favour=favour, life=life)


def threat(view: View, seat: int, weights: Weights) -> float:
    """In proportion to a star's chance of winning, which rests on cards far more than on life."""
    cards = view.players[seat].cards + _A_PLACE_LATER * view.order.index(seat)
    hunted = _HUNTED if view.bout and view.bout.survivor == seat else 1
    return hunted * math.pow(cards + _CARDS_TO_COME, weights.focus)


@functools.cache
def staying_power(life: int, cards: int, life_weight: float, downfall: float) -> float:
    if life <= 0 or cards <= 0:
        return math.log(1 + _CARDS_TO_COME) - downfall
    return math.log(cards + _CARDS_TO_COME) + life_weight * math.log(life)
