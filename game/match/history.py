"""The parts of a match's course that are handed to those who show, store or review it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.contract import Event, State, View
from game.storage.record import Line, Snapshot, Step


class Beat(NamedTuple):
    """An event as one viewer saw it, with that viewer's view just after it."""

    event: Event
    view: View


class Past(NamedTuple):
    """What a match takes as given, instead of playing it: at least the laying out."""

    origin: Snapshot
    steps: Sequence[Step]
    transcript: Sequence[Line]


class Position(NamedTuple):
    """A finished match at one of its decisions, or at its end."""

    state: State
    steps: int
    beats: int
    """How many of each came before it."""
    step: Step | None
    """What was done in it."""
