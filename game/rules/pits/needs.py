"""What a gladiator still lacks, and what wearing a card would do for him."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.log_text import listed
from game.rules.pits.cards import SHIELD, WEAPON, Card, Suit
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.numbers import Numbers
from game.rules.pits.terms import Progress, Terms


class Lack(NamedTuple):
    weapon: bool
    shield: bool
    armour: int

    def __str__(self) -> str:
        """
        >>> str(Lack(weapon=True, shield=False, armour=2))
        'Ace and 2 armour'
        """
        armour = [f"{self.armour} armour"] * bool(self.armour)
        return listed(["Ace"] * self.weapon + ["King"] * self.shield + armour)


class Change(NamedTuple):
    """What equipping `card` in place of `worn` does to his best suit."""

    card: Card
    worn: Card | None
    before: Progress
    after: Progress
    in_its_suit: int
    """How many cards of the card's own suit would then count."""

    @property
    def is_needed(self) -> bool:
        """It brings him a card nearer to winning with a suit that he has begun."""
        return self.after.cards > self.before.cards > 0

    @property
    def is_gain(self) -> bool:
        """It helps his best suit, or else is better gear that costs that suit nothing."""
        if self.after != self.before:
            return self.after > self.before
        return self.worn is None or self.card.suit > self.worn.suit


def lack(terms: Terms, gladiator: Gladiator, suit: Suit) -> Lack:
    weapon, shield = (gladiator.worn(rank) != Card(rank, suit) for rank in (WEAPON, SHIELD))
    return Lack(weapon, shield, terms.goal - terms.progress(gladiator, suit) - weapon - shield)


def change(terms: Terms, gladiator: Gladiator, card: Card) -> Change:
    wearing = replace(gladiator, slots=gladiator.slots_with(card))
    before, after = terms.best_progress(gladiator), terms.best_progress(wearing)
    return Change(
        card, gladiator.worn(card.rank), before, after, terms.progress(wearing, card.suit)
    )


def best_of(terms: Terms, gladiator: Gladiator, pile: Iterable[Card | None]) -> Change | None:
    """The known card of a pile that does most for him. Of equals, arms come before armour."""

    def merit(each: Change) -> tuple[bool, Progress, bool, Suit]:
        return each.is_gain, each.after, each.card.rank in (WEAPON, SHIELD), each.card.suit

    return max((change(terms, gladiator, card) for card in pile if card), key=merit, default=None)


def rating(card: Card, numbers: Numbers) -> int:
    """A weapon's blue dice, a shield's areas, or the strength that armour stops."""
    by_suit = {WEAPON: numbers.blue_dice, SHIELD: numbers.cover}.get(card.rank, numbers.thickness)
    return by_suit[card.suit]
