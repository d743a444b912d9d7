"""What a text would do, found by having the rules carry it out on a copy of the table."""

from typing import Any, Final, NamedTuple

from game.rules.roses.effects import Category, Text
from game.rules.roses.resolver import Resolver
from game.rules.roses.state import View
from game.rules.roses.texts import carry_out

Tally = tuple[int, int, int, int]
"""The life and cards of a text's owner, and then of his rival."""

_ANY_CARD: Final = (str(Category.EFFECT),)


class Forecast(NamedTuple):
    tally: Tally
    favour: int
    """What the text's owner gains."""
    again: bool
    """Whether he may attack at once, if he holds an attack."""


class NoLuck:
    """For trying things out. Chance decides which cards move, and never how many."""

    def roll(self, sides: int) -> int:
        return (sides + 1) // 2

    def shuffle(self, items: list[Any]) -> None:
        pass


def tally_of(view: View, seat: int, rival: int) -> Tally:
    own, other = view.players[seat], view.players[rival]
    return own.life, own.cards, other.life, other.cards


def forecast(view: View, text: Text, seat: int, rival: int, before: Tally) -> Forecast:
    """`before` is `tally_of` the two now, or as they would be further along a chain."""
    state = view.as_state()
    own, other = state.players[seat], state.players[rival]
    own.life, cards, other.life, his_cards = before
    own.known = other.known = ()
    own.hidden, other.hidden = _ANY_CARD * cards, _ANY_CARD * his_cards
    state.may_press = False
    carry_out(Resolver(state, NoLuck(), None), text, seat, rival)
    return Forecast(
        (own.life, own.cards, other.life, other.cards),
        own.favour - view.players[seat].favour,
        state.can_press(rival),
    )
