"""What is printed on the cards and boards. `kit.py` reads them from `data/`."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

from game.rules.log_text import count
from game.rules.roses.effects import Category, Text, Verb, has, needs_rival, words
from game.rules.roses.wheel import Space, Wedge, Wheel, overlap

Few = Annotated[int, Meta(ge=0, le=9)]
Many = Annotated[int, Meta(ge=0, le=99)]

KNACK: Final = "knack"
"""In place of a deck, for an aid that comes with a fighter and lies face up."""


class Printed(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Piece(Printed, frozen=True):
    id: Annotated[str, Meta(pattern="^[a-z_]+$")]
    name: Annotated[str, Meta(pattern=r"^[^{}*]+$")]


class Card(Piece, frozen=True):
    category: Category
    copies: Many
    """In its common deck."""
    counters: tuple[str, ...]
    """The cards that answer it."""
    texts: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=2)]
    """Two are an either/or."""
    own_turn: bool = False
    """Whether it can be played on one's turn instead of an attack."""

    def __post_init__(self) -> None:
        if any(has(text, Verb.STOP) for text in self.texts):
            raise ValueError(f"{self.id}: only a tactic or a sponsor can stop a combat")
        if self.own_turn and any(needs_rival(t) or has(t, Verb.AGAIN) for t in self.texts):
            raise ValueError(f"{self.id}: a card for one's own turn has no rival to act on")

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(map(words, self.texts))


class Star(Piece, frozen=True):
    style: str
    life: Annotated[int, Meta(ge=1, le=9)]
    favour: Few
    ability: tuple[str, str]
    """Either of these cards is always at hand, as an answer."""
    cards: Annotated[tuple[str, ...], Meta(min_length=9, max_length=9)]


class Moment(StrEnum):
    TURN = "turn"
    ANSWERING = "answering"
    WOUNDING = "wounding"

    @property
    def words(self) -> str:
        return {
            Moment.TURN: "On your turn",
            Moment.ANSWERING: "When you must answer",
            Moment.WOUNDING: "When your card has wounded",
        }[self]


class Aid(Piece, frozen=True):
    """A tactic, a sponsor or a knack: it waits for its moment, and helps once."""

    moment: Moment
    text: Text
    deck: str = KNACK
    """A tactic's school, or a sponsor's deck."""

    def __post_init__(self) -> None:
        for verb, moment in ((Verb.STOP, Moment.ANSWERING), (Verb.AGAIN, Moment.WOUNDING)):
            if has(self.text, verb) and self.moment is not moment:
                raise ValueError(f"{self.id}: '{verb}' needs the moment '{moment}'")

    @property
    def line(self) -> str:
        return f"{self.moment.words}: {words(self.text)}"


class Perk(StrEnum):
    FAVOUR = "favour"
    LIFE = "life"
    CARD = "card"
    DISCOUNT = "discount"
    BOUNTY = "bounty"


class School(Piece, frozen=True):
    perk: Perk
    amount: Few
    money: Wheel
    """The wedges that it starts with, on the spaces where they are printed."""
    uses: Few = 0
    """In how many events it may add life."""

    def __post_init__(self) -> None:
        if overlap(self.money):
            raise ValueError(f"{self.id}: two wedges lie on one space")

    def gives(self, perk: Perk) -> int:
        return self.amount if self.perk is perk else 0

    @property
    def line(self) -> str:
        return {
            Perk.FAVOUR: f"Starts each event with {self.amount} more favour.",
            Perk.LIFE: f"Adds {self.amount} life in up to {count(self.uses, 'event')}.",
            Perk.CARD: f"Draws {count(self.amount, 'more card')} for each event.",
            Perk.DISCOUNT: f"Pays {self.amount} less for a star.",
            Perk.BOUNTY: f"Gains {self.amount} more favour for each star that it defeats.",
        }[self.perk]


class Boon(Printed, frozen=True):
    """A perk that is printed on every wheel. It serves in the next event."""

    space: Space
    perk: Perk
    amount: Few

    def __post_init__(self) -> None:
        if self.perk not in (Perk.FAVOUR, Perk.LIFE, Perk.CARD):
            raise ValueError("a wheel's perk is favour, life or card")

    @property
    def gift(self) -> str:
        plural = "s" * (self.perk is Perk.CARD and self.amount != 1)
        return f"{self.amount} more {self.perk}{plural}"


class Spectacle(Piece, frozen=True):
    """An event card."""

    first: tuple[Wedge, ...]
    second: tuple[Wedge, ...]
    rate: Annotated[int, Meta(ge=1, le=9)]
    """How much favour buys one bronze."""
    pool: Many


class Bout(Printed, frozen=True):
    """A single fight with no money in it. The last one in wins, unless a goal is met first."""

    title: Annotated[str, Meta(pattern=r"^[^{}*]+$", max_length=40)] = "A Single Bout"
    favour: Many = 0
    """If not 0, whoever has this much as a turn ends wins."""
    survivor: Few | None = None
    """The seat that wins by being still in at the round limit. If it goes out, the bout ends."""


class Numbers(Printed, frozen=True):
    favour: Few
    draws: Annotated[int, Meta(ge=1, le=9)]
    draws_for_two: Annotated[int, Meta(ge=1, le=12)]
    loan_limit: Many
    wheel_bonuses: tuple[Many, ...]
    odds: tuple[Wedge, Wedge, Wedge, Wedge, Wedge]
    """What a bet pays, by the star's place in the turn order."""
    market: Annotated[tuple[tuple[Many, Many, Many, Many], ...], Meta(min_length=6, max_length=6)]
    """Prices by row, from the bottom, and by column."""
    boons: tuple[Boon, ...]
    exhaustion_after_each_text: bool = False
    """Otherwise only as a turn ends, which is how a save without it was played."""
    quick_money: Wheel | None = None
    """What every school starts a single event with, in place of its own money."""
