"""What a champion's stamina can save him from, worked out exactly and remembered."""

import functools
import statistics
from typing import Final, NamedTuple

from game.rules.hunt.figures import Champion
from game.rules.hunt.foes import Blow, Stance
from game.rules.hunt.odds import defence_odds, luck_odds
from game.rules.hunt.track import DefenceTrack, damage_through, poise_after_hit

Volley = tuple[tuple[int, int], ...]
"""The sides and the damage of each die that one beast has yet to throw at him."""
Peril = tuple[Volley, ...]
"""Beast by beast."""

DEATH: Final = 8.0
"""What falling costs besides his health."""
SAFE: Final = 21
"""With this much health or more he is taken to outlast the round."""


class Guard(NamedTuple):
    luck: float
    protection: int
    blocking: int


_USUAL_GUARD: Final = Guard(luck=0.1, protection=0, blocking=2)


def guard_of(champion: Champion) -> Guard:
    luck = float(luck_odds(champion.kit.luck))
    return Guard(luck, champion.protection(blocking=False), champion.protection(blocking=True))


def frailty(champion: Champion) -> int:
    return min(champion.health, SAFE)


@functools.lru_cache(maxsize=1024)
def volley_of(blows: tuple[Blow, ...]) -> Volley:
    return tuple((sides, blow.damage) for blow in blows for sides in blow.dice)


@functools.lru_cache(maxsize=1024)
def altered(volley: Volley, more: int) -> Volley:
    return tuple((sides, max(1, damage + more)) for sides, damage in volley)


@functools.lru_cache(maxsize=1024)
def weight_of(blows: tuple[Blow, ...]) -> float:
    """Roughly how much harm some attacks do. A large die is harder to evade."""
    return sum(damage * (0.6 + min(sides, 12) / 20) for sides, damage in volley_of(blows))


@functools.lru_cache(maxsize=1024)
def bite_of(blows: tuple[Blow, ...], alone: bool) -> float:
    """What they do to a usual champion. Against a lone beast he can keep more stamina back."""
    reserves = (0, 6, 6, 7) if alone else (0, 0, 5)
    peril = (volley_of(blows),)
    return statistics.fmean(harm(_USUAL_GUARD, peril, SAFE, 7, kept) for kept in reserves)


@functools.lru_cache(maxsize=256)
def menace_of(stance: Stance) -> float:
    return max(weight_of(intent.blows) for intent in stance.intents)


@functools.lru_cache(maxsize=1 << 14)
def harm_curve(guard: Guard, peril: Peril, health: int, poise: int, most: int) -> tuple[float, ...]:
    """The harm to expect after spending 0, 1, 2... of `most` stamina on something else."""
    return tuple(harm(guard, peril, health, poise, left) for left in range(most, -1, -1))


@functools.lru_cache(maxsize=1 << 16)
def harm(guard: Guard, peril: Peril, health: int, poise: int, stamina: int) -> float:
    """The damage to expect from the best defence. A poise of 0 stands for being staggered."""
    if not peril:
        return 0.0
    if poise:
        unlucky, _ = best_defence(guard, peril, health, poise, stamina)
    else:
        unlucky = _when_hit(guard, peril, guard.protection, health, 0, 0)
    spared = harm(guard, _after_die(peril), health, poise, stamina)
    return guard.luck * spared + (1 - guard.luck) * unlucky


def best_defence(
    guard: Guard, peril: Peril, health: int, poise: int, stamina: int
) -> tuple[float, int]:
    """The harm to expect, and the stamina to spend on the first die: none to block.

    An evasion is taken to carry him out of that beast's reach.
    """
    sides, shaken, later = peril[0][0][0], poise_after_hit(poise), peril[1:]
    best = float("inf"), 0
    for spent in range(min(sides, stamina) + 1):
        left, protection = stamina - spent, guard.protection if spent else guard.blocking
        hit_steady, hit_reeling, safe_steady, safe_reeling = _faces(sides, poise, spent)
        total = 0.0
        if hit_steady:
            total += hit_steady * _when_hit(guard, peril, protection, health, shaken, left)
        if hit_reeling:
            total += hit_reeling * _when_hit(guard, peril, protection, health, 0, 0)
        if later and spent:
            total += safe_steady * harm(guard, later, health, poise, left)
            total += safe_reeling * harm(guard, later, health, 0, 0)
        best = (total / sides, spent) if total / sides < best[0] else best
    return best


@functools.cache
def _faces(sides: int, poise: int, stamina: int) -> tuple[int, int, int, int]:
    """How many faces hit, hit and stagger, are safe, and are safe but stagger."""
    odds = defence_odds(DefenceTrack(sides, poise, stamina))
    safe, staggering, both = (int(chance * sides) for chance in odds)
    return sides - safe - staggering + both, staggering - both, safe - both, both


def _when_hit(
    guard: Guard, peril: Peril, protection: int, health: int, poise: int, stamina: int
) -> float:
    damage = damage_through(peril[0][0][1], protection)
    if health < SAFE and damage >= health:
        return health + DEATH
    left = health if health == SAFE else health - damage
    return damage + harm(guard, _after_die(peril), left, poise, stamina)


def _after_die(peril: Peril) -> Peril:
    rest = peril[0][1:]
    return (rest, *peril[1:]) if rest else peril[1:]
