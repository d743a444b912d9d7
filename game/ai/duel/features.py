"""What the judge's network is told of a bout in which someone is about to choose his action."""

import math
from operator import sub
from typing import Final

from game.ai.duel.race import Race, Runner, finish
from game.ai.network import Description, Features
from game.rules.duel.situation import Situation

_SUREST: Final = 1e-4


class Describer:
    """For any position of one bout."""

    def __init__(self, bout: Situation) -> None:
        self._race = Race(bout)
        first, second = (_habitual(self._race, bout, seat) for seat in (0, 1))
        self._habitual = first + second, second + first

    def __call__(self, bout: Situation) -> Description:
        """For the one who acts. Nothing is in points, so it holds for any weapons and health."""
        seat, race = bout.active, self._race
        mover, other = race.runner(bout, seat), race.runner(bout, 1 - seat)
        chance, at_limit, on_points = finish(bout, mover, other)
        root = math.sqrt(min(mover.rounds, other.rounds, bout.turn_limit - bout.turn + 1))
        edges = _edges(race, mover, seat, root), _edges(race, other, 1 - seat, root)
        standing = (
            2 * chance - 1,
            math.log((chance + _SUREST) / (1 - chance + _SUREST)) / 2,
            (mover.rounds - other.rounds) / (mover.rounds + other.rounds) * 2,
            at_limit,
            at_limit * (2 * on_points - 1),
            1 / root,
            *map(sub, *edges),
        )
        progress = _progress(bout, mover, seat), _progress(bout, other, 1 - seat)
        return standing, *progress, self._habitual[seat]


def by_the_race(description: Description) -> float:
    """The chance, as it is before the network corrects it."""
    return (description[0][0] + 1) / 2


def _edges(race: Race, runner: Runner, seat: int, root: float) -> Features:
    """What the race only guesses at, each as it would move the odds: a stock counts for less in a
    long bout, and a better pace for more."""
    offence, (luck, missiles, next_attack, on_sand) = runner.offence, runner.plan.supplies
    stock, (sets_up, hinders) = 1 / (offence.usual.mean * root), race.art_gains[seat]
    usable = min(luck, 3 * offence.luck_gain * root * root)
    return (
        min(3, usable * stock),
        min(3, (luck - usable) * stock / 3),
        min(3, missiles * stock),
        min(3, max(0, next_attack) * stock),
        min(0, next_attack) * stock,
        min(3, on_sand * stock / 2),
        min(3, runner.healing * stock),
        sets_up * root,
        hinders * root,
        offence.usual.free_turn * root,
        offence.fetching * root / 2,
        runner.by_goal * root,
    )


def _progress(bout: Situation, runner: Runner, seat: int) -> Features:
    own, rival, done_by = bout.gladiators[seat], bout.gladiators[1 - seat], runner.done_by
    return (
        done_by[1],
        done_by[min(2, len(done_by) - 1)],
        1 / runner.rounds,
        runner.by_goal,
        bout.luck_allowed(seat) / 3,
        min(own.luck, 10) / 6,
        min(2, min(rival.heal_dice, rival.wounds) / runner.offence.usual.mean / 2),
        min(2, rival.heal_dice / runner.offence.usual.mean / 2),
        float(rival.stunned),
        float(own.under is not None),
    )


def _habitual(race: Race, bout: Situation, seat: int) -> Features:
    own, offence = bout.gladiators[seat], race.offences[seat]
    mean = offence.usual.mean
    return (
        min(2, math.sqrt(offence.variance) / offence.pace - 1),
        min(2, mean / bout.numbers.stun_at / 2),
        min(2, 3 * offence.luck_gain / mean),
        min(2, offence.signature.mean / mean / 2),
        offence.unfocused,
        offence.fetching,
        2 * sum(race.art_gains[seat]),
        min(2, own.profile.block_dice / 6),
        float(own.must_survive),
        float(own.counting_blow is not None),
        float(own.goal is not None),
        float(bout.dare),
    )
