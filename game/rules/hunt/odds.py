"""The exact chances of a track, by counting the faces of its die."""

import functools
import itertools
from fractions import Fraction
from typing import NamedTuple

from game.rules.hunt.track import (
    ATTACK_DIE,
    LUCK_DIE,
    AttackTrack,
    DefenceTrack,
    Result,
    is_lucky,
    percentage,
)


class AttackOdds(NamedTuple):
    hit: Fraction
    """With or without a stagger."""
    stagger: Fraction


class DefenceOdds(NamedTuple):
    evade: Fraction
    stagger: Fraction
    """Whether he evades or not."""
    both: Fraction


@functools.cache
def attack_odds(track: AttackTrack) -> AttackOdds:
    results = [track.result(face) for face in range(1, ATTACK_DIE + 1)]
    hits, staggers = ATTACK_DIE - results.count(Result.MISS), results.count(Result.STAGGER)
    return AttackOdds(Fraction(hits, ATTACK_DIE), Fraction(staggers, ATTACK_DIE))


@functools.cache
def defence_odds(track: DefenceTrack) -> DefenceOdds:
    faces = range(1, track.sides + 1)
    safe, shaken = set(filter(track.evades, faces)), set(filter(track.staggers, faces))
    return DefenceOdds(*(Fraction(len(some), len(faces)) for some in (safe, shaken, safe & shaken)))


@functools.cache
def luck_odds(luck: int) -> Fraction:
    """The chance to pass a luck test."""
    rolls = [percentage(*faces) for faces in itertools.product(range(1, LUCK_DIE + 1), repeat=2)]
    return Fraction(sum(is_lucky(roll, luck) for roll in rolls), len(rolls))
