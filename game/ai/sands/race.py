"""A rough reckoning of the turns still to come, from which the network's judgement starts."""

import functools
import math
from typing import Final, NamedTuple

from game.ai.sands.form import Blows
from game.rules.sands.gladiator import Profile
from game.rules.sands.odds import at_least
from game.rules.sands.situation import Situation
from game.rules.sands.terms import Goal

_BLOWS_A_DIE: Final = 0.4
"""A third of the Arena Dice strike, and presses and Laurels add a little."""
_EFFORT: Final = 0.25
"""The fatigue that a turn's own actions add, on average."""
_A_FATIGUE: Final = 0.65
"""The part of a turn by which one fatigue brings weariness nearer."""
_TIE_BREAK: Final = 0.3
"""Having fewer wounds, as a part of a point."""
_MOST_AT_STAKE: Final = 2.0
_SURE: Final = 0.01
"""No reckoning is nearer than this to a certainty."""
_PACE: Final = {Goal.FAVOUR: 1.2, Goal.MARK: 0.7, Goal.SURVIVAL: 1.0}
"""The points that a leader gains in a turn."""
_SWING: Final = {Goal.FAVOUR: 0.8, Goal.MARK: 0.4, Goal.SURVIVAL: 0.0}
"""How much a turn unsettles a lead."""


class _Runner(NamedTuple):
    """One gladiator in the race."""

    rate: float
    """What a turn of his blows is worth."""
    rate_once_weary: float
    """The same, once his rival is weary."""
    weary_in: float
    spent_in: float
    """Both in turns, from the end of this one."""

    def tired(self) -> "_Runner":
        """By one more fatigue."""
        weary_in, spent_in = (max(0, turns - _A_FATIGUE) for turns in self[2:])
        return self._replace(weary_in=weary_in, spent_in=spent_in)


class Race(NamedTuple):
    """For the holder of the advantage, in log-odds, leaving aside the dice of this turn."""

    lead: float
    stake: float
    """What one point towards the goal is worth."""
    toll: float
    """What one fatigue costs him."""
    rivals_toll: float


def race(bout: Situation, blows: Blows, rivals_blows: Blows, *, closed: bool) -> Race:
    """If the turn is `closed`, its fatigue and its mark have been counted already."""
    seat, goal = bout.advantage, bout.goal
    points, rivals_points = _points(bout, seat, closed), _points(bout, 1 - seat, closed)
    stopped_in: float = bout.last_turn - bout.turn
    if bout.terms and bout.terms.target:
        to_go = max(0, bout.terms.target - max(points, rivals_points))
        stopped_in = min(stopped_in, to_go / _PACE[goal])
    lead = points - rivals_points
    if bout.terms and not lead and (leader := bout.leader) is not None:
        lead = _TIE_BREAK if leader == seat else -_TIE_BREAK
    doubt = math.sqrt(0.02 + _SWING[goal] * (stopped_in + 0.5 * (not closed)))
    own, rival = _runner(bout, seat, blows, closed), _runner(bout, 1 - seat, rivals_blows, closed)
    return _race(own, rival, stopped_in, lead, doubt)


@functools.lru_cache(maxsize=1 << 12)
def _race(own: _Runner, rival: _Runner, stopped_in: float, lead: float, doubt: float) -> Race:
    def reckoned(outright: float, on_points: float, more: int = 0) -> float:
        return log_odds(outright + on_points * logistic((lead + more) / doubt))

    ends = _ends(own, rival, stopped_in)
    now = reckoned(*ends)
    return Race(
        now,
        stake=min(_MOST_AT_STAKE, (reckoned(*ends, 1) - reckoned(*ends, -1)) / 2),
        toll=now - reckoned(*_ends(own.tired(), rival, stopped_in)),
        rivals_toll=reckoned(*_ends(own, rival.tired(), stopped_in)) - now,
    )


def _ends(own: _Runner, rival: _Runner, stopped_in: float) -> tuple[float, float]:
    """The chance that he wins by blows or by outlasting, and that the bout goes to points."""
    spent_in = min(own.spent_in, rival.spent_in)
    felled, standing, since, turns = 0.0, 1.0, 0.0, min(stopped_in, spent_in)
    for until in sorted([min(turns, own.weary_in), min(turns, rival.weary_in), turns]):
        if until > since:
            rate = own.rate_once_weary if since >= rival.weary_in else own.rate
            rivals_rate = rival.rate_once_weary if since >= own.weary_in else rival.rate
            first, neither = contested(rate * (until - since), rivals_rate * (until - since))
            felled, standing, since = felled + standing * first, standing * neither, until
    collapse = logistic(2 * (stopped_in - spent_in) + 1)
    outlasts = logistic((own.spent_in - rival.spent_in) / math.sqrt(0.1 + 0.1 * spent_in))
    return felled + standing * collapse * outlasts, standing * (1 - collapse)


def contested(rate: float, rivals_rate: float) -> tuple[float, float]:
    """The chance of felling him first, and that neither falls, if each expects to so often."""
    both = rate + rivals_rate
    standing = math.exp(-both)
    return (1 - standing) * rate / both if both else 0, standing


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def log_odds(chance: float) -> float:
    return math.log((chance + _SURE) / (1 - chance + _SURE))


def _points(bout: Situation, seat: int, closed: bool) -> float:
    """Standing on the mark is worth a part of the next point."""
    if bout.terms is None:
        return bout.gladiators[seat].favour
    on_the_mark = bout.gladiators[seat].at == bout.mark
    return bout.points(seat) + on_the_mark * (0.2 if closed else 0.6)


def _runner(bout: Situation, seat: int, blows: Blows, closed: bool) -> _Runner:
    own = bout.gladiators[seat]
    due = 0 if closed else 1 + (own.hourglasses == 1) + bout.goad_due(seat) / 2
    turned = own.hourglasses == (1 if closed else 2)
    return _running(own.profile, blows, own.fatigue + due + turned / 4, own.bleeding)


@functools.lru_cache(maxsize=1 << 12)
def _running(profile: Profile, blows: Blows, fatigue: float, bleeding: int) -> _Runner:
    bled = 1 - float(at_least(bleeding, profile.bleeding_dice))
    hourglasses, strikes = profile.offhand.hourglasses, _BLOWS_A_DIE * profile.arena_dice(2)
    toil = 1 + _EFFORT + bled + (1 / hourglasses if hourglasses else 0)
    weary_in, spent_in = (
        max(0, (limit - fatigue - bled) / toil + 0.3)
        for limit in (profile.weary_at, profile.collapse_at)
    )
    return _Runner(strikes * blows.later, strikes * blows.once_weary, weary_in, spent_in)
