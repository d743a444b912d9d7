"""What can happen in The Pits."""

from typing import Self

from msgspec.structs import replace

from game.rules.contract import OPEN, Event
from game.rules.pits.cards import Area, Card
from game.rules.pits.combat import Result
from game.rules.pits.shield import Cover


class TurnBegan(Event, frozen=True):
    seat: int
    roll: int
    points: int
    first_roll: int | None = None
    """What the die showed, if it was thrown again."""


class PrizeHeld(Event, frozen=True):
    seat: int
    turns: int


class Moved(Event, frozen=True):
    seat: int
    origin: int
    place: int
    after_kill: bool = False


class Looked(Event, frozen=True):
    seat: int
    space: int
    cards: tuple[Card | None, ...]

    def seen_by(self, seat: int) -> Self:
        if seat in (self.seat, OPEN):
            return self
        return replace(self, cards=(None,) * len(self.cards))


class Equipped(Event, frozen=True):
    seat: int
    space: int
    card: Card
    replaced: Card | None


class ShieldPlaced(Event, frozen=True):
    seat: int
    cover: Cover


class CoverShrank(Event, frozen=True):
    seat: int
    lapsed: Cover


class Threatened(Event, frozen=True):
    seat: int
    target: int


class Attacked(Event, frozen=True):
    """The dice are down; `Struck` follows with what they did."""

    seat: int
    target: int
    white: tuple[int, ...]
    blue: tuple[int, ...]


class Struck(Event, frozen=True):
    seat: int
    target: int
    aim: int
    area: Area | None
    strength: int
    thickness: int
    result: Result


class Fell(Event, frozen=True):
    seat: int
    space: int
    dropped: tuple[Card, ...]


class TaggedOut(Event, frozen=True):
    seat: int


class Conceded(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    pass
