"""What a gladiator is made of: weapons, classes, traits and their prices, from `data/`."""

from collections.abc import Iterable
from typing import Annotated, Final, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.rules.data import cached_data, load_data
from game.rules.errors import FileError
from game.rules.sands.body import Area

ATTRIBUTES: Final = ("prowess", "skill", "speed", "strength", "stamina")

_Count = Annotated[int, Meta(ge=0, le=6)]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    """Whatever is held in a hand, shields and the net included."""

    name: str
    length: _Count
    shield_bonus: _Count = 0
    hourglasses: _Count = 0
    heavy: bool = False
    """It slows its bearer's Speed tests, and his arm behind it is wounded only on a 6."""
    wins_ties: bool = False
    lunges: bool = False
    entangles: bool = False


class Perks(Struct, frozen=True, forbid_unknown_fields=True):
    """All that a class or a trait can change. A gladiator's perks add up."""

    fame: int = 0
    least_speed_successes: _Count = 0
    unlucky: _Count = 0
    lucky: _Count = 0
    damage_dice: int = 0
    bleeding_dice: int = 0
    stumbles_ignored: _Count = 0
    endurance: int = 0
    showmanship: _Count = 0
    charge_wounds: _Count = 0
    tireless_pursuit: _Count = 0
    counters_with_swords: _Count = 0
    counters_with_laurel: _Count = 0
    feints_with_swords: _Count = 0
    reckless: _Count = 0
    stubborn: _Count = 0
    attack_dice: int = 0
    arena_dice: int = 0
    first_turn_dice: int = 0

    @classmethod
    def total(cls, perks: Iterable["Perks"]) -> Self:
        return cls(*map(sum, zip(*map(astuple, perks), strict=True)))


class Armatura(Struct, frozen=True, forbid_unknown_fields=True):
    """A class of gladiator. `weapon` and `offhand` are keys of `Catalogue.weapons`."""

    name: str
    speciality: str
    price: int
    weapon: str
    offhand: str
    armour: frozenset[Area]
    perks: Perks = Perks()


class Trait(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    text: str
    perks: Perks
    price: int = 0


class Attribute(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    price: Annotated[int, Meta(ge=1)]
    """Of each point above `least`."""
    least: Annotated[int, Meta(ge=1)]
    most: Annotated[int, Meta(le=6)]


class Budget(Struct, frozen=True, forbid_unknown_fields=True):
    points: int
    most_traits: _Count
    attributes: dict[str, Attribute]

    def __post_init__(self) -> None:
        if tuple(self.attributes) != ATTRIBUTES:
            raise ValueError(f"the attributes are {', '.join(ATTRIBUTES)}, in that order")


class Catalogue(Struct, frozen=True):
    weapons: dict[str, Weapon]
    classes: dict[str, Armatura]
    traits: dict[str, Trait]
    budget: Budget
    earned_traits: dict[str, Trait]
    """Those that come with a position, and that no budget buys."""

    def trait(self, key: str) -> Trait:
        return self.traits.get(key) or self.earned_traits[key]

    def __post_init__(self) -> None:
        for key, armatura in self.classes.items():
            for weapon in (armatura.weapon, armatura.offhand):
                if weapon not in self.weapons:
                    raise FileError(f"classes.toml: {key} carries {weapon!r}, which is no weapon")


@cached_data
def catalogue() -> Catalogue:
    return Catalogue(
        load_data(__package__, "weapons.toml", dict[str, Weapon]),
        load_data(__package__, "classes.toml", dict[str, Armatura]),
        load_data(__package__, "traits.toml", dict[str, Trait]),
        load_data(__package__, "budget.toml", Budget),
        load_data(__package__, "earned_traits.toml", dict[str, Trait]),
    )
