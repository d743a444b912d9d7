"""A gladiator's sheet, and what his equipment and wounds allow him."""

from typing import Final

from msgspec import Struct

from game.rules.pits.cards import RANKS, SHIELD, WEAPON, Area, Card, Suit
from game.rules.pits.numbers import Numbers

ACTION_DIE: Final = 6
"""The sides of the die that gives a turn its action points."""
VITAL: Final = frozenset({Area.HEAD, Area.NECK, Area.CHEST})
WEAPON_ARM: Final = frozenset({Area.RIGHT_SHOULDER, Area.RIGHT_ARM})
SHIELD_ARM: Final = frozenset({Area.LEFT_SHOULDER, Area.LEFT_ARM})
LEGS_AND_FEET: Final = frozenset({Area.RIGHT_LEG, Area.RIGHT_FOOT, Area.LEFT_LEG, Area.LEFT_FOOT})


class Gladiator(Struct, frozen=True):
    """All of it is public."""

    gate: int
    place: int
    slots: tuple[Card | None, ...] = (None,) * len(RANKS)
    wounds: frozenset[Area] = frozenset()
    cover: frozenset[Area] = frozenset()
    """The areas behind his shield."""
    has_looked: bool = False
    """Whether he has looked at the cards underfoot since he came to this space."""
    kills: int = 0
    deaths: int = 0
    conceded: bool = False

    @property
    def in_gate(self) -> bool:
        return self.place == self.gate

    @property
    def equipment(self) -> tuple[Card, ...]:
        return tuple(card for card in self.slots if card)

    def worn(self, rank: int) -> Card | None:
        return self.slots[rank - 1]

    def slots_with(self, card: Card) -> tuple[Card | None, ...]:
        return (*self.slots[: card.rank - 1], card, *self.slots[card.rank :])

    def cards_of(self, suit: Suit) -> int:
        return sum(card.suit is suit for card in self.slots if card)

    def blue_dice(self, numbers: Numbers) -> int:
        """How many dice give his strength. With none he cannot attack."""
        weapon = self.worn(WEAPON)
        return self._after_wounds(numbers.blue_dice[weapon.suit], WEAPON_ARM) if weapon else 0

    def cover_size(self, numbers: Numbers) -> int:
        """How many areas his shield covers."""
        shield = self.worn(SHIELD)
        return self._after_wounds(numbers.cover[shield.suit], SHIELD_ARM) if shield else 0

    def points_lost(self) -> int:
        """Each hit to a leg or foot takes one action point a turn."""
        return len(self.wounds & LEGS_AND_FEET)

    def _after_wounds(self, rating: int, arm: frozenset[Area]) -> int:
        """A hit to the shoulder or the arm takes one; hits to both take all."""
        return 0 if arm <= self.wounds else rating - len(arm & self.wounds)
