"""How a gladiator of any school gets better: by drill, and by levels."""

from typing import Final

from msgspec.structs import replace

from game.rules.booking import ATTRIBUTES
from game.rules.rome.content import content
from game.rules.rome.gladiator import BEST_SCORE, MOST_TRAITS, Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Dice
from game.rules.rome.state import RoadState

CURE: Final = "cure"
FAME: Final = "fame"
GAINS: Final = 3


def practice_needed(gladiator: Gladiator, attribute: str) -> int:
    return numbers().growth.practice[gladiator.score(attribute) - 1]


def drilled(gladiator: Gladiator, attribute: str, pace: int) -> Gladiator:
    if gladiator.score(attribute) == BEST_SCORE:
        return gladiator
    done, needed = (
        gladiator.practice.get(attribute, 0) + pace,
        practice_needed(gladiator, attribute),
    )
    if done >= needed:
        gladiator, done = gladiator.raised(attribute), done - needed
    return replace(gladiator, practice={**gladiator.practice, attribute: done})


def experience_needed(gladiator: Gladiator) -> int | None:
    """In all, for his next level, if there is one."""
    levels = numbers().growth.levels
    return levels[gladiator.level - 1] if gladiator.level <= len(levels) else None


def is_due_a_level(gladiator: Gladiator) -> bool:
    needed = experience_needed(gladiator)
    return needed is not None and gladiator.experience >= needed


def to_promote(road: RoadState) -> Gladiator | None:
    return next(filter(is_due_a_level, road.roster), None)


def flaw_of(gladiator: Gladiator) -> str | None:
    return next((key for key in gladiator.traits if content().traits[key].flaw), None)


def gains(road: RoadState, gladiator: Gladiator) -> list[str]:
    """An attribute, a trait and the cure of a flaw, as far as he has room; then more attributes."""
    dice = Dice(road, "gains", gladiator.id, gladiator.level)
    attributes = dice.shuffled([a for a in ATTRIBUTES if gladiator.score(a) < BEST_SCORE])
    gifts = [k for k, t in content().traits.items() if not t.flaw and k not in gladiator.traits]
    offered = attributes[:1]
    if len(gladiator.traits) < MOST_TRAITS:
        offered.append(dice.pick(gifts))
    if flaw_of(gladiator) and gladiator.level > 1:
        offered.append(CURE)
    return [*offered, *attributes[1:], FAME][:GAINS]


def promoted(gladiator: Gladiator, gain: str) -> Gladiator:
    gladiator = replace(gladiator, level=gladiator.level + 1)
    if gain in ATTRIBUTES:
        return gladiator.raised(gain)
    if gain == FAME:
        return replace(gladiator, fame=gladiator.fame + numbers().growth.level_fame)
    return (
        cured(gladiator) if gain == CURE else replace(gladiator, traits=(*gladiator.traits, gain))
    )


def cured(gladiator: Gladiator) -> Gladiator:
    flaw = flaw_of(gladiator)
    return replace(gladiator, traits=tuple(key for key in gladiator.traits if key != flaw))
