"""A gladiator in a bout: what his sheet fixes, and what the bout tracks."""

from enum import StrEnum
from typing import Self

from msgspec import Struct

from game.rules.duel.builds import Build, capacity
from game.rules.duel.catalogue import FISTS, Art, catalogue
from game.rules.duel.goals import Aim, Goal


class Profile(Struct, frozen=True):
    """His sheet as dice and pounds, by the numbers with which the bout began."""

    build: Build
    health: int
    attack_dice: dict[str, int]
    """With each weapon that there is, since he may pick up a rival's."""
    in_hand: tuple[str, ...]
    """The weapons that never leave him, fists last."""
    spare_weight: int
    """What he can carry in thrown weapons."""
    defence: int
    shield: int
    armour: int
    luck: int
    initiative: int
    focus: int
    heal: int
    retrieve: int
    signature: int

    @classmethod
    def of(cls, build: Build, dare: bool = True) -> Self:
        known = catalogue()
        numbers = known.numbers_for(dare)
        ranks = {skill: build.rank(skill) for skill in known.skills}
        kept = [key for key in build.weapons if not known.weapons[key].thrown]
        burden = sum(known.weapons[key].weight for key in kept)
        burden += numbers.shield_weight * build.has_shield
        return cls(
            build,
            health=numbers.health + numbers.health_per_rank * ranks["health"],
            attack_dice={
                key: max(1, (ranks["attack"] + ranks[weapon.skill] + 1) // 2)
                for key, weapon in (known.weapons | {FISTS: known.fists}).items()
            },
            in_hand=(*kept, FISTS),
            spare_weight=capacity(build) - burden,
            defence=ranks["defence"],
            shield=ranks["shield"],
            armour=ranks["armour"],
            luck=ranks["luck"],
            initiative=ranks["initiative"],
            focus=ranks["focus"],
            heal=ranks["heal"],
            retrieve=ranks["retrieve"],
            signature=ranks["signature"],
        )

    @property
    def block_dice(self) -> int:
        """While he is not stunned, and his guard is not open."""
        return self.defence + self.shield


class Stun(StrEnum):
    NONE = "none"
    FRESH = "fresh"
    """He loses his next turn unless he can focus."""
    FADING = "fading"
    """He has lost that turn, and is stunned until his next."""


class Gladiator(Struct):
    profile: Profile
    health: int
    luck: int
    heal_dice: int
    stun: Stun = Stun.NONE
    whiffed: bool = False
    """Whether his last attack did."""
    dealt: int = 0
    under: Art | None = None
    """The rival's art that he suffers."""
    dropped: str | None = None
    """The weapon that he has been disarmed of, while it lies on the sand."""
    goal: Goal | None = None
    tally: int = 0
    """Of the attacks that have counted towards his goal."""

    @property
    def stunned(self) -> bool:
        return self.stun is not Stun.NONE

    @property
    def must_survive(self) -> bool:
        return self.goal is not None and self.goal.aim is Aim.SURVIVAL

    @property
    def counting_blow(self) -> int | None:
        """The least damage that adds to his tally, if damage does."""
        return self.goal.least if self.goal and self.goal.aim is Aim.BLOWS else None

    @property
    def wounds(self) -> int:
        return self.profile.health - self.health

    @property
    def block_dice(self) -> int:
        unguarded = self.stunned or (self.under and self.under.opens_guard)
        return 0 if unguarded else self.profile.block_dice
