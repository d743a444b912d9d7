"""A gladiator's play sheet, and what his kit, wounds and fatigue allow him."""

import functools

from msgspec import Struct

from game.rules.hexes import Hex
from game.rules.sands import body
from game.rules.sands.body import Area
from game.rules.sands.builds import Build
from game.rules.sands.catalogue import Armatura, Perks, Trait, Weapon, catalogue
from game.rules.sands.numbers import Numbers
from game.rules.sands.repertoire import Repertoire
from game.rules.sands.symbols import Dice


class Profile(Struct, frozen=True, cache_hash=True):
    """A build with all that it names looked up, so that retuned data changes no running bout."""

    build: Build
    armatura: Armatura
    weapon: Weapon
    offhand: Weapon
    traits: tuple[Trait, ...]
    perks: Perks
    repertoire: Repertoire
    weary_at: int
    collapse_at: int

    @staticmethod
    def of(build: Build, numbers: Numbers) -> "Profile":
        known = catalogue()
        armatura = known.classes[build.armatura]
        traits = tuple(known.trait(key) for key in build.traits)
        perks = Perks.total([armatura.perks, *(trait.perks for trait in traits)])
        weapon, offhand = known.weapons[armatura.weapon], known.weapons[armatura.offhand]
        profile = Profile(
            build,
            armatura,
            weapon,
            offhand,
            traits,
            perks,
            Repertoire.of(weapon, offhand, perks, numbers),
            weary_at=numbers.weary_at * build.stamina + perks.endurance,
            collapse_at=numbers.collapse_at * build.stamina + perks.endurance,
        )
        return _shared(profile)

    def arena_dice(self, turn: int) -> int:
        perks = self.perks
        usual = 2 * self.build.prowess + perks.arena_dice
        return max(1, usual + perks.first_turn_dice) if turn == 1 else usual

    @property
    def press_dice(self) -> int:
        """The Impetus that each press gains."""
        return 1 + self.perks.reckless

    @property
    def bleeding_dice(self) -> int:
        return self.build.stamina + self.perks.bleeding_dice

    @property
    def break_free_dice(self) -> int:
        return self.build.strength

    @property
    def crowd_favour(self) -> int:
        """What playing to the crowd earns him."""
        return 1 + self.perks.showmanship

    def wounded_on(self, area: Area) -> int:
        """The least that a damage die must show to wound him there."""
        if area is body.SHIELD_ARM and self.offhand.heavy:
            return body.BEHIND_SCUTUM
        return body.ARMOURED if area in self.armatura.armour else body.BARE

    @property
    def tells_at(self) -> int:
        """Wounds tell once an area has more of them than his Stamina."""
        return self.build.stamina + 1

    def beaten_by(self, area: Area) -> int:
        """How many wounds in `area` end his bout."""
        return self.build.stamina * (1 if area in body.VITAL else 2) + 1

    def killed_by(self, area: Area, wounds: int) -> bool:
        return area in body.VITAL and wounds > 2 * self.build.stamina


@functools.lru_cache(maxsize=256)
def _shared(profile: Profile) -> Profile:
    """Equal profiles are one object, which a cache knows at a glance."""
    return profile


class Gladiator(Struct):
    """All of it is public. A field's value is replaced, never changed, so copies can share it."""

    profile: Profile
    at: Hex
    facing: int
    wounds: dict[Area, int]
    dice: Dice = ()
    fatigue: int = 0
    bleeding: int = 0
    favour: int = 0
    """Below zero, it is disfavour."""
    hourglasses: int = 0
    impetus: int = 0
    offhand_bonus: int = 0
    """Dice that an Offhand Strike has earned his next attack."""
    unlucky: int = 0
    lucky: int = 0
    prone: bool = False
    disarmed: bool = False
    entangled: bool = False
    cornered: bool = False
    """He was pushed against a wall or pillar, and has not defended since."""
    gave_ground: bool = False
    """He has stepped away this turn."""
    idle_turns: int = 0
    """How many turns have begun since his last attack, where the referee counts them."""
    holds_net: bool = False
    net_at: Hex | None = None
    """Where his own net lies on the sand."""
    stubborn: int = 0
    exposed: bool = False
    """He is Reckless, has pressed, and has not defended since."""
    marks: int = 0
    """How many turns he has ended on the mark."""

    def tells(self, area: Area) -> bool:
        return self.wounds[area] >= self.profile.tells_at

    def wounds_to_beat(self, area: Area) -> int:
        return self.profile.beaten_by(area) - self.wounds[area]

    def wounds_borne(self, area: Area, rolled: int) -> int:
        """How many of a blow's wounds he takes."""
        return min(rolled, self.wounds_to_beat(area) - 1) if self.stubborn else rolled

    @property
    def wounds_taken(self) -> int:
        return sum(self.wounds.values())

    @property
    def any_wound_tells(self) -> bool:
        return max(self.wounds.values()) >= self.profile.tells_at

    @property
    def speed(self) -> int:
        right, left = body.LEGS
        return max(1, self.profile.build.speed - self.tells(right) - self.tells(left))

    @property
    def speed_threshold(self) -> int:
        return body.BURDENED if self.profile.offhand.heavy else body.SUCCESS

    @property
    def shield_bonus(self) -> int:
        return max(0, self.profile.offhand.shield_bonus - self.tells(body.SHIELD_ARM))

    @property
    def weapon_length(self) -> int:
        return 0 if self.disarmed else self.profile.weapon.length

    @property
    def missio_dice(self) -> int:
        return max(0, self.favour) + 1

    @property
    def weary(self) -> bool:
        return self.fatigue >= self.profile.weary_at

    @property
    def exhausted(self) -> bool:
        return self.fatigue >= self.profile.collapse_at

    @property
    def can_move(self) -> bool:
        return not (self.prone or self.entangled)
