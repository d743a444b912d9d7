"""What an attack is expected to do to its target, by the exact odds."""

import functools
from collections.abc import Iterable
from fractions import Fraction
from typing import Final, NamedTuple

from game.rules.dice import success_odds, sum_odds
from game.rules.sands.attack import Attack, hits
from game.rules.sands.body import SUCCESS, Area, successes
from game.rules.sands.gladiator import Profile
from game.rules.sands.odds import hit_margins
from game.rules.sands.pools import can_wound, damage_pool, pool_sizes
from game.rules.sands.situation import Situation

WOUNDS: Final = 0.3
"""About what an area's fill of wounds takes from his chances in a level bout."""

_Target = tuple[Profile, tuple[tuple[Area, int], ...], tuple[Area, ...]]
"""Who is hit, his wounds, and the area for each total of two dice."""


class Injury(NamedTuple):
    finish: float = 0
    """The chance that it ends the bout."""
    wounds: float = 0
    """Short of that: the wounds, as a share of those that would beat him there."""

    def gain(self, chance: float) -> float:
        """About what it adds to the attacker's `chance` of winning."""
        return (1 - chance) * (self.finish + 4 * chance * WOUNDS * self.wounds)


def expected(bout: Situation, attack: Attack) -> Injury:
    """As its pools stand or, once they are rolled, as its dice lie."""
    if not can_wound(bout.gladiators[attack.seat], attack.deed):
        return Injury()
    damage, target = damage_pool(bout, attack, 0).size, _target(bout, attack)
    if attack.attack_faces:
        return _of_hit(damage + attack.net_successes, target) if attack.hit else Injury()
    ours, theirs = pool_sizes(bout, attack)
    return _of_pools(ours, theirs, attack.wins_ties, damage, target)


def after_reroll(bout: Situation, attack: Attack, seat: int) -> Injury:
    if not can_wound(bout.gladiators[attack.seat], attack.deed):
        return Injury()
    damage, target = damage_pool(bout, attack, 0).size, _target(bout, attack)
    standing, outcomes = successes(attack.faces_of(1 - seat)), []
    for fresh, chance in enumerate(success_odds(len(attack.faces_of(seat)), SUCCESS)):
        ours, theirs = (fresh, standing) if seat == attack.seat else (standing, fresh)
        if hits(ours, theirs, attack.wins_ties):
            outcomes.append((chance, _of_hit(damage + ours - theirs, target)))
    return _mean(outcomes)


def _target(bout: Situation, attack: Attack) -> _Target:
    target, locations = bout.gladiators[attack.target], bout.numbers.locations
    areas = (attack.area,) * len(locations) if attack.area else locations
    return target.profile, tuple(target.wounds.items()), areas


@functools.lru_cache(maxsize=1 << 12)
def _of_pools(ours: int, theirs: int, wins_ties: bool, damage: int, target: _Target) -> Injury:
    margins = hit_margins(ours, theirs, wins_ties).items()
    return _mean((chance, _of_hit(damage + net, target)) for net, chance in margins)


@functools.lru_cache(maxsize=1 << 12)
def _of_hit(dice: int, target: _Target) -> Injury:
    profile, wounds, areas = target
    by_area = {
        area: _of_damage(dice, profile.wounded_on(area), taken, profile.beaten_by(area))
        for area, taken in wounds
    }
    return _mean((sum_odds(2)[total], by_area[area]) for total, area in enumerate(areas, 2))


@functools.cache
def _of_damage(dice: int, threshold: int, taken: int, beaten_by: int) -> Injury:
    return _mean(
        (chance, Injury(finish=1) if taken + wounds >= beaten_by else Injury(0, wounds / beaten_by))
        for wounds, chance in enumerate(success_odds(dice, threshold))
    )


def _mean(outcomes: Iterable[tuple[Fraction, Injury]]) -> Injury:
    finish = wounds = 0.0
    for odds, injury in outcomes:
        chance = float(odds)
        finish, wounds = finish + chance * injury.finish, wounds + chance * injury.wounds
    return Injury(finish, wounds)
