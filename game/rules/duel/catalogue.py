"""The skills, weapons and tunable numbers, from the data files."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.rules.data import cached_data, load_data
from game.rules.errors import FileError

FISTS: Final = "fists"

_Count = Annotated[int, Meta(ge=0, le=99)]
_Positive = Annotated[int, Meta(ge=1, le=999)]

_SKILLS_IN_RULES = (
    *("attack", "defence", "shield", "armour", "health", "luck"),
    *("initiative", "focus", "heal", "strength", "retrieve", "signature"),
)


def class_skill(letter: str) -> str:
    return f"class_{letter.lower()}"


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    text: str
    costs: Annotated[tuple[_Count, ...], Meta(min_length=1, max_length=15)]
    advanced: bool = False

    def __post_init__(self) -> None:
        if list(self.costs) != sorted(self.costs):
            raise ValueError(f"the costs of {self.name} must never fall")

    @property
    def free(self) -> int:
        """The ranks that everyone has."""
        return self.costs.count(0)

    @property
    def most(self) -> int:
        return len(self.costs)


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    small: _Positive
    large: _Positive
    letter: Literal["", "A", "B", "C", "D", "E"] = field(name="class", default="")
    """Empty for fists."""
    weight: _Count = 0
    """Of one piece."""
    hands: Literal[1, 2] = 1
    ammunition: Annotated[int, Meta(ge=0, le=6)] = 0
    returns: bool = False
    roped: bool = False

    def __post_init__(self) -> None:
        if self.small > self.large:
            raise ValueError(f"{self.name} does less with a 6 than with a 5")
        if (self.returns or self.roped) and not self.thrown:
            raise ValueError(f"{self.name} is not thrown, so it cannot return or be roped")

    @property
    def thrown(self) -> bool:
        return self.ammunition > 0

    @property
    def skill(self) -> str:
        """The skill that is averaged with Attack."""
        return class_skill(self.letter) if self.letter else "attack"

    @property
    def load(self) -> int:
        """The weight of the whole set."""
        return self.weight * max(1, self.ammunition)


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    rookie_points: _Positive
    carry: _Positive
    carry_per_rank: _Count
    shield_weight: _Count
    health: _Positive
    health_per_rank: _Count
    stun_at: _Positive
    most_luck: Annotated[int, Meta(ge=0, le=6)]
    most_weapons: _Positive
    points_for_win: _Count
    points_for_loss: _Count
    death_on: Annotated[int, Meta(ge=0, le=6)]


class Art(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """What a weapon class can do with a scoring die instead of damage."""

    id: str
    name: str
    text: str
    face: Literal[5, 6]
    """Of the die that it costs."""
    extra_dice: _Count = 0
    opens_guard: bool = False
    fewer_dice: _Count = 0
    disarms: bool = False
    pins: bool = False

    def __post_init__(self) -> None:
        effects = (self.extra_dice, self.opens_guard, self.fewer_dice, self.disarms, self.pins)
        if sum(map(bool, effects)) != 1:
            raise ValueError(f"{self.name} must have exactly one effect")

    @property
    def sets_up(self) -> bool:
        """Whether it helps the attacker's next action. Any other hinders the victim's."""
        return self.opens_guard or self.extra_dice > 0


class _Daring(Struct, frozen=True, forbid_unknown_fields=True):
    health: _Positive
    health_per_rank: _Count
    arts: dict[Literal["A", "B", "C", "D", "E"], Art]


class Catalogue(Struct, frozen=True):
    skills: dict[str, Skill]
    weapons: dict[str, Weapon]
    """Those that can be carried, which fists cannot."""
    fists: Weapon
    numbers: Numbers
    daring_numbers: Numbers
    arts: dict[str, Art]
    """By the letter of their class."""

    def numbers_for(self, dare: bool) -> Numbers:
        return self.daring_numbers if dare else self.numbers


@cached_data
def catalogue() -> Catalogue:
    skills = load_data(__package__, "skills.toml", dict[str, Skill])
    weapons = load_data(__package__, "weapons.toml", dict[str, Weapon])
    for key in (*_SKILLS_IN_RULES, *(weapon.skill for weapon in weapons.values())):
        if key not in skills:
            raise FileError(f"skills.toml: {key} is missing")
    if not skills["initiative"].free:
        raise FileError("skills.toml: initiative needs a free rank, or a tie could never be broken")
    if FISTS not in weapons:
        raise FileError(f"weapons.toml: {FISTS} is missing")
    fists = weapons.pop(FISTS)
    numbers = load_data(__package__, "numbers.toml", Numbers)
    daring = load_data(__package__, "daring.toml", _Daring)
    raised = replace(numbers, health=daring.health, health_per_rank=daring.health_per_rank)
    arts = {str(letter): art for letter, art in daring.arts.items()}
    return Catalogue(skills, weapons, fists, numbers, raised, arts)
