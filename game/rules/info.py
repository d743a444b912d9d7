"""How a game describes itself to the shell."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.rules.booking import Booking
from game.rules.chance import Chance
from game.rules.charts import Chart
from game.rules.commentary import Commentary
from game.rules.contract import Action, Emit, Event, State, View
from game.rules.floorplan import FloorPlan, MapArt
from game.rules.luck import Luck
from game.rules.mods.mod import Mods, in_force, modded
from game.rules.options import Option, Value


@dataclass(frozen=True)
class Opening:
    """All that a game needs to lay out a match, already checked."""

    players: int
    options: Mapping[str, Value]
    plan: FloorPlan
    position: Mapping[str, Any] | None = None
    """A given position to start from, in the game's own terms."""
    mods: Mods = field(default_factory=in_force)
    art: MapArt | None = None


@dataclass(frozen=True)
class StandingOrder:
    """An answer that a person gives once, so as not to be asked each time."""

    key: str
    label: str
    answer: Callable[[Any], Action | None]
    """From the seat's view: the action to play, or None where the order does not apply."""
    default: bool = False
    betrays: bool = False
    """Its answer depends on a secret, so it lapses while people hide things from each other."""


@dataclass(frozen=True)
class Example:
    """A match to watch. It is played afresh by the rules each time, on the default arena."""

    title: str
    options: Mapping[str, Value]
    names: tuple[str, ...]
    faces: tuple[int, ...]
    moves: tuple[str, ...]
    """Each action's `str()`."""


def any_plan(plan: FloorPlan) -> None:
    """The `check_plan` of a game without a board."""


def _always(view: View) -> bool:
    return True


def _never(event: Event, before: View) -> bool:
    return False


@dataclass(frozen=True)
class GameInfo:
    id: str
    name: str
    hook: str
    players: range
    minutes: str
    credit: str
    options: tuple[Option, ...]
    orders: tuple[StandingOrder, ...]
    default_map: str
    """Empty for a game without a board, which is laid out on `NO_PLAN`."""
    tiles: tuple[str, ...]
    """The classes of tile that its maps are drawn with."""
    check_plan: Callable[[FloorPlan], object]
    """Raises `SetupError` for a map that this game cannot be played on."""
    lay_out: Callable[[Opening, Chance], State]
    """The table as it stands before anything has happened. `State.begin` comes next."""
    narrate: Callable[[Any, Any], str | None]
    """The log's line for an event and the view that goes with it, if it has one."""
    luck: Callable[[Any, Any], Iterable[Luck]]
    """What the dice of an event were worth, from it and the public view that goes with it."""
    commentary: Commentary
    state_type: type[State]
    """The msgspec struct that saves hold."""
    rules_version: int
    """Raise it whenever recorded moves would no longer play out the same, or `state_type` changes.
    Retuned data needs no new version: it travels in the state."""
    upgrades: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    """For each version whose stored state does not fit the next: what makes its JSON data fit."""
    has_secrets: bool = False
    """Whether people who share a screen have anything to hide from each other."""
    secrets_remain: Callable[[Any], bool] = _always
    """From the public view: whether they still have, in a game whose secrets come to an end."""
    reveals: Callable[[Any, Any], bool] = _never
    """Whether an event shows anyone a secret, from it and the public view before it."""
    watched_by_all: Callable[[Any, Any], bool] = _never
    """Whether people who share a screen should all see an event, from it and the public view that
    goes with it. Their secrets are covered for it."""
    deals_cards: bool = False
    """Whether its seed decides what lies face down."""
    figure_labels: Mapping[str, str] = field(default_factory=dict)
    """What a result calls each key of `Outcome.carried`."""
    round_name: str = "round"
    examples: tuple[Example, ...] = ()
    weight: str = "medium"
    """How much there is to learn: light, medium or heavy."""
    short_form: Mapping[str, Value] = field(default_factory=dict)
    """The options for its day of the Festival."""
    last_seat: str | None = None
    """What the last seat is called, if it plays against all the others. It is never rotated."""
    charts: Mapping[str, Callable[[], Chart]] = field(default_factory=dict)
    """The rulebook's tables, by name."""
    booking: Booking | None = None
    """With it, the campaign offers this game's contracts."""
    why_not_printed: str = ""
    """Without one, its table has a `printout.py`."""

    def side_of(self, seat: int, players: int) -> range:
        """The seats that win or lose with `seat`, itself included."""
        in_party = self.last_seat and seat < players - 1
        return range(players - 1) if in_party else range(seat, seat + 1)

    def start(self, opening: Opening, chance: Chance, emit: Emit | None = None) -> State:
        """A new match at its first decision."""
        with modded(opening.mods):
            state = self.lay_out(opening, chance)
            state.begin(chance, emit)
        return state
