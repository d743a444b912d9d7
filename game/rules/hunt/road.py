"""The gauntlet's road: at each step, the stops between which the party chooses."""

from msgspec import Struct

from game.rules.chance import Chance
from game.rules.hunt.foes import encounters
from game.rules.hunt.numbers import gauntlet_numbers


class Stop(Struct, frozen=True):
    encounter: str | None
    """None for a rest, which heals every wound and gives no reward."""
    rewards: int = 1
    """How many each champion takes for winning it."""

    @property
    def is_richer(self) -> bool:
        return self.rewards > 1


Road = tuple[tuple[Stop, ...], ...]
"""A step with several stops is a fork: the easier fight, the richer one, and perhaps a rest."""


def draw_road(chance: Chance) -> Road:
    """No encounter comes twice."""
    numbers, pools = gauntlet_numbers(), dict[str, list[str]]()
    for key, encounter in encounters().items():
        pools.setdefault(encounter.pool, []).append(key)
    for pool in pools.values():
        chance.shuffle(pool)
    restful = [number for number, step in enumerate(numbers.steps) if step.may_rest]
    chance.shuffle(restful)
    road = []
    for number, step in enumerate(numbers.steps):
        stops = [Stop(pools[step.fight].pop())]
        if step.richer:
            stops.append(Stop(pools[step.richer].pop(), numbers.richer_rewards))
        if number in restful[: numbers.rests]:
            stops.append(Stop(None, 0))
        road.append(tuple(stops))
    return tuple(road)
