"""What happens in a bout."""

from enum import StrEnum
from typing import Self

from msgspec.structs import replace

from game.rules.contract import OPEN, Event
from game.rules.duel.catalogue import Art
from game.rules.duel.situation import Blow


class Purpose(StrEnum):
    INITIATIVE = "initiative"
    ATTACK = "attack"
    BLOCK = "block"
    FOCUS = "focus"
    HEAL = "heal"
    RETRIEVE = "retrieve"
    CATCH = "catch"
    SIGNATURE = "signature"
    DARE = "dare"
    SNATCH = "snatch"


class Sealed(Event, frozen=True):
    """He has chosen his luck for Initiative, and his rival has yet to."""

    seat: int
    luck: int | None

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.seat, OPEN) else replace(self, luck=None)


class Revealed(Event, frozen=True):
    luck: tuple[int, int]


class Rolled(Event, frozen=True):
    """The luck dice that it loses are already gone. A dare loses none."""

    seat: int
    purpose: Purpose
    faces: tuple[int, ...]
    luck: tuple[int, ...]
    """The faces of the luck dice."""
    chosen: bool
    """Whether it is the first roll after a decision. The others follow from that throw."""
    weapon: str | None = None


class InitiativeRolled(Event, frozen=True):
    totals: tuple[int, int]
    winner: int | None
    """None for a tie, which is rolled again."""


class TurnBegan(Event, frozen=True):
    seat: int
    turn: int


class Scored(Event, frozen=True):
    """With `dare`: a throw has scored, and `blow` is all that the attack has so far."""

    seat: int
    blow: Blow


class Whiffed(Event, frozen=True):
    """After a dare, `blow` has the scoring dice that he has lost."""

    seat: int
    blow: Blow


class Struck(Event, frozen=True):
    """An attack by `seat` that scored, even if it was then wholly blocked."""

    seat: int
    blow: Blow
    blocked: int
    """How many scoring dice were cancelled."""
    absorbed: int
    damage: int


class ArtImposed(Event, frozen=True):
    seat: int
    """Its victim."""
    art: Art
    weapon: str | None
    """The one that falls, if it disarms."""


class ArtEnded(Event, frozen=True):
    seat: int
    art: Art
    weapon: str | None
    """The one that he takes up again."""


class SnatchTried(Event, frozen=True):
    seat: int
    weapon: str
    snatched: bool


class Stunned(Event, frozen=True):
    seat: int


class Focused(Event, frozen=True):
    seat: int


class TurnLost(Event, frozen=True):
    seat: int


class Recovered(Event, frozen=True):
    """His stun has worn off."""

    seat: int


class Healed(Event, frozen=True):
    seat: int
    rolled: int
    healed: int
    """Less than was rolled, if that is all that he lacked."""
    dice_lost: int


class Retrieved(Event, frozen=True):
    seat: int
    pieces: tuple[int, ...]
    """Empty if he failed."""


class Caught(Event, frozen=True):
    seat: int
    piece: int


class Dropped(Event, frozen=True):
    """A boomerang that whiffed stays on the sand."""

    seat: int
    piece: int
    tried: bool
    """Whether he had any dice to catch it with."""


class SignatureTried(Event, frozen=True):
    seat: int
    sixes: int
    damage: int
    """0 if it failed."""


class Tallied(Event, frozen=True):
    """His attack has counted towards his goal."""

    seat: int
    tally: int
    needed: int


class Fell(Event, frozen=True):
    seat: int


class Conceded(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    pass
