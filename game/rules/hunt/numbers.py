"""The numbers that belong to no kit or foe."""

import functools
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.data import load_data
from game.rules.errors import FileError
from game.rules.hunt.foes import encounters
from game.rules.hunt.kits import Count, Positive

_Percent = Annotated[int, Meta(ge=0, le=100)]


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    maneuver: Positive
    """Its spaces."""
    maneuver_cost: Positive
    """Of each but a champion's first in a round."""
    most_boost: Annotated[int, Meta(ge=0, le=12)]


class GauntletNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    encounters: Annotated[tuple[str, ...], Meta(min_length=1)]
    lasting: _Percent
    """The share of his wounds that a champion carries to the next encounter, rounded down."""
    boons_offered: Count
    """Besides those that heal, which are always offered."""


class _Written(Struct, forbid_unknown_fields=True):
    encounter: Numbers
    gauntlet: GauntletNumbers


@functools.cache
def _written() -> _Written:
    written = load_data("game.rules.hunt", "numbers.toml", _Written)
    if unknown := [key for key in written.gauntlet.encounters if key not in encounters()]:
        raise FileError(f"numbers.toml: the gauntlet's {unknown[0]!r} is not in encounters.toml")
    return written


def shipped_numbers() -> Numbers:
    return _written().encounter


def gauntlet_numbers() -> GauntletNumbers:
    return _written().gauntlet
