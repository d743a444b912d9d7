"""What a blow does, and the exact chance of it."""

import functools
from enum import Enum
from fractions import Fraction
from typing import Final, NamedTuple

from game.rules.dice import highest_exceeds, sum_odds
from game.rules.pits.cards import Area
from game.rules.pits.gladiator import VITAL, Gladiator
from game.rules.pits.numbers import Numbers

WHITE_DICE: Final = (1, 2, 3)


class Result(Enum):
    MISSED = "missed"
    SHIELDED = "shielded"
    DEFLECTED = "deflected"
    ALREADY_WOUNDED = "already wounded"
    WOUNDED = "wounded"
    KILLED = "killed"


def area_struck(aim: int) -> Area | None:
    """The white dice's sum is the area; under 2 or over 12 misses."""
    return Area(aim) if Area.RIGHT_FOOT <= aim <= Area.HEAD else None


def thickness(target: Gladiator, area: Area, numbers: Numbers) -> int:
    """A bare area stops nothing, unless he is a padded runner."""
    armour = target.worn(area)
    return max(numbers.thickness[armour.suit] if armour else 0, target.runner.padding)


def resolve(target: Gladiator, area: Area | None, strength: int, numbers: Numbers) -> Result:
    if area is None:
        return Result.MISSED
    if area in target.cover:
        return Result.SHIELDED
    if strength <= thickness(target, area, numbers):
        return Result.DEFLECTED
    if area in target.wounds:
        return Result.ALREADY_WOUNDED
    if area in VITAL or len(target.wounds) + 1 >= target.fatal_wounds(numbers):
        return Result.KILLED
    return Result.WOUNDED


class Odds(NamedTuple):
    by_area: dict[Area, Fraction]
    """For each area, the chance that this attack wounds or kills there."""
    deadly: frozenset[Area]
    """The areas at which a hit would kill."""

    @property
    def hit(self) -> Fraction:
        """The chance of a wound or a kill."""
        return sum(self.by_area.values(), Fraction())

    @property
    def kill(self) -> Fraction:
        return sum((self.by_area[area] for area in self.deadly), Fraction())


def attack_odds(white_dice: int, blue_dice: int, target: Gladiator, numbers: Numbers) -> Odds:
    by_area = dict.fromkeys(Area, Fraction())
    deadly = set()
    for area in Area:
        armour = thickness(target, area, numbers)
        result = resolve(target, area, armour + 1, numbers)
        if result in (Result.WOUNDED, Result.KILLED):
            by_area[area] = _chance_to_pierce(white_dice, area, blue_dice, armour)
        if result is Result.KILLED:
            deadly.add(area)
    return Odds(by_area, frozenset(deadly))


@functools.cache
def _chance_to_pierce(white_dice: int, area: Area, blue_dice: int, armour: int) -> Fraction:
    return sum_odds(white_dice).get(area, 0) * highest_exceeds(blue_dice, armour)
