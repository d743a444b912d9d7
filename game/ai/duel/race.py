"""A bout as a race of blows: a first estimate of who wins, which the judge's network corrects."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.ai.duel import spreads
from game.ai.duel.offence import Offence
from game.ai.duel.tallies import tallied_by
from game.rules.duel import missiles, odds
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.situation import FLOOR, Pool, Situation

_HORIZON: Final = 60
_DONE: Final = 0.999
_NORMAL: Final = 0.85
"""tanh of this times a standard score is near enough the normal distribution."""
_LUCK_DIE_LOST: Final = float(odds.LUCK_DIE_LOST)
_HEAL_DIE_KEPT: Final = float(1 - odds.HEAL_DIE_LOST)
_SECOND_WAY: Final = 0.3
"""The same good throws serve both ways to win, so the less likely one adds only this share."""


class Supplies(NamedTuple):
    """What he has beyond his usual round, each in points of damage."""

    luck: float
    missiles: float
    next_attack: float
    """What stuns and arts add to it."""
    on_sand: float
    """What he would gain by holding all the weapons that lie there."""


class Plan(NamedTuple):
    dealt_by: Sequence[float]
    """The damage that he expects to have dealt after 0, 1, 2... rounds."""
    supplies: Supplies
    pools: Sequence[Pool]
    """For his next attack, the best first, with all the luck that he may add."""
    free_turn: float


class Runner(NamedTuple):
    offence: Offence
    plan: Plan
    done_by: Sequence[float]
    """The chance that he has won after 0, 1, 2... rounds, if nothing stops him."""
    rounds: float
    """How many he expects to need."""
    healing: float
    """What his rival has yet to gain by healing."""
    by_goal: float
    """From 0 to 1: how far it is his goal, and not his rival's fall, that he is heading for."""


class Finish(NamedTuple):
    """For the one who is about to act."""

    chance: float
    at_limit: float
    """The chance that the turns run out."""
    on_points: float
    """His chance if they do."""


class Race:
    """It serves for every position of one bout, and remembers what it has worked out."""

    def __init__(self, bout: Situation) -> None:
        self.offences = first, second = Offence(bout, 0), Offence(bout, 1)
        self.art_gains = first.art_gains(second), second.art_gains(first)
        self._plans: dict[object, Plan] = {}
        self._runners: dict[object, Runner] = {}

    def runner(self, bout: Situation, seat: int) -> Runner:
        own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
        means = seat, own.luck, own.under, rival.under, rival.stun, bout.holders
        key = means, rival.health, rival.heal_dice, own.tally
        if not (runner := self._runners.get(key)):
            if not (plan := self._plans.get(means)):
                plan = self._plans[means] = self._plan(bout, seat)
            runner = self._runners[key] = _runner(bout, seat, self.offences[seat], plan)
        return runner

    def _plan(self, bout: Situation, seat: int) -> Plan:
        offence, own, rival = self.offences[seat], bout.gladiators[seat], bout.gladiators[1 - seat]

        def edges(holder: int) -> list[float]:
            rounds = (offence.rounds.get(bout.missiles[n].weapon) for n in bout.pieces(holder))
            return sorted([max(0, each.mean - offence.pace) for each in rounds if each])[::-1]

        held = missiles.armed_with(bout, seat)
        pools = [bout.pool(seat, key) for key in held]
        now = {pool: offence.round(pool, stunned=rival.stunned) for pool in pools}
        pools.sort(key=now.__getitem__, reverse=True)
        usual = max(offence.rounds[key].mean for key in (*held, offence.in_hand))
        luck, thrown = _luck_throws(own.luck, bout.numbers.most_luck), edges(seat)
        lucky = [offence.luck_gain * dice for dice in luck]
        extras = list(map(sum, itertools.zip_longest(lucky, thrown, [0.0], fillvalue=0.0)))
        extras[0] += (next_attack := now[pools[0]].mean - usual)
        pace = offence.pace * (1 + self.art_gains[seat][0]) * (1 - self.art_gains[1 - seat][1])
        gains = [pace + extra for extra in extras] + [pace] * _HORIZON
        return Plan(
            [0.0, *itertools.accumulate(gains[:_HORIZON])],
            Supplies(sum(lucky), sum(thrown), next_attack, sum(edges(FLOOR))),
            [pool._replace(dice=pool.dice + bout.luck_allowed(seat)) for pool in pools],
            now[pools[0]].free_turn,
        )


