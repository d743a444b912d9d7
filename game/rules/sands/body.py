"""The areas of a gladiator's body, and the rolls that count as successes."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final

SUCCESS: Final = 4
"""A die of a test succeeds on this or more."""
BURDENED: Final = 5
"""The same for the Speed tests of one who carries a heavy shield."""
BARE: Final = 4
ARMOURED: Final = 5
BEHIND_SCUTUM: Final = 6


class Area(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    RIGHT_ARM = "right arm"
    LEFT_ARM = "left arm"
    RIGHT_LEG = "right leg"
    LEFT_LEG = "left leg"


VITAL: Final = (Area.HEAD, Area.TORSO)
LEGS: Final = (Area.RIGHT_LEG, Area.LEFT_LEG)
WEAPON_ARM: Final = Area.RIGHT_ARM
SHIELD_ARM: Final = Area.LEFT_ARM


def or_more(threshold: int) -> str:
    """
    >>> or_more(5), or_more(6)
    ('5+', '6')
    """
    return f"{threshold}+" if threshold < 6 else str(threshold)


def successes(faces: Iterable[int], threshold: int = SUCCESS) -> int:
    return len([face for face in faces if face >= threshold])
