"""How a game describes itself to the shell."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.rules.chance import Chance
from game.rules.contract import Action, Emit, State
from game.rules.floorplan import FloorPlan
from game.rules.options import Option, Value


@dataclass(frozen=True)
class Opening:
    """All that a game needs to lay out a match, already checked."""

    players: int
    options: Mapping[str, Value]
    plan: FloorPlan
    position: Mapping[str, Any] | None = None
    """A given position to start from, in the game's own terms."""


@dataclass(frozen=True)
class StandingOrder:
    """An answer that a person gives once, so as not to be asked each time."""

    key: str
    label: str
    answer: Callable[[Any], Action | None]
    """From the seat's view: the action to play, or None where the order does not apply."""
    default: bool = False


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
    check_plan: Callable[[FloorPlan], object]
    """Raises `SetupError` for a map that this game cannot be played on."""
    start: Callable[[Opening, Chance, Emit | None], State]
    narrate: Callable[[Any, Any], str | None]
    """The log's line for an event and the view that goes with it, if it has one."""
    has_secrets: bool = False
    """Whether people who share a screen have anything to hide from each other."""
