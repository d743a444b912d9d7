"""How soon a gladiator will reach a goal of so many blows or arts."""

import functools
from collections.abc import Sequence
from typing import Final

from game.ai.duel import spreads
from game.ai.duel.offence import Offence
from game.rules.duel.catalogue import Art
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.situation import Pool, Situation

_DONE: Final = 0.999
_SPARING: Final = 0.5
"""One who strikes as soon as a blow would count stuns only this share as often."""


def tallied_by(
    bout: Situation, seat: int, offence: Offence, held: Sequence[Pool], horizon: int
) -> Sequence[float]:
    """The chance after 0, 1, 2... rounds. `held` has the pools that he could attack with next."""
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    assert own.goal is not None
    usual = [offence.pool(key) for key in {*own.profile.in_hand, offence.mainstay}]
    usual = [pool._replace(dice=pool.dice + min(2, own.luck // 2)) for pool in usual]
    first = max(_counts(own, pool, bout.arts.get(pool.weapon.letter), rival.under) for pool in held)
    later = max(_counts(own, pool, bout.arts.get(pool.weapon.letter), None) for pool in usual)
    again = 0.0
    if least := own.counting_blow:
        stuns = 1 if least >= bout.numbers.stun_at else _SPARING * offence.usual.free_turn
        unblocked = max(spreads.reaches(pool._replace(block_dice=0), least) for pool in usual)
        again = min(stuns, offence.unfocused) * unblocked
    elif (art := bout.arts.get(offence.pool(offence.in_hand).weapon.letter)) and art.sets_up:
        later /= 1 + later  # it lasts through his next attack, which can buy no other
    return _by_round(
        first, later * (1 - offence.fetching), again, own.goal.count - own.tally, horizon
    )


def _counts(own: Gladiator, pool: Pool, art: Art | None, suffered: Art | None) -> float:
    if own.counting_blow:
        return spreads.reaches(pool, own.counting_blow)
    return (
        spreads.any_six(pool.dice + pool.may_dare)
        if art and not (suffered and suffered.sets_up)
        else 0.0
    )


@functools.lru_cache(maxsize=4096)
def _by_round(first: float, later: float, again: float, needed: int, horizon: int) -> list[float]:
    """`again` is the chance that an attack which counts is followed by a free one that does."""
    short_by, done_by, chance = [0.0] * needed + [1.0], [0.0], first
    while done_by[-1] < _DONE and len(done_by) <= horizon:
        for left in range(1, needed + 1):
            counted = short_by[left] * chance
            short_by[left] -= counted
            short_by[left - 1] += counted * (1 - again)
            short_by[max(0, left - 2)] += counted * again
        done_by.append(short_by[0])
        chance = later
    return done_by
