"""The computer's choices between the encounters of a gauntlet."""

import random
from collections.abc import Container

from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.kits import Boon, boons


def prepare(series: Gauntlet, rng: random.Random, seats: Container[int] | None = None) -> Gauntlet:
    """Takes a reward for each champion who is owed one, or for those of them in `seats`."""
    for seat, member in enumerate(series.party):
        if member.offer and (seats is None or seat in seats):
            series = series.choose(seat, best_reward(member, len(series.route) - series.won))
    return series


def best_reward(member: Member, encounters_left: int) -> str:
    return max(member.offer, key=lambda key: _worth(boons()[key], member, encounters_left))


def _worth(boon: Boon, member: Member, encounters_left: int) -> float:
    """In points of health. A cure serves once, and a boon in every encounter to come."""
    each_time = (
        0.8 * boon.health
        + 3 * boon.stamina
        + 4 * boon.damage
        + 4 * boon.protection
        + 2 * boon.block
        + 0.6 * boon.poise
        + 0.25 * boon.luck
    )
    return 1.5 * member.wounds * boon.heals + each_time * encounters_left
