"""Each seat's chance of the match, from a table on which no combat is under way."""

import functools
import math
from collections.abc import Iterator, Mapping
from operator import mul

from game.ai.network import Features, Network, fitted
from game.ai.roses import prospects
from game.ai.roses.features import Describer
from game.ai.roses.prospects import UNPLACED, Season, Takings
from game.rules.roses.situation import Situation

Chances = tuple[float, ...]
"""For each seat."""


@functools.cache
def _fitted() -> tuple[Network, Features]:
    """The fight's network, and the season's weights."""
    *fight, season = fitted("roses").layers
    return Network(fight), season.weights[0]


def _strength_of(season: Season, takings: Takings) -> float:
    return sum(map(mul, _fitted()[1], season.describe(takings)), 0.0)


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
    to_come = len(table.programme) - table.event
    return shares(
        table, {seat: _strength_of(Season(table, seat, to_come), Takings()) for seat in table.seats}
    )


class Outlook:
    """For one fight as `viewer` sees it. The season is weighed by each way that it may end."""

    def __init__(self, start: Situation, viewer: int) -> None:
        self._start, self._describer = start, Describer(start, viewer)
        self._strength = functools.cache(_fitted()[0].strength)
        to_come = len(start.programme) - start.event - 1
        self._seasons = {s: Season(start, s, to_come) for s in start.seats if not start.bout}
        self._school = functools.cache(self._strength_of_school)
        self._bets: dict[tuple[tuple[int, ...], int], list[float]] = {}
        self._by_ending: dict[tuple[object, ...], dict[tuple[int, int], Chances]] = {}

    def chances(self, table: Situation) -> Chances:
        """A table with an outcome is one whose fight is over."""
        if table.outcome:
            fight = table.outcome.scores
        else:
            sides = self._describer.sides(table)
            fight = shares(table, {seat: self._strength(side) for seat, side in sides.items()})
        if self._start.bout:
            return fight
        reserve, players = self._describer.reserve, table.players
        takings = {
            s: prospects.takings_of(table, s, reserve(players[s]).favour) for s in self._seasons
        }
        known = self._by_ending.setdefault((table.order, *takings.values()), {})
        weights, seasons = [], []
        for chance, first, second in _endings(table, fight):
            if (first, second) not in known:
                known[first, second] = self._season(table, takings, first, second)
            weights.append(chance)
            seasons.append(known[first, second])
        return mixed(weights, seasons)

    def _season(
        self, table: Situation, takings: dict[int, Takings], first: int, second: int
    ) -> Chances:
        if (key := (table.order, first)) not in self._bets:
            self._bets[key] = prospects.bets_pay(table, first)
        bets, places = self._bets[key], {first: 1, second: 2}
        strengths = {
            seat: self._school(seat, places.get(seat, UNPLACED), bets[seat], own)
            for seat, own in takings.items()
        }
        return shares(table, strengths)

    def _strength_of_school(self, seat: int, place: int, bet: float, takings: Takings) -> float:
        return _strength_of(self._seasons[seat], takings._replace(place=place, bet=bet))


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