@functools.cache
def _luck_throws(dice: float, most: int) -> tuple[float, ...]:
    """How many luck dice he expects to add to each attack, if he never holds back."""
    throws = []
    while dice > 0.1 and most:
        throws.append(min(most, dice))
        dice -= throws[-1] * _LUCK_DIE_LOST
    return tuple(throws)


def _felled_by(offence: Offence, plan: Plan, rival: Gladiator, healing: float) -> list[float]:
    """The next attack is reckoned exactly, and later ones by their mean and variance."""
    target, variance = rival.health + healing - 0.5, offence.variance
    done = spreads.reaches(plan.pools[0], rival.health)
    if rival.stunned:
        done = max(done, offence.signature.at_least(rival.health))
    else:
        left = rival.health - plan.dealt_by[1]
        done += (1 - done) * plan.free_turn * _above(offence.usual.mean - left, variance)
    done_by = [0.0, done]
    for number, dealt in enumerate(plan.dealt_by[2:], 2):
        if done > _DONE:
            break
        done = max(done, _above(dealt - target, variance * number))
        done_by.append(done)
    return done_by


def _runner(bout: Situation, seat: int, offence: Offence, plan: Plan) -> Runner:
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    healing = _healing_to_come(rival, offence.pace)
    done_by = _felled_by(offence, plan, rival, healing)
    rounds = by_falling = len(done_by) - sum(done_by)
    if own.goal and not own.must_survive:
        tallied = tallied_by(bout, seat, offence, plan.pools, _HORIZON)
        ways = itertools.zip_longest(done_by, tallied, fillvalue=1.0)
        done_by = [max(pair) + _SECOND_WAY * min(pair) * (1 - max(pair)) for pair in ways]
        rounds = len(done_by) - sum(done_by)
    return Runner(offence, plan, done_by, rounds, healing, 1 - rounds / by_falling)


def _above(margin: float, variance: float) -> float:
    """The chance that something with that mean and variance is positive."""
    return (1 + math.tanh(_NORMAL * margin / math.sqrt(variance))) / 2


def _healing_to_come(victim: Gladiator, pace: float) -> float:
    """What his Heal rolls will gain on the attacks that they cost, if he lives to make them."""
    dice, gain = float(victim.heal_dice), 0.0
    cost = pace / 3 if victim.must_survive else pace
    while dice > cost:
        gain += dice - cost
        dice *= _HEAL_DIE_KEPT
    return gain * min(1.0, victim.health / (3 * pace))


def finish(bout: Situation, mover: Runner, other: Runner) -> Finish:
    """A stun puts a turn into a round, so fewer rounds are left than turns."""
    stretch = 1 + mover.offence.usual.free_turn + other.offence.usual.free_turn
    later = min(_HORIZON - 1, (bout.turn_limit - bout.turn) / stretch)
    rounds = 1 + later, later + (bout.active == bout.first)
    own, rival = _until(mover.done_by, rounds[0]), _until(other.done_by, rounds[1])
    standing = itertools.chain(rival, itertools.repeat(rival[-1]))
    steps = zip(own, own[1:], standing, strict=False)
    won = sum([(after - before) * (1 - lost) for before, after, lost in steps])
    at_limit = (1 - own[-1]) * (1 - rival[-1])
    on_points = _on_points(bout, (mover, other), rounds) if at_limit > 1 - _DONE else 0.5
    return Finish(won + at_limit * on_points, at_limit, on_points)


def _until(values: Sequence[float], rounds: float) -> Sequence[float]:
    """As far as a number of rounds that need not be whole."""
    whole = int(rounds)
    if whole + 1 >= len(values):
        return values
    last = values[whole] + (rounds - whole) * (values[whole + 1] - values[whole])
    return [*values[: whole + 1], last]


def _on_points(bout: Situation, runners: Sequence[Runner], rounds: Sequence[float]) -> float:
    own, rival = bout.gladiators[bout.active], bout.gladiators[1 - bout.active]
    if own.must_survive != rival.must_survive:
        return float(own.must_survive)
    shares, variance = [], 0.0
    for runner, whole, victim in zip(runners, rounds, (rival, own), strict=True):
        # His last blow has no turn left for the free attack.
        number = max(0.0, whole - runner.offence.usual.free_turn / 2)
        dealt, full = _until(runner.plan.dealt_by, number)[-1], victim.profile.health
        shares.append((victim.health - dealt) / full)
        variance += runner.offence.variance * number / full**2
    return _above(shares[1] - shares[0], variance)
