"""The deck, and the body areas that its ranks stand for."""

from enum import IntEnum
from typing import Final, NamedTuple

from game.rules.errors import SetupError


class Suit(IntEnum):
    """From worst to best."""

    CLUBS = 0
    SPADES = 1
    HEARTS = 2
    DIAMONDS = 3

    def __str__(self) -> str:
        return self.name.lower()


class Area(IntEnum):
    """Each value is both the rank that armours the area and the aim that strikes it."""

    RIGHT_FOOT = 2
    RIGHT_LEG = 3
    LEFT_FOOT = 4
    LEFT_LEG = 5
    RIGHT_ARM = 6
    CHEST = 7
    LEFT_ARM = 8
    LEFT_SHOULDER = 9
    RIGHT_SHOULDER = 10
    NECK = 11
    HEAD = 12

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


WEAPON: Final = 1
SHIELD: Final = 13
RANKS: Final = range(WEAPON, SHIELD + 1)

_RANK_SIGNS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_WORDS = {WEAPON: "Ace", 11: "Jack", 12: "Queen", SHIELD: "King"}


def rank_sign(rank: int) -> str:
    return _RANK_SIGNS[rank - 1]


def slot_name(rank: int) -> str:
    return "weapon" if rank == WEAPON else "shield" if rank == SHIELD else str(Area(rank))


class Card(NamedTuple):
    rank: int
    suit: Suit

    def __str__(self) -> str:
        """
        >>> str(Card(10, Suit.HEARTS))
        '10H'
        """
        return rank_sign(self.rank) + self.suit.name[0]

    @property
    def title(self) -> str:
        return f"{_RANK_WORDS.get(self.rank, self.rank)} of {self.suit}"


DECK: Final = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)

_CARDS_BY_SIGN = {str(card): card for card in DECK}
_AREAS_BY_NAME = {str(area): area for area in Area}


def card_named(sign: str) -> Card:
    if sign.upper() not in _CARDS_BY_SIGN:
        raise SetupError(f"there is no card {sign!r}; write cards as AD, 10H or KC")
    return _CARDS_BY_SIGN[sign.upper()]


def area_named(name: str) -> Area:
    if name.lower() not in _AREAS_BY_NAME:
        raise SetupError(f"there is no area {name!r}; the areas are {', '.join(_AREAS_BY_NAME)}")
    return _AREAS_BY_NAME[name.lower()]
