"""What a player means, whichever device said it. Scenes never see a device's own events."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector2


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    """Keys are bound to these four, and scenes get them as `Navigate`."""
    CONFIRM = auto()
    BACK = auto()
    PREVIOUS = auto()
    NEXT = auto()
    INSPECT = auto()
    UNDO = auto()
    HINT = auto()
    MENU = auto()
    LOG = auto()
    RULES = auto()
    SPEED = auto()
    FULLSCREEN = auto()
    VERB_1 = auto()
    VERB_2 = auto()
    VERB_3 = auto()
    VERB_4 = auto()
    VERB_5 = auto()
    VERB_6 = auto()


VERBS = tuple(command for command in Command if command.name.startswith("VERB"))
"""A table's own commands, in the order of its prompt bar."""


@dataclass(frozen=True)
class Hover:
    at: Vector2


@dataclass(frozen=True)
class Press:
    at: Vector2


@dataclass(frozen=True)
class Release:
    at: Vector2


@dataclass(frozen=True)
class LetGo:
    """Confirm has been released."""


@dataclass(frozen=True)
class Navigate:
    """Move the focus; x is to the right and y is down."""

    direction: Vector2


@dataclass(frozen=True)
class Scroll:
    notches_down: float


Intent = Command | Hover | Press | Release | LetGo | Navigate | Scroll
