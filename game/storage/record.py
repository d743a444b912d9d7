"""What is kept of a match. `docs/designers/files.md` describes the file that holds it."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from game.rules.contract import OPEN
from game.rules.errors import FileError
from game.rules.floorplan import FloorPlan, MapArt
from game.rules.luck import Luck
from game.rules.mods.mod import Mods
from game.rules.options import Value

LAY_OUT: Final = "(lay out)"
BEGIN: Final = "(begin)"
CONCEDE: Final = "(concede)"

_YEARS = range(1970, 3000)
"""Those that every system can turn into its local time."""

Count = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(max_length=200)]
SaveName = Annotated[str, Meta(pattern=r"^[^/\\\x00]+\.json$")]
"""A file in `saves`, and nowhere else."""


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class How(StrEnum):
    """How a move came to be made."""

    CHOSEN = "chosen"
    CONTINUED = "continued"
    """It is a later part of one input, such as the second step of a walk."""
    ORDERED = "ordered"
    """A standing order answered."""
    FORCED = "forced"


class Step(Part, frozen=True):
    move: str
    """An action's `str()`, or `LAY_OUT`, `BEGIN` or `CONCEDE`."""
    seat: Count | None = None
    how: How = How.CHOSEN
    dice: tuple[int, ...] = ()
    """Every result of chance that followed. A shuffle is a run of rolls."""


class Line(Part, frozen=True):
    """A line of the log, as each reader has it."""

    public: str = ""
    seats: dict[int, str] = {}
    """For the seats that read something else."""
    open: str | None = None

    def read_by(self, viewer: int) -> str:
        if viewer == OPEN and self.open is not None:
            return self.open
        return self.seats.get(viewer, self.public)


class Snapshot(Part, frozen=True):
    """A match after its first `steps` steps, which the first `lines` lines tell of."""

    steps: Count
    lines: Count
    luck: tuple[Luck, ...]
    state: Any


class Livery(Part, frozen=True):
    colours: str
    face: str = ""
    school: bool = False
    """Whether it is the user's own school, whose record is kept."""
    scars: tuple[str, ...] = ()


class Sharing(StrEnum):
    """How people at one screen keep their secrets."""

    HAND_OVER = "hand-over"
    HOLD = "hold"
    OPEN = "open"


class Leg(Part, frozen=True):
    series: str
    """The `id` in the series' file."""
    number: Count


class Player(Part, frozen=True):
    name: Name
    level: str
    """Who plays the seat now."""
    first_level: str
    orders: frozenset[str]
    livery: Livery | None = None
    stood_in_for: bool = False
    """The computer made the latest choice for this person, who may since have come back."""


class Setup(Part, frozen=True):
    options: dict[str, Value]
    map: FloorPlan
    seed: Count
    script: tuple[int, ...] = ()
    position: dict[str, Any] | None = None
    play_open: bool = False
    hold_to_see: bool = False
    leg: Leg | None = None
    mods: Mods = ()
    art: MapArt | None = None


class Heading(Struct, frozen=True):
    """All that a list of matches needs."""

    game: str
    rules: Annotated[int, Meta(ge=1)]
    title: Name
    saved: datetime
    players: tuple[Player, ...]
    winners: tuple[Count, ...] | None
    """None while the match goes on."""


class Record(Heading, frozen=True, forbid_unknown_fields=True):
    """In this order, so that the first part of a file that was cut short can still be played."""

    setup: Setup
    origin: Snapshot
    """Where re-execution starts: after the laying out, or where the rules last changed."""
    steps: tuple[Step, ...]
    transcript: tuple[Line, ...] = ()
    drawn: Count = 0
    """How many results the seed's stream has given."""
    unseen: Count = 0
    """How many of the last events the table had still to show."""
    settled: Count = 0
    """How many steps stand for good, because another seat has answered them."""
    snapshot: Snapshot | None = None
    """None only in what is left of a damaged file."""


def check_date(saved: datetime) -> None:
    if saved.year not in _YEARS:
        raise FileError("its date is damaged")


def now() -> datetime:
    """As files store it."""
    return datetime.now(UTC).replace(microsecond=0)
