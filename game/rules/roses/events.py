"""What can happen in The Roses."""

from enum import Enum
from typing import Self

from msgspec.structs import replace

from game.rules.contract import OPEN, Event
from game.rules.roses.kit import FACE_DOWN
from game.rules.roses.pieces import Boon
from game.rules.roses.situation import Phase
from game.rules.roses.wheel import Laid, Wedge, Wheel


class Asked(Event, frozen=True):
    """The last event before every decision."""

    seat: int
    phase: Phase


class EventOpened(Event, frozen=True):
    """The event card is turned up and the market is dealt."""

    spectacle: str


class SponsorsOffered(Event, frozen=True):
    """The cards are the view's `offer`."""

    seat: int


class SponsorKept(Event, frozen=True):
    seat: int
    deck: str
    sponsor: str

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.seat, OPEN) else replace(self, sponsor=FACE_DOWN)


class SponsorBought(Event, frozen=True):
    seat: int
    deck: str
    price: int


class BidPlaced(Event, frozen=True):
    seat: int
    star: str
    column: int
    price: int
    outbid: int | None


class Hired(Event, frozen=True):
    """He has paid, and has the star with its life, favour and nine cards."""

    seat: int
    star: str
    price: int
    loan: int


class Toughened(Event, frozen=True):
    seat: int
    life: int


class Drew(Event, frozen=True):
    seat: int
    backs: tuple[str, ...]
    cards: tuple[str, ...]
    """Anyone else sees the backs here too."""

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.seat, OPEN) else replace(self, cards=self.backs)


class DeckRemade(Event, frozen=True):
    deck: str


class TacticLaid(Event, frozen=True):
    seat: int
    tactic: str

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.seat, OPEN) else replace(self, tactic=FACE_DOWN)


class OrderDrawn(Event, frozen=True):
    order: tuple[int, ...]


class BetPlaced(Event, frozen=True):
    """It names no star, since not even its owner may look again."""

    seat: int


class TurnBegan(Event, frozen=True):
    seat: int


class Played(Event, frozen=True):
    """A card joins the chain. An effect played on one's own turn has no target."""

    seat: int
    card: str
    target: int | None
    answer: bool


class AbilityUsed(Event, frozen=True):
    seat: int
    card: str


class Passed(Event, frozen=True):
    """He leaves the top card unanswered, whether by choice or not."""

    seat: int


class Resolved(Event, frozen=True):
    """That text of the top card now applies. What it does follows."""

    seat: int
    card: str
    text: int


class Shown(Event, frozen=True):
    seat: int
    aid: str
    target: int | None


class Wounded(Event, frozen=True):
    seat: int
    by: int
    wounds: int


class Source(Enum):
    POOL = "pool"
    SUPPLY = "supply"


class FavourMoved(Event, frozen=True):
    """Each end is a seat, the event's pool or the supply."""

    giver: int | Source
    taker: int | Source
    amount: int
    for_wounds: bool = False


class Healed(Event, frozen=True):
    seat: int
    life: int


class Discarded(Event, frozen=True):
    seat: int
    cards: tuple[str, ...]
    forced: bool
    """By a rival's text, rather than as his turn."""


class Stole(Event, frozen=True):
    seat: int
    victim: int
    cards: tuple[str, ...]


class Recovered(Event, frozen=True):
    seat: int
    cards: tuple[str, ...]


class Readied(Event, frozen=True):
    seat: int


class ChainCleared(Event, frozen=True):
    """The turn's cards have gone to their owners' discards."""


class WentOut(Event, frozen=True):
    seat: int
    exhausted: bool


class FightEnded(Event, frozen=True):
    result: tuple[int, ...]
    at_limit: bool


class Rewarded(Event, frozen=True):
    """His winnings, which are now `due`. All his favour has gone back to the supply."""

    seat: int
    place: int
    """From 1."""
    prize: tuple[Wedge, ...]
    favour: int
    traded: tuple[Wedge, ...]
    bet: str | None
    winnings: Wedge | None


class Placed(Event, frozen=True):
    seat: int
    laid: Laid
    thrown: Wheel


class Forgone(Event, frozen=True):
    seat: int
    wedge: Wedge


class BoonTaken(Event, frozen=True):
    seat: int
    boon: Boon


class WheelFilled(Event, frozen=True):
    seat: int
    bonus: int


class EventClosed(Event, frozen=True):
    """Every wedge is placed, and nothing has been cleared away yet."""


class Conceded(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    pass
