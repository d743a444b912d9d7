"""What blows, conditions and fatigue are worth, where winning the bout outright is 1."""

import functools
from collections import Counter
from typing import Final, NamedTuple

from game.rules.dice import success_odds, sum_odds
from game.rules.sands.attack import Attack
from game.rules.sands.body import VITAL, Area
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.odds import hit_chance, hit_margins
from game.rules.sands.pools import attack_pool, can_wound, damage_pool, defence_pool
from game.rules.sands.situation import Situation
from game.rules.sands.symbols import Symbol

FATIGUE: Final = 0.04
FAVOUR: Final = 0.004
_HAMPERING: Final = {Deed.CAST_NET: 0.2, Deed.SHIELD_CHARGE: 0.1}
"""Entangling or felling a rival, before counting the blows that it invites."""
_OPENING: Final = 0.04
"""Each blow that a hampered gladiator must then face."""
_WOUND: Final = 0.06
"""Any wound, for the bleeding and stumbling that come of it."""
_HEADWAY: Final = 0.5
"""Wounds that bring an area all but to the point of beating him."""


class _Spot(NamedTuple):
    """An area as a target."""

    share: float
    threshold: int
    wounds: int
    beaten_by: int
    vital: bool


def attacks_left(gladiator: Gladiator) -> int:
    return gladiator.dice.count(Symbol.SWORDS) + gladiator.dice.count(Symbol.SWORDS_AND_LAUREL)


def blow(view: Situation, attack: Attack, more_dice: int = 0) -> float:
    """What `attack` is worth to its maker, on average."""
    attacker, target = view.gladiators[attack.seat], view.gladiators[attack.target]
    ours, theirs = attack_pool(view, attack).size + more_dice, defence_pool(view, attack).size
    worth = 0.0
    if attack.deed is Deed.CAST_NET or (attack.deed is Deed.SHIELD_CHARGE and not target.prone):
        hampering = _HAMPERING[attack.deed] + _OPENING * attacks_left(attacker)
        worth += float(hit_chance(ours, theirs, False)) * hampering
    if can_wound(attacker, attack.deed):
        damage = damage_pool(view, attack, 0).size
        aims: list[tuple[_Spot, ...]]
        if attack.deed is Deed.AIMED_STRIKE:
            areas = [attack.area] if attack.area else Area
            aims = [(_spot(target, area, 1.0),) for area in areas]
        else:
            aims = [tuple([_spot(target, *each) for each in _shares(view.numbers.locations)])]
        worth += max([_harm(ours, theirs, attack.wins_ties, damage, spots) for spots in aims])
    return worth


def miss_chance(view: Situation, attack: Attack) -> float:
    ours, theirs = attack_pool(view, attack).size, defence_pool(view, attack).size
    return 1 - float(hit_chance(ours, theirs, attack.wins_ties))


def _spot(target: Gladiator, area: Area, share: float) -> _Spot:
    profile = target.profile
    return _Spot(
        share, profile.wounded_on(area), target.wounds[area], profile.beaten_by(area), area in VITAL
    )


@functools.cache
def _shares(locations: tuple[Area, ...]) -> tuple[tuple[Area, float], ...]:
    ways: Counter[Area] = Counter()
    for total, chance in sum_odds(2).items():
        ways[locations[total - 2]] += int(chance * 36)
    return tuple((area, count / 36) for area, count in ways.items())


@functools.lru_cache(maxsize=1 << 14)
def _harm(ours: int, theirs: int, wins_ties: bool, damage: int, spots: tuple[_Spot, ...]) -> float:
    return sum([_harm_at(ours, theirs, wins_ties, damage, spot) for spot in spots])


@functools.lru_cache(maxsize=1 << 16)
def _harm_at(ours: int, theirs: int, wins_ties: bool, damage: int, spot: _Spot) -> float:
    margins = hit_margins(ours, theirs, wins_ties).items()
    return spot.share * sum(
        [float(chance) * _damage(damage + net, spot) for net, chance in margins]
    )


@functools.cache
def _damage(dice: int, spot: _Spot) -> float:
    def worth(wounds: int) -> float:
        if spot.wounds + wounds >= spot.beaten_by:
            return 1.0
        return wounds * (_WOUND + _HEADWAY / spot.beaten_by / (1 if spot.vital else 2))

    odds = success_odds(dice, spot.threshold)
    return sum(float(chance) * worth(wounds) for wounds, chance in enumerate(odds))
