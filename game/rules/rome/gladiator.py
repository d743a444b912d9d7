"""A gladiator of any school, as he lasts from fight to fight."""

from enum import StrEnum
from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.booking import ATTRIBUTES

BEST_SCORE: Final = 5
MOST_TRAITS: Final = 3
MOST_SCARS: Final = 2
GEAR: Final = ((), ("might", "grit"), ATTRIBUTES)
"""What it adds a point to, by the level of the forge."""
GEAR_WORDS: Final = ("", "+1 Might and +1 Grit", "+1 to every attribute")

Role = Literal[
    "anyone",
    "winner",
    "loser",
    "injured",
    "famous",
    "unproven",
    "scarred",
    "flawed",
    "idle",
    "star",
    "woman",
    "murmillo",
    "thraex",
    "hoplomachus",
    "retiarius",
    "secutor",
    "provocator",
]
"""A kind of gladiator, whom an event may be about or a host may ask for."""

_LONGEST_CALL = 20


class Order(StrEnum):
    """What he does in a week without a fight."""

    MIGHT = "might"
    SKILL = "skill"
    SPEED = "speed"
    GRIT = "grit"
    SHOW = "show"
    WORK = "work"
    FORGE = "forge"
    REST = "rest"


DRILLS: Final = tuple(Order(attribute) for attribute in ATTRIBUTES)


class Scar(Struct, frozen=True):
    id: str
    by: str
    """The name of whoever gave it."""


class Grudge(Struct, frozen=True):
    """What makes a rival's gladiator a nemesis of the player's school."""

    deed: str
    """`killed`, `deserted`, or the id of a scar."""
    victim: str


class Gladiator(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    face: str
    woman: bool
    origin: str
    armatura: str
    might: int
    skill: int
    speed: int
    grit: int
    traits: tuple[str, ...] = ()
    scars: tuple[Scar, ...] = ()
    fame: int = 0
    level: int = 1
    experience: int = 0
    injury: int = 0
    """The weeks that it needs to heal."""
    fatigue: int = 0
    gear: int = 0
    """The level of the forge at which he has armed himself for his next fight."""
    order: Order = Order.SKILL
    after_rest: Order = Order.SKILL
    """What he goes back to from resting, forging, or showing off a win."""
    practice: dict[str, int] = {}
    """By attribute, towards its next point."""
    won: int = 0
    drawn: int = 0
    lost: int = 0
    asked_for_sword: bool = False
    grudge: Grudge | None = None

    @property
    def called(self) -> str:
        """His name, as short as a sentence needs it."""
        is_long = len(self.name) > _LONGEST_CALL
        return f"{self.name[: _LONGEST_CALL - 1].rstrip()}…" if is_long else self.name

    @property
    def hurt(self) -> int:
        """Each two weeks of injury or points of fatigue, or part of two, count as one."""
        return (self.injury + 1) // 2 + (self.fatigue + 1) // 2

    @property
    def points(self) -> int:
        return self.might + self.skill + self.speed + self.grit

    @property
    def fights(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def scar_ids(self) -> tuple[str, ...]:
        return tuple(scar.id for scar in self.scars)

    @property
    def best_attribute(self) -> str:
        return max(ATTRIBUTES, key=self.score)

    def score(self, attribute: str) -> int:
        score: int = getattr(self, attribute)
        return score

    def raised(self, attribute: str, points: int = 1) -> Self:
        """Or lowered, as far as the scale goes."""
        return replace(self, **{attribute: min(BEST_SCORE, max(1, self.score(attribute) + points))})
