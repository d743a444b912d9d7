"""Where a turn could end, and how much searching it could do on the way."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from game.ai.pits.race import Race
from game.ai.pits.walking import distances
from game.rules.pits.gladiator import ACTION_DIE
from game.rules.pits.situation import Situation

_OUT_OF_REACH: Final = ACTION_DIE + 1


class Walk(NamedTuple):
    steps: int
    unseen: float
    """How much there is to look at on the way, both ends included."""


class Stop(NamedTuple):
    place: int
    searched: float


def walks_from(situation: Situation, start: int, points: int, race: Race) -> Mapping[int, Walk]:
    """To each space in reach of the mover, the shortest walk that passes most unseen cards."""
    neighbours, unseen = situation.terms.arena.neighbours, race.unseen
    taken = {each.place for seat, each in enumerate(situation.gladiators) if seat != situation.turn}
    frontier = {start: unseen.get(start, 0)}
    walks = {start: Walk(0, frontier[start])}
    for steps in range(1, points + 1):
        further: dict[int, float] = {}
        for origin, passed in frontier.items():
            for space in neighbours[origin]:
                if space not in walks and space not in taken and passed >= further.get(space, 0):
                    further[space] = passed
        frontier = {space: passed + unseen.get(space, 0) for space, passed in further.items()}
        walks.update({space: Walk(steps, passed) for space, passed in frontier.items()})
    return walks


def likely_stops(
    situation: Situation, walks: Mapping[int, Walk], points: int, race: Race, *, few: bool
) -> set[Stop]:
    """The most useful one at each distance from the nearest rival, or if `few` at the extremes.
    And those nearest to the best known cards and to the laurel."""
    steps, prize = distances(situation.terms.arena), situation.terms.prize
    rivals = [
        each.place
        for seat, each in enumerate(situation.gladiators)
        if seat != situation.turn and not each.conceded
    ]
    stops, by_distance = [], dict[int, tuple[float, Stop]]()
    for place, (walked, unseen) in walks.items():
        stops.append(stop := Stop(place, min(points - walked, unseen)))
        onward = min(map(steps[place].__getitem__, race.unseen), default=0)
        use = 2 * stop.searched - onward - walked / 100
        apart = min(_OUT_OF_REACH, *map(steps[place].__getitem__, rivals))
        if apart not in by_distance or use > by_distance[apart][0]:
            by_distance[apart] = use, stop
    if few:
        by_distance = {apart: by_distance[apart] for apart in (min(by_distance), max(by_distance))}
    chosen = {stop for _, stop in by_distance.values()}
    lures = [max(piles, key=piles.__getitem__) for piles in (race.loot, race.arms) if piles]
    if race.prize and not race.prize.looks:
        lures += race.prize.spaces
    if prize and prize.space is not None:
        lures.append(prize.space)
    for lure in lures:
        chosen.add(min(stops, key=lambda stop: (steps[lure][stop.place], -stop.searched)))
    return chosen
