"""The rest of an encounter as a race, in which each side deals its usual damage every round."""

import functools
import math
import statistics
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.ai.hunt.defence import SAFE, Guard, guard_of, harm, volley_of
from game.ai.hunt.offence import HEALTHY, Mark, offence
from game.ai.hunt.outlook import ranges
from game.rules.hunt.foes import Aim, Intent, Stance
from game.rules.hunt.kits import Kit
from game.rules.hunt.situation import Situation

_SPENT: Final = 0.7
"""The share of his stamina that a champion is taken to attack with."""
_LAST_BLOW: Final = 0.3
"""The rounds that are lost on each beast, in getting to it and in damage that is to spare."""


class Race(NamedTuple):
    rounds: float
    """Until the champions have won."""
    toll: float
    """The damage that they take by then, as a share of their health."""
    outnumbered_toll: float
    """The part of it that they take while there are more beasts than champions."""
    first_kill: float
    """The rounds until then."""


def race(view: Situation, party: Sequence[float], pack: Sequence[float]) -> Race:
    """From the share that each champion and each beast has left of its present health."""
    standing = [each for each in view.champions if each.health]
    health = sum([each.health * party[each.seat] for each in standing]) + 1
    guards = [(guard_of(each), each.kit.poise) for each in standing]
    foes = []
    for beast in view.beasts:
        if beast.health:
            stance, left = beast.stance, pack[beast.number]
            dealt = sum(
                [
                    _punch(each.kit, stance, view.most_boost(each)) * _fit(party[each.seat])
                    for each in standing
                ]
            )
            rounds = beast.health * left / (dealt + 0.5) + _LAST_BLOW * _fit(left)
            threat = sum([bite(*guard, stance) for guard in guards]) / len(guards) * _fit(left)
            foes.append((rounds, threat, beast is view.prize))
    foes.sort(key=lambda foe: (not foe[2], foe[0] / (foe[1] + 0.01)))
    horn = view.round_limit - view.round + 0.5 if view.must_outlast else math.inf
    end = min(horn, foes[0][0] if view.prize else sum([foe[0] for foe in foes]))
    even = min(end, sum([foe[0] for foe in foes[: max(0, len(foes) - len(standing))]]))
    toll = outnumbered = elapsed = 0.0
    for rounds, threat, _ in foes:
        elapsed += rounds
        toll += threat * min(elapsed, end)
        outnumbered += threat * min(elapsed, even)
    return Race(end, toll / health, outnumbered / health, min([foe[0] for foe in foes]))


def _fit(share: float) -> float:
    """The chance that a figure still stands, where it is expected to keep so much of its health."""
    return min(1, 2.5 * share)


@functools.lru_cache(maxsize=1 << 12)
def _punch(kit: Kit, stance: Stance, most_boost: int) -> float:
    """The damage that he deals in a round, between his shortest range and his longest."""
    mark, budget = Mark(stance.poise, stance.protection, 0, 0), round(_SPENT * kit.stamina)
    return statistics.fmean(
        offence(each.cards, mark, most_boost).opening(HEALTHY, False, budget)[0]
        for each in ranges(kit)
    )


@functools.lru_cache(maxsize=1 << 12)
def bite(guard: Guard, poise: int, stance: Stance, tired_of: str | None = None) -> float:
    """The damage that a beast deals in a round: the mean of its two best intents."""
    harms = sorted(
        _lands(intent) * harm(guard, (volley_of(intent.blows),), SAFE, poise, 3)
        for intent in stance.intents
        if intent.id != tired_of
    )
    return statistics.fmean(harms[-2:])


def _lands(intent: Intent) -> float:
    if intent.aim is Aim.LINE:
        return 0.25
    return 1 if intent.maneuvers > 1 or intent.blows[0].shot else 0.5
