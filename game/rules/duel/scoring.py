"""What the faces of a roll are worth. The rules and their odds both reckon with these."""

from typing import Final

HEALED_BY_FIVE: Final = 1
HEALED_BY_SIX: Final = 5
HEAL_DIE_LOST_ON: Final = 1
LUCK_LOST_ON: Final = 3
"""Or less."""
SIGNATURE_DAMAGE: Final = 25


def blanks(faces: tuple[int, ...]) -> int:
    """How many dice of an attack have not scored."""
    return len(faces) - faces.count(5) - faces.count(6)


def unblocked(fives: int, sixes: int, blocks: int) -> tuple[int, int]:
    """The 5s and 6s that are left when each block has cancelled the best die.

    >>> unblocked(2, 1, 2)
    (1, 0)
    """
    return max(0, fives - max(0, blocks - sixes)), max(0, sixes - blocks)


def absorbed(damage: int, armour: int) -> int:
    return min(armour, damage // 2)


def healing(fives: int, sixes: int) -> int:
    return HEALED_BY_FIVE * fives + HEALED_BY_SIX * sixes


def heal_dice_lost(faces: tuple[int, ...]) -> int:
    return faces.count(HEAL_DIE_LOST_ON)


def signature_damage(sixes: int) -> int:
    return SIGNATURE_DAMAGE * max(0, sixes - 1)


def luck_lost(faces: tuple[int, ...]) -> int:
    return sum([face <= LUCK_LOST_ON for face in faces])
