"""Who would fight each of the week's contracts, and with what chance."""

import time

from game.match.rome.odds import shown_chance
from game.rules.rome import billing
from game.rules.rome.road import Road

Party = tuple[int, ...]


class Parties:
    def __init__(self, road: Road) -> None:
        self._road = road
        self._possible = [billing.parties(road, offer) for offer in range(len(road.offers))]
        self._unrated = [(n, party) for n, each in enumerate(self._possible) for party in each]
        self._chances: dict[tuple[int, frozenset[int]], float] = {}
        self._picked: dict[int, Party] = {}

    @property
    def are_rated(self) -> bool:
        return not self._unrated

    def rate_some(self, seconds: float) -> None:
        """A few at a time, so that the window never waits for them all."""
        until = time.perf_counter() + seconds
        while self._unrated and time.perf_counter() < until:
            offer, party = self._unrated.pop()
            self._chances[offer, frozenset(party)] = shown_chance(self._road, offer, party)

    def chance(self, offer: int, party: Party) -> float | None:
        return self._chances.get((offer, frozenset(party))) if self.are_rated else None

    def of(self, offer: int) -> Party:
        """The player's pick, or else the likeliest to win. Empty if the school has too few."""
        possible = self._possible[offer]
        best = max(possible, key=lambda party: self.chance(offer, party) or 0, default=())
        return self._picked.get(offer, best)

    def including(self, offer: int, gladiator: int) -> Party:
        """He leads it. If he is new to it, whoever was picked longest ago makes room."""
        party = self.of(offer)
        return (gladiator, *(each for each in party if each != gladiator))[: len(party)]

    def pick(self, offer: int, gladiator: int) -> None:
        self._picked[offer] = self.including(offer, gladiator)


def percent(chance: float | None) -> str:
    """No fight is certain, so none is shown as 0% or 100%."""
    return "…" if chance is None else f"{min(99, max(1, round(100 * chance)))}%"
