"""Each seat's chance of the match, from a table on which no combat is under way."""

import functools
import math
from collections.abc import Iterator, Mapping
from operator import mul

from game.ai.network import Network, fitted
from game.ai.roses import prospects
from game.ai.roses.features import Describer
from game.ai.roses.prospects import Takings
from game.rules.roses.situation import Situation

Chances = tuple[float, ...]
"""For each seat."""


@functools.cache
def _networks() -> tuple[Network, Network]:
    """For the fight, and for the season."""
    *fight, season = fitted("roses").layers
    return Network(fight), Network([season])


def mixed(weights: list[float], each: list[Chances]) -> Chances:
    return tuple([sum(map(mul, weights, seat)) for seat in zip(*each, strict=True)])


def shares(table: Situation, strengths: Mapping[int, float]) -> Chances:
    """A seat that is not among them has no chance."""
    top = max(strengths.values())
    odds = [
        math.exp(strengths[s] - top) if s in strengths else 0.0 for s in range(table.seat_count)
    ]
    whole = sum(odds)
    return tuple([each / whole for each in odds])


def between_events(table: Situation) -> Chances:
    """Of a table that has just been set out for the next event, before anything is seen of it."""
    to_come, strength = len(table.programme) - table.event, _networks()[1].strength
    described = {seat: prospects.describe(table, seat, Takings(), to_come) for seat in table.seats}
    return shares(table, {seat: strength([side]) for seat, side in described.items()})


class Outlook:
    """For one fight as `viewer` sees it. The season is weighed by each way that it may end."""

    def __init__(self, start: Situation, viewer: int) -> None:
        self._start, self._describer = start, Describer(start, viewer)
        self._strength = functools.cache(_networks()[0].strength)
        self._school = functools.cache(self._strength_of_school)
        self._seasons: dict[tuple[object, ...], Chances] = {}

    def chances(self, table: Situation) -> Chances:
        """A table with an outcome is one whose fight is over."""
        if table.outcome:
            fight = table.outcome.scores
        else:
            sides = self._describer.sides(table)
            fight = shares(table, {seat: self._strength(side) for seat, side in sides.items()})
        if self._start.bout:
            return fight
        reserve = self._describer.reserve
        unshown = tuple([reserve(player).favour for player in table.players])
        favour = tuple([player.favour for player in table.players])
        purses = favour, unshown, prospects.at_stake(table), table.fallen, table.outcome is None
        weights, seasons = [], []
        for chance, first, second in _endings(table, fight):
            if (key := (purses, first, second)) not in self._seasons:
                self._seasons[key] = self._season(table, {second: 2, first: 1}, first, unshown)
            weights.append(chance)
            seasons.append(self._seasons[key])
        return mixed(weights, seasons)

    def _season(
        self, table: Situation, places: dict[int, int], winner: int, unshown: tuple[float, ...]
    ) -> Chances:
        takings = {
            seat: prospects.takings_of(table, seat, places.get(seat, 3), winner, unshown[seat])
            for seat in table.seats
        }
        return shares(table, {seat: self._school(seat, own) for seat, own in takings.items()})

    def _strength_of_school(self, seat: int, takings: Takings) -> float:
        start = self._start
        to_come = len(start.programme) - start.event - 1
        return _networks()[1].strength([prospects.describe(start, seat, takings, to_come)])


def _endings(table: Situation, fight: Chances) -> Iterator[tuple[float, int, int]]:
    """Each chance, with who is first and second. The rest race for second as they do for first."""
    if table.outcome:
        first, second, *_ = table.results[-1]
        yield 1.0, first, second
        return
    standing = table.standing
    for first in standing:
        others = sum([fight[seat] for seat in standing if seat != first])
        for second in standing:
            if second != first:
                yield fight[first] * fight[second] / others, first, second
