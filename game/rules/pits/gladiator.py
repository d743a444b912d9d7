"""A gladiator's sheet, and what his equipment and wounds allow him."""

from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.pits.cards import RANKS, SHIELD, WEAPON, Area, Card, Suit
from game.rules.pits.numbers import Numbers

ACTION_DIE: Final = 6
"""The sides of the die that gives a turn its action points."""
VITAL: Final = frozenset({Area.HEAD, Area.NECK, Area.CHEST})
WEAPON_ARM: Final = frozenset({Area.RIGHT_SHOULDER, Area.RIGHT_ARM})
SHIELD_ARM: Final = frozenset({Area.LEFT_SHOULDER, Area.LEFT_ARM})
LEGS_AND_FEET: Final = frozenset({Area.RIGHT_LEG, Area.RIGHT_FOOT, Area.LEFT_LEG, Area.LEFT_FOOT})
MOST_DICE: Final = 8
"""No runner throws more blue dice than this, or shields more areas."""

_Bonus = Annotated[int, Meta(ge=-20, le=20)]


class Runner(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """What sets a school's own gladiator apart. By default, nothing does."""

    armatura: str = ""
    blue_dice: _Bonus = 0
    cover: _Bonus = 0
    fatal_wounds: _Bonus = 0
    """These three are added to the usual numbers, and leave at least one."""
    padding: Annotated[int, Meta(ge=0, le=5)] = 0
    """The least thickness of every area."""
    open_chest_dice: _Bonus = 0
    """More blue dice while the chest is unshielded."""
    wounded_dice: _Bonus = 0
    """More blue dice while wounded."""


ANYONE: Final = Runner()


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
    runner: Runner = ANYONE
    pace: int = 0
    """For so many more turns he has an extra action point, or if it is negative one fewer."""
    rethrows: tuple[int, ...] = ()
    """The first time that his action die shows one of these, it is thrown again."""
    held: int = 0
    """How many of his turns have begun with the prize in his hands."""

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

    def wearing(self, card: Card) -> "Gladiator":
        return replace(self, slots=self.slots_with(card))

    def cards_of(self, suit: Suit) -> int:
        return sum(card.suit is suit for card in self.slots if card)

    def blue_dice(self, numbers: Numbers) -> int:
        """How many dice give his strength. With none he cannot attack."""
        if not (weapon := self.worn(WEAPON)):
            return 0
        runner = self.runner
        bonus = runner.blue_dice + (runner.wounded_dice if self.wounds else 0)
        if runner.open_chest_dice and Area.CHEST not in self.cover:
            bonus += runner.open_chest_dice
        return self._after_wounds(numbers.blue_dice[weapon.suit], bonus, WEAPON_ARM)

    def cover_size(self, numbers: Numbers) -> int:
        """How many areas his shield covers."""
        if not (shield := self.worn(SHIELD)):
            return 0
        return self._after_wounds(numbers.cover[shield.suit], self.runner.cover, SHIELD_ARM)

    def fatal_wounds(self, numbers: Numbers) -> int:
        """Hits to this many different areas kill him."""
        return max(1, numbers.fatal_wounds + self.runner.fatal_wounds)

    def points_lost(self) -> int:
        """Each hit to a leg or foot takes one action point a turn."""
        return len(self.wounds & LEGS_AND_FEET)

    def points_added(self) -> int:
        """What his pace and his wounds add to the action die."""
        return (self.pace > 0) - (self.pace < 0) - self.points_lost()

    def _after_wounds(self, rating: int, bonus: int, arm: frozenset[Area]) -> int:
        """A hit to the shoulder or the arm takes one; hits to both take all."""
        if bonus:
            rating = min(MOST_DICE, max(1, rating + bonus))
        return 0 if arm <= self.wounds else rating - len(arm & self.wounds)
