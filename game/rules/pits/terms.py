"""What stays the same all through a match, and what it takes to win."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from game.rules.pits.arena import Arena
from game.rules.pits.cards import DECK, RANKS, SHIELD, WEAPON, Card, Suit
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.numbers import Numbers


class Progress(NamedTuple):
    """Ordered, so the greatest is the best."""

    cards: int
    suit: Suit


class Prize(Struct, frozen=True):
    """A house rule: whoever begins `turns` turns wearing `card`, or on `space`, wins."""

    turns: int
    card: Card | None = None
    space: int | None = None

    def is_held_by(self, gladiator: Gladiator) -> bool:
        return self.card in gladiator.slots if self.card else gladiator.place == self.space


class Terms(Struct, frozen=True, cache_hash=True):
    arena: Arena
    numbers: Numbers
    short: bool
    kills_to_win: int
    """0 when kills do not win."""
    round_limit: int
    ask_shield: bool
    memory_aid: bool
    deck: tuple[Card, ...] = DECK
    """The cards in play, which everyone knows."""
    suits_win: bool = True
    """False if the deck has too few cards of every suit."""
    prize: Prize | None = None

    @property
    def goal(self) -> int:
        """How many cards of one suit win: the weapon, the shield and the armour."""
        return 2 + self.numbers.short_game_armour if self.short else len(RANKS)

    def progress(self, gladiator: Gladiator, suit: Suit) -> int:
        """How many of his cards of `suit` count towards the goal."""
        return _progress(gladiator.slots, self.goal)[suit].cards

    def wins_with(self, gladiator: Gladiator, suit: Suit) -> bool:
        return self.progress(gladiator, suit) >= self.goal

    def best_progress(self, gladiator: Gladiator) -> Progress:
        return max(_progress(gladiator.slots, self.goal))


def can_win(deck: Iterable[Card], suit: Suit, goal: int) -> bool:
    """Whether `deck` has enough of that suit."""
    ranks = {card.rank for card in deck if card.suit is suit}
    return ranks >= {WEAPON, SHIELD} and len(ranks) >= goal


@functools.lru_cache(maxsize=256)
def _progress(slots: tuple[Card | None, ...], goal: int) -> tuple[Progress, ...]:
    def counted(suit: Suit) -> int:
        ranks = [card.rank for card in slots if card and card.suit is suit]
        arms = (WEAPON in ranks) + (SHIELD in ranks)
        return arms + min(len(ranks) - arms, goal - 2)

    return tuple(Progress(counted(suit), suit) for suit in Suit)
