"""The tunable numbers, from `data/numbers.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.data import cached_data, load_data
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.symbols import Price, Symbol

_Count = Annotated[int, Meta(ge=0, le=6)]
_Positive = Annotated[int, Meta(ge=1, le=100)]
_Modifier = Annotated[int, Meta(ge=-6, le=6)]


class DeedRule(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    text: str
    price: Annotated[Price, Meta(max_length=3)]
    fatigue: _Count = 0
    attack_dice: _Modifier = 0
    defence_dice: _Modifier = 0
    damage_dice: _Modifier = 0


class Penalties(Struct, frozen=True, forbid_unknown_fields=True):
    """How many dice each condition takes from a pool."""

    weary: _Count = 0
    prone: _Count = 0
    disarmed: _Count = 0
    entangled: _Count = 0
    cornered: _Count = 0
    wounded_arm: _Count = 0


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    arena_die: Annotated[tuple[Symbol, ...], Meta(min_length=6, max_length=6)]
    locations: Annotated[tuple[Area, ...], Meta(min_length=11, max_length=11)]
    turn_limit: _Positive
    weary_at: _Positive
    collapse_at: _Positive
    missio_successes: _Positive
    break_free_successes: _Positive
    attack_penalties: Penalties
    defence_penalties: Penalties
    deeds: dict[Deed, DeedRule]
    lulls: tuple[Deed, ...] = (Deed.NO_ACTION,)
    """The deeds that lose a favour if they fail to close. The default is for saves without it."""
    goad_after: _Count = 0
    """From this many turns on end without an attack, each one tires him. At 0 none does."""
    goad_fatigue: _Count = 0

    def __post_init__(self) -> None:
        if missing := [deed for deed in Deed if deed not in self.deeds]:
            raise ValueError(f"deeds.{missing[0]} is missing")

    def location(self, total: int) -> Area:
        return self.locations[total - 2]


@cached_data
def shipped_numbers() -> Numbers:
    return load_data(__package__, "numbers.toml", Numbers)
