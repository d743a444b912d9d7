"""What blows, conditions and fatigue are worth, where winning the bout outright is 1."""

import functools
from typing import Final, NamedTuple

from game.rules.dice import success_odds, sum_odds
from game.rules.sands.attack import Attack
from game.rules.sands.body import VITAL, Area
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator, Profile
from game.rules.sands.odds import hit_chance, hit_margins
from game.rules.sands.pools import can_wound, damage_pool, pool_sizes
from game.rules.sands.situation import Situation
from game.rules.sands.symbols import Symbol
from game.rules.sands.terms import Goal

FATIGUE: Final = 0.14
FAVOUR: Final = 0.006
_DECIDING_FAVOUR: Final = 0.25
"""One favour in the last turn of a close bout."""
_FADING: Final = 0.55
"""What is left of that for each turn that is still to come."""
_HAMPERING: Final = {Deed.CAST_NET: 0.1, Deed.SHIELD_CHARGE: 0.06}
"""Entangling or felling a rival, before counting the blows that it invites."""
_OPENING: Final = {Deed.CAST_NET: 0.035, Deed.SHIELD_CHARGE: 0.012}
"""Each blow that a hampered gladiator must then face."""
_WOUND: Final = 0.06
"""Any wound, for the bleeding and stumbling that come of it."""
_HEADWAY: Final = 0.5
"""Wounds that bring an area all but to the point of beating him."""

_SHARES: Final = [float(sum_odds(2)[total]) for total in range(2, 13)]

_Body = tuple[Profile, tuple[tuple[Area, int], ...], tuple[Area, ...]]
"""A target, his wounds and the table of hit locations."""


class _Spot(NamedTuple):
    """An area as a target."""

    threshold: int
    wounds: int
    beaten_by: int
    vital: bool


def favour_worth(view: Situation) -> float:
    """One favour: little, unless the bout is likely to be decided by it, and it is close."""
    if view.goal is not Goal.FAVOUR:
        return FAVOUR
    first, second = view.gladiators
    turns_left = view.last_turn - view.turn
    if view.terms and view.terms.target:
        turns_left = min(
            turns_left, max(0, view.terms.target - max(first.favour, second.favour)) // 3
        )
    closeness = 1 / (1 + max(0, abs(first.favour - second.favour) - 1 - turns_left)) ** 2
    return max(FAVOUR, _DECIDING_FAVOUR * _FADING**turns_left * closeness)


def fatigue_weight(view: Situation, own: Gladiator) -> float:
    """From 1 down to nothing, for one who will not be weary before the bout is stopped."""
    slack = own.profile.weary_at - own.fatigue - 1.5 * (view.last_turn - view.turn)
    return 1 if slack <= 1 else 1 / slack**2


def attacks_left(gladiator: Gladiator) -> int:
    return gladiator.dice.count(Symbol.SWORDS) + gladiator.dice.count(Symbol.SWORDS_AND_LAUREL)


def blow(view: Situation, attack: Attack, more_dice: int = 0) -> float:
    """What `attack` is worth to its maker, on average."""
    attacker, target = view.gladiators[attack.seat], view.gladiators[attack.target]
    ours, theirs = pool_sizes(view, attack)
    ours += more_dice
    worth = 0.0
    if attack.deed is Deed.CAST_NET or (attack.deed is Deed.SHIELD_CHARGE and not target.prone):
        hampering = _HAMPERING[attack.deed] + _OPENING[attack.deed] * attacks_left(attacker)
        worth += float(hit_chance(ours, theirs, False)) * hampering
    if can_wound(attacker, attack.deed):
        damage = damage_pool(view, attack, 0).size
        body = target.profile, tuple(target.wounds.items()), view.numbers.locations
        by_area, unaimed = _harms(ours, theirs, attack.wins_ties, damage, body)
        if attack.deed is Deed.AIMED_STRIKE:
            worth += by_area[attack.area] if attack.area else max(by_area.values())
        else:
            worth += unaimed
    return worth


def miss_chance(view: Situation, attack: Attack) -> float:
    ours, theirs = pool_sizes(view, attack)
    return 1 - float(hit_chance(ours, theirs, attack.wins_ties))


@functools.lru_cache(maxsize=1 << 12)
def _harms(
    ours: int, theirs: int, wins_ties: bool, damage: int, body: _Body
) -> tuple[dict[Area, float], float]:
    """The worth of a blow at each area, and of one whose area is rolled."""
    target, wounds, locations = body
    by_area = {
        area: _harm(ours, theirs, wins_ties, damage, spot)
        for area, spot in _spots(target, wounds).items()
    }
    return by_area, sum(
        [share * by_area[area] for share, area in zip(_SHARES, locations, strict=True)]
    )


@functools.lru_cache(maxsize=256)
def _spots(target: Profile, wounds: tuple[tuple[Area, int], ...]) -> dict[Area, _Spot]:
    return {
        area: _Spot(target.wounded_on(area), taken, target.beaten_by(area), area in VITAL)
        for area, taken in wounds
    }


@functools.lru_cache(maxsize=1 << 16)
def _harm(ours: int, theirs: int, wins_ties: bool, damage: int, spot: _Spot) -> float:
    margins = hit_margins(ours, theirs, wins_ties).items()
    return sum([float(chance) * _damage(damage + net, spot) for net, chance in margins])


@functools.cache
def _damage(dice: int, spot: _Spot) -> float:
    def worth(wounds: int) -> float:
        if spot.wounds + wounds >= spot.beaten_by:
            return 1.0
        return wounds * (_WOUND + _HEADWAY / spot.beaten_by / (1 if spot.vital else 2))

    odds = success_odds(dice, spot.threshold)
    return sum(float(chance) * worth(wounds) for wounds, chance in enumerate(odds))
