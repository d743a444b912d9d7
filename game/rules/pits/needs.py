"""What a gladiator still lacks, and what wearing a card would do for him."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.log_text import listed
from game.rules.pits.cards import SHIELD, WEAPON, Area, Card, Suit
from game.rules.pits.combat import thickness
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
    gives: int
    worn_gives: int
    """The `rating_on` him of each. An empty slot has 0, or if it is for armour his padding."""
    is_needed: bool
    """It is the prize, or brings him a card nearer to winning with a suit that he has begun."""
    is_gain: bool
    """It is needed or helps his best suit, or else is better gear that costs that suit nothing."""


def lack(terms: Terms, gladiator: Gladiator, suit: Suit) -> Lack:
    weapon, shield = (gladiator.worn(rank) != Card(rank, suit) for rank in (WEAPON, SHIELD))
    return Lack(weapon, shield, terms.goal - terms.progress(gladiator, suit) - weapon - shield)


def change(terms: Terms, gladiator: Gladiator, card: Card) -> Change:
    wearing = gladiator.wearing(card)
    before, after = terms.best_progress(gladiator), terms.best_progress(wearing)
    worn, prize = gladiator.worn(card.rank), terms.prize and terms.prize.card
    gives = rating_on(gladiator, card, terms.numbers)
    unworn = 0 if card.rank in (WEAPON, SHIELD) else gladiator.runner.padding
    worn_gives = rating_on(gladiator, worn, terms.numbers) if worn else unworn
    if prize and prize in (card, worn):
        needed = gain = card == prize
    elif terms.suits_win and after != before:
        needed, gain = after.cards > before.cards > 0, after > before
    else:
        needed, gain = False, gives > worn_gives
    in_its_suit = terms.progress(wearing, card.suit)
    return Change(card, worn, before, after, in_its_suit, gives, worn_gives, needed, gain)


def best_of(terms: Terms, gladiator: Gladiator, pile: Iterable[Card | None]) -> Change | None:
    """The known card of a pile that does most for him. Of equals, arms come before armour."""

    def merit(each: Change) -> tuple[bool, bool, Progress, bool, Suit]:
        arms = each.card.rank in (WEAPON, SHIELD)
        return each.is_needed, each.is_gain, each.after, arms, each.card.suit

    return max((change(terms, gladiator, card) for card in pile if card), key=merit, default=None)


def rating_on(wearer: Gladiator, card: Card, numbers: Numbers) -> int:
    """Its `rating` with what a runner brings to it, but without his wounds."""
    wearing = replace(wearer, slots=wearer.slots_with(card), wounds=frozenset())
    if card.rank in (WEAPON, SHIELD):
        return wearing.blue_dice(numbers) if card.rank == WEAPON else wearing.cover_size(numbers)
    return thickness(wearing, Area(card.rank), numbers)


def rating(card: Card, numbers: Numbers) -> int:
    """A weapon's blue dice, a shield's areas, or the strength that armour stops."""
    by_suit = {WEAPON: numbers.blue_dice, SHIELD: numbers.cover}.get(card.rank, numbers.thickness)
    return by_suit[card.suit]
