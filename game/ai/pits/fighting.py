"""Dice and shield, chosen by the exact odds of the rules."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.pits import weights
from game.ai.pits.walking import steps_from
from game.rules.dice import highest_exceeds
from game.rules.pits.cards import Area, Card
from game.rules.pits.combat import WHITE_DICE, attack_odds
from game.rules.pits.gladiator import LEGS_AND_FEET, SHIELD_ARM, WEAPON_ARM, Gladiator, Runner
from game.rules.pits.numbers import Numbers
from game.rules.pits.shield import Cover, covers
from game.rules.pits.state import View

_Slots = tuple[Card | None, ...]
_Harms = Mapping[int, Mapping[Area, float]]


class Aim(NamedTuple):
    """Ordered, so the greatest is the best."""

    harm: float
    """The share of a kill that one attack is expected to do."""
    white_dice: int


class Blow(NamedTuple):
    area: Area
    """The likeliest of its kind."""
    chance: float
    kills: bool


class Threat(NamedTuple):
    blue_dice: int
    likelihood: float


def best_aim(blue_dice: int, target: Gladiator, cover: Cover, numbers: Numbers) -> Aim:
    """The most harmful way to attack `target` if he holds his shield over `cover`."""
    return _best_aim(blue_dice, target.slots, target.wounds, target.runner, cover, numbers)


@functools.lru_cache(maxsize=1 << 12)
def _best_aim(
    blue_dice: int,
    slots: _Slots,
    wounds: frozenset[Area],
    runner: Runner,
    cover: Cover,
    numbers: Numbers,
) -> Aim:
    harms = _harm_by_area(blue_dice, slots, wounds, runner, numbers)
    aims = [
        (sum([harm for area, harm in by_area.items() if area not in cover]), white_dice)
        for white_dice, by_area in harms.items()
    ]
    return Aim(*max(aims))


def aim_at(attacker: Gladiator, target: Gladiator, numbers: Numbers) -> Aim:
    return best_aim(attacker.blue_dice(numbers), target, target.cover, numbers)


def blows_of(
    attacker: Gladiator, target: Gladiator, white_dice: int, numbers: Numbers, *, merged: bool
) -> list[Blow]:
    """What an attack may do: kill, or wound a leg or either arm. `merged` makes the wounds one."""
    blue_dice, dummy = (
        attacker.blue_dice(numbers),
        replace(target, gate=0, place=0, has_looked=False),
    )
    return _blows(white_dice, blue_dice, dummy, numbers, merged)


@functools.lru_cache(maxsize=1 << 11)
def _blows(
    white_dice: int, blue_dice: int, target: Gladiator, numbers: Numbers, merged: bool
) -> list[Blow]:
    odds = attack_odds(white_dice, blue_dice, target, numbers)
    chances = {area: float(chance) for area, chance in odds.by_area.items() if chance}
    limbs = [frozenset(Area)] if merged else [LEGS_AND_FEET, WEAPON_ARM, SHIELD_ARM]
    blows = []
    for kind in (odds.deadly, *(limb - odds.deadly for limb in limbs)):
        if areas := sorted(kind.intersection(chances)):
            likeliest = max(areas, key=chances.__getitem__)
            blows.append(Blow(likeliest, sum(map(chances.__getitem__, areas)), kind is odds.deadly))
    return blows


def white_dice(attacker: Gladiator, target: Gladiator, numbers: Numbers, flourish: float) -> int:
    """Those that do most harm, or the most of all if that gives up no more than `flourish`."""
    best, most = aim_at(attacker, target, numbers), max(WHITE_DICE)
    if flourish:
        blue_dice = attacker.blue_dice(numbers)
        harms = _harm_by_area(blue_dice, target.slots, target.wounds, target.runner, numbers)[most]
        if sum(harms[area] for area in harms.keys() - target.cover) > (1 - flourish) * best.harm:
            return most
    return best.white_dice


def best_cover(view: View) -> Cover:
    """The cover that leaves his rivals' best attacks the least harm. On a tie it stays put."""
    me, numbers = view.gladiators[view.seat], view.terms.numbers
    threats = _threats(view)

    def danger(cover: Cover) -> float:
        return sum([odds * best_aim(dice, me, cover, numbers).harm for dice, odds in threats])

    return min((me.cover, *covers(len(me.cover), numbers)), key=danger)


def in_reach(view: View) -> bool:
    """Whether any rival could attack this seat before its next turn."""
    return any(threat.likelihood > weights.DISTANT_THREAT for threat in _threats(view))


def _threats(view: View) -> list[Threat]:
    numbers = view.terms.numbers
    if view.threatened == view.seat:
        return [Threat(view.gladiators[view.turn].blue_dice(numbers), 1.0)]
    me = view.gladiators[view.seat]
    steps = steps_from(view.terms.arena, me.place)
    threats = [Threat(max(numbers.blue_dice), weights.DISTANT_THREAT)]
    for rival in view.gladiators:
        if rival is not me and (blue_dice := rival.blue_dice(numbers)):
            exits = view.terms.arena.neighbours[rival.place]
            approach = min(steps[space] for space in exits)
            # His die must pay for his lame legs and the approach, and leave a point to attack.
            reach = highest_exceeds(1, max(0, approach - rival.points_added()))
            if reach:
                threats.append(Threat(blue_dice, float(reach)))
    return threats


@functools.lru_cache(maxsize=1 << 11)
def _harm_by_area(
    blue_dice: int, slots: _Slots, wounds: frozenset[Area], runner: Runner, numbers: Numbers
) -> _Harms:
    """For each number of white dice, the harm to expect at each area, with no shield in the way."""
    unshielded = Gladiator(gate=0, place=0, slots=slots, wounds=wounds, runner=runner)
    wound = weights.WOUND / (unshielded.fatal_wounds(numbers) - len(wounds))
    harms = {}
    for white_dice in WHITE_DICE:
        odds = attack_odds(white_dice, blue_dice, unshielded, numbers)
        harms[white_dice] = {
            area: float(chance) * (1 if area in odds.deadly else wound)
            for area, chance in odds.by_area.items()
            if chance
        }
    return harms
