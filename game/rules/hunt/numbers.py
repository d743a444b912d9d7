"""The numbers that belong to no kit or foe."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.data import cached_data, load_data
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
    crash: Count = 0
    """The damage of running into a wall, a pillar or another beast."""
    burn: Count = 0
    """Of each hex of fire."""
    fall: Count = 0
    """Of a pit, to a beast too bulky to be lost in it."""
    goaded: bool = False
    """Whether a beast that chooses its own way must close with the champions."""


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """The pools from which the fights at one step of the road are drawn."""

    fight: str
    richer: str | None = None
    may_rest: bool = False


class GauntletNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    rests: Count
    lasting: _Percent
    """The share of his wounds that a champion carries to the next encounter, rounded down."""
    boons_spare: Count
    """How many more boons he is offered than he may take. The wounded are offered a cure too."""
    richer_rewards: Positive
    most_cards: Positive
    """With so many, a champion is offered no new one."""


class _Written(Struct, forbid_unknown_fields=True):
    encounter: Numbers
    gauntlet: GauntletNumbers


@cached_data
def _written() -> _Written:
    written = load_data("game.rules.hunt", "numbers.toml", _Written)
    steps = written.gauntlet.steps
    for pool, draws in Counter(p for step in steps for p in (step.fight, step.richer) if p).items():
        if sum(each.pool == pool for each in encounters().values()) < draws:
            raise FileError(f"numbers.toml: the gauntlet needs {draws} encounters of pool {pool!r}")
    if steps[-1].may_rest:
        raise FileError("numbers.toml: the gauntlet cannot end with a rest")
    return written


def shipped_numbers() -> Numbers:
    return _written().encounter


def gauntlet_numbers() -> GauntletNumbers:
    return _written().gauntlet
