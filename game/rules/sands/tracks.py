"""An area's wounds as a row of slots, each of which says what a wound in it does."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.log_text import count
from game.rules.sands import body
from game.rules.sands.body import Area
from game.rules.sands.gladiator import Gladiator


class Slot(StrEnum):
    BORNE = "borne"
    """A wound here changes nothing."""
    TELLS = "tells"
    """From this one on, a limb hampers him."""
    BEATS = "beats"


class Track(NamedTuple):
    area: Area
    slots: tuple[Slot, ...]
    """The last one ends the bout."""
    wounds: int
    """The blow that beats him can leave more than there are slots."""
    wounded_on: int

    @property
    def left(self) -> int:
        """How many more wounds would beat him."""
        return max(0, len(self.slots) - self.wounds)

    @property
    def text(self) -> str:
        beats = len(self.slots)
        if Slot.TELLS not in self.slots:
            return f"Beaten at {count(beats, 'wound')}."
        tells = count(self.slots.index(Slot.TELLS) + 1, "wound")
        return f"At {tells} they tell: {hindrance(self.area)}. Beaten at {beats}."


def track(gladiator: Gladiator, area: Area) -> Track:
    profile = gladiator.profile
    deciding = {profile.tells_at: Slot.TELLS, profile.beaten_by(area): Slot.BEATS}
    slots = tuple(deciding.get(n, Slot.BORNE) for n in range(1, profile.beaten_by(area) + 1))
    return Track(area, slots, gladiator.wounds[area], profile.wounded_on(area))


def hindrance(limb: Area) -> str:
    """What wounds that tell there cost him."""
    if limb in body.LEGS:
        return "Speed −1"
    return "one attack die fewer" if limb is body.WEAPON_ARM else "shield bonus −1"
