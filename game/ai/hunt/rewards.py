"""The computer's choices between the encounters of a gauntlet."""

import operator
import random
import statistics
from collections.abc import Container
from typing import Final

from msgspec.structs import astuple

from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.kits import Boon, Perks, boons
from game.rules.hunt.road import Stop

_PERKS: Final = Perks(
    riposte=5,
    spikes=12,
    flanking=25,
    execution=10,
    second_wind=5,
    trophy=8,
    bodyguard=8,
    stride=10,
    boost=3,
    verbs=15,
    reprieves=30,
)
"""What a point of each is worth in an encounter, in tenths of a point of health."""
_CARD: Final = 2.5
_WEARY: Final = 0.15
"""With this share of its health lost, the party rests if it can."""
_FRESH: Final = 0.12
"""With no more than this lost, it dares the richer fight."""


def prepare(series: Gauntlet, rng: random.Random, seats: Container[int] | None = None) -> Gauntlet:
    """Takes the rewards of the champions in `seats`, or of all. With all, it picks the way too."""
    ours = [seat for seat in range(len(series.party)) if seats is None or seat in seats]
    for seat in ours:
        while (member := series.party[seat]).offer:
            series = series.choose(seat, best_reward(member, len(series.road) - series.step))
    while series.fork and len(ours) == len(series.party):
        series = series.take(best_way(series))
    return series


def best_way(series: Gauntlet) -> int:
    """A rest when hurt. The richer fight when fresh, while its rewards have time to pay."""
    lost = statistics.fmean(each.wounds / each.kit.health for each in series.party)
    early = 2 * series.step < len(series.road)

    def appeal(stop: Stop) -> int:
        if not stop.encounter:
            return 3 if lost >= _WEARY or not early else 0
        return 2 * (early and lost <= _FRESH) if stop.is_richer else 1

    return series.fork.index(max(series.fork, key=appeal))


def best_reward(member: Member, steps_left: int) -> str:
    return max(member.offer, key=lambda key: _worth(boons()[key], member, steps_left))


def _worth(boon: Boon, member: Member, steps_left: int) -> float:
    """In points of health. A cure serves once, and a boon in every encounter to come."""
    each_time = (
        0.8 * boon.health
        + 3 * boon.stamina
        + 4 * boon.damage
        + 4 * boon.protection
        + 2 * boon.block
        + 0.6 * boon.poise
        + 0.25 * boon.luck
        + _CARD * len(boon.moves)
        + sum(map(operator.mul, astuple(boon.perks), astuple(_PERKS))) / 10
    )
    return 1.5 * member.wounds * boon.heals + each_time * steps_left
