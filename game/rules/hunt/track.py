"""The Combat Track: what a roll means. The rules, the odds and the bots all ask here."""

from enum import IntEnum
from typing import Final, Literal

from msgspec import Struct

SPACES: Final = 20
ATTACK_DIE: Final = 8
LUCK_DIE: Final = 10

Die = Literal[4, 6, 8, 10, 12, 20]
"""An evasion die, by its sides."""


class Result(IntEnum):
    MISS = 0
    HIT = 1
    STAGGER = 2
    """A hit as well."""


class AttackTrack(Struct, frozen=True):
    """The two markers, and the stamina laid on the spaces from 1 up."""

    to_hit: int
    poise: int
    boost: int = 0

    def space(self, face: int) -> int:
        """Where the d8 lands: that many spaces past the last token."""
        return self.boost + face

    def result(self, face: int) -> Result:
        space = self.space(face)
        if space >= self.poise:
            return Result.STAGGER
        return Result.HIT if space >= self.to_hit else Result.MISS


class DefenceTrack(Struct, frozen=True):
    """The poise marker, and the stamina laid from the die's highest face down: none to block."""

    sides: int
    poise: int
    stamina: int = 0

    @property
    def safe_zone(self) -> range:
        return range(self.sides - self.stamina + 1, self.sides + 1)

    def evades(self, face: int) -> bool:
        return face in self.safe_zone

    def staggers(self, face: int) -> bool:
        return face >= self.poise


def poise_in_combo(poise: int, step: int) -> int:
    """Each move after the first, which is step 0, slides the marker down by one."""
    return max(1, poise - step)


def poise_after_hit(poise: int) -> int:
    return max(1, poise - 1)


def damage_through(damage: int, protection: int) -> int:
    return max(1, damage - protection)


def is_lucky(roll: int, luck: int) -> bool:
    return roll <= luck


def percentage(tens: int, units: int) -> int:
    """Two d10 as a number from 1 to 100.

    >>> percentage(10, 7), percentage(4, 10), percentage(10, 10)
    (7, 40, 100)
    """
    return tens % 10 * 10 + units % 10 or 100
