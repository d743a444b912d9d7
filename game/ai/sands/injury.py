"""What an attack is expected to do to its target, by the exact odds."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

from game.rules.dice import success_odds, sum_odds
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area, successes
from game.rules.sands.gladiator import Profile
from game.rules.sands.odds import hit_margins
from game.rules.sands.pools import can_wound, damage_pool, pool_sizes
from game.rules.sands.situation import Situation

WOUNDS: Final = 0.3
"""About what an area's fill of wounds takes from his chances in a level bout."""

RESPITE: Final = 1.0
"""Having to stay up by being Stubborn counts as this many areas filled."""

_Throw = tuple[int, int]
"""One side of an attack: the dice that are still to be rolled, and the successes that lie there."""


class Injury(NamedTuple):
    hit: float = 0
    finish: float = 0
    """The chance that it ends the bout."""
    wounds: float = 0
    """Short of that: the wounds, as a share of those that would beat him there."""

    @property
    def worth(self) -> float:
        return self.finish + WOUNDS * self.wounds


@dataclass(frozen=True, eq=False)
class _Body:
    """Equal bodies are one object, which a cache knows at a glance."""

    profile: Profile
    wounds: dict[Area, int]
    stubborn: bool
    shares: dict[Area, float]
    """The chance that a blow which is not aimed lands on each area."""


def expected(bout: Situation, attack: Attack, more_dice: int = 0) -> Injury:
    """As its pools stand and, so far as they are rolled, as its dice lie."""
    attacking, defending = pool_sizes(bout, attack)
    ours = _throw(attacking + more_dice, attack.attack_faces)
    theirs = _throw(defending, attack.defence_faces)
    damage, body = damage_pool(bout, attack, 0).size, _body_of(bout, attack.target)
    injury = _of_throws(ours, theirs, attack.wins_ties, damage, body, attack.area)
    return injury if can_wound(bout.gladiators[attack.seat], attack.deed) else Injury(injury.hit)


def softest_area(bout: Situation, seat: int) -> Area:
    """Where a narrow hit would do the most to `seat`."""
    return _softest(bout.gladiators[1 - seat].profile.build.strength + 1, _body_of(bout, seat))


def _throw(dice: int, faces: tuple[int, ...]) -> _Throw:
    return (0, successes(faces)) if faces else (dice, 0)


def _body_of(bout: Situation, seat: int) -> _Body:
    owner = bout.gladiators[seat]
    wounds = tuple(owner.wounds.values())
    return _body(owner.profile, wounds, owner.stubborn > 0, bout.numbers.locations)


@functools.lru_cache(maxsize=1 << 12)
def _body(
    profile: Profile, wounds: tuple[int, ...], stubborn: bool, locations: tuple[Area, ...]
) -> _Body:
    return _Body(profile, dict(zip(Area, wounds, strict=True)), stubborn, _shares(locations))


@functools.cache
def _shares(locations: tuple[Area, ...]) -> dict[Area, float]:
    shares = dict.fromkeys(Area, 0.0)
    for total, area in enumerate(locations, 2):
        shares[area] += float(sum_odds(2)[total])
    return shares


@functools.lru_cache(maxsize=1 << 12)
def _softest(dice: int, body: _Body) -> Area:
    return max(Area, key=lambda area: _of_hit(dice, body, area).worth)


@functools.lru_cache(maxsize=1 << 15)
def _of_throws(
    ours: _Throw, theirs: _Throw, wins_ties: bool, damage: int, body: _Body, area: Area | None
) -> Injury:
    margins = _margins(ours, theirs, wins_ties)
    return _mean([(chance, _of_hit(damage + net, body, area)) for net, chance in margins])


@functools.cache
def _margins(ours: _Throw, theirs: _Throw, wins_ties: bool) -> list[tuple[int, float]]:
    margins = hit_margins(ours[0], theirs[0], wins_ties, (ours[1], theirs[1]))
    return [(net, float(chance)) for net, chance in margins.items()]


@functools.lru_cache(maxsize=1 << 15)
def _of_hit(dice: int, body: _Body, area: Area | None) -> Injury:
    if area is None:
        return _mean([(share, _of_hit(dice, body, each)) for each, share in body.shares.items()])
    threshold, beaten_by = body.profile.wounded_on(area), body.profile.beaten_by(area)
    return _of_damage(dice, threshold, body.wounds[area], beaten_by, body.stubborn)


@functools.cache
def _of_damage(dice: int, threshold: int, taken: int, beaten_by: int, stubborn: bool) -> Injury:
    def injury(wounds: int) -> Injury:
        if taken + wounds < beaten_by:
            return Injury(1, 0, wounds / beaten_by)
        return (
            Injury(1, 0, RESPITE + (beaten_by - 1 - taken) / beaten_by)
            if stubborn
            else Injury(1, 1)
        )

    odds = success_odds(dice, threshold)
    return _mean((float(chance), injury(wounds)) for wounds, chance in enumerate(odds))


def _mean(outcomes: Iterable[tuple[float, Injury]]) -> Injury:
    hit = finish = wounds = 0.0
    for chance, injury in outcomes:
        hit += chance * injury.hit
        finish += chance * injury.finish
        wounds += chance * injury.wounds
    return Injury(hit, finish, wounds)
