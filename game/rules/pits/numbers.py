"""The tunable numbers, from `data/numbers.toml`."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, convert
from msgspec.structs import asdict

from game.rules.data import cached_data, load_data
from game.rules.pits.cards import area_named

_Rating = Annotated[int, Meta(ge=1, le=6)]
_BySuit = tuple[_Rating, _Rating, _Rating, _Rating]


class Numbers(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    blue_dice: _BySuit
    thickness: _BySuit
    cover: _BySuit
    fatal_wounds: Annotated[int, Meta(ge=1, le=8)]
    short_game_armour: Annotated[int, Meta(ge=0, le=11)]
    adjacent_areas: tuple[tuple[str, str], ...]

    def __post_init__(self) -> None:
        for pair in self.adjacent_areas:
            for name in pair:
                area_named(name)


@cached_data
def shipped_numbers() -> Numbers:
    return load_data(__package__, "numbers.toml", Numbers)


def numbers_with(changes: Mapping[str, Any]) -> Numbers:
    """Raises msgspec's `ValidationError`."""
    return convert(asdict(shipped_numbers()) | dict(changes), Numbers)
