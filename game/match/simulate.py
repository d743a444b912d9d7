"""Plays batches of matches between bots."""

import math
import multiprocessing
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from game.ai.registry import make_bot
from game.rules.chance import SeededChance
from game.rules.contract import Outcome
from game.rules.info import Opening
from game.rules.registry import GAMES


@dataclass(frozen=True)
class Batch:
    game: str
    opening: Opening
    levels: tuple[str, ...]
    games: int
    seed: int

    def entry_in(self, seat: int, number: int) -> int:
        """Which of `levels` has `seat` in game `number`: they move on a seat each game."""
        rotated = len(self.levels) - bool(GAMES[self.game].last_seat)
        return (seat - number) % rotated if seat < rotated else seat

    def play(self, number: int) -> Outcome:
        """Game `number`, which depends on nothing but the batch and its number."""
        seed = (self.seed << 32) + number
        seats = range(len(self.levels))
        bots = [
            make_bot(self.game, self.levels[self.entry_in(seat, number)], seed * len(seats) + seat)
            for seat in seats
        ]
        chance = SeededChance(seed)
        state = GAMES[self.game].start(self.opening, chance, None)
        while (seat := state.to_act) is not None:
            state.apply(bots[seat].choose(state.view(seat)), chance)
        assert state.outcome is not None
        return state.outcome

    def outcomes(self, jobs: int) -> Iterator[Outcome]:
        """Every game's outcome, in order."""
        if jobs == 1:
            yield from map(self.play, range(self.games))
            return
        with multiprocessing.get_context("spawn").Pool(jobs) as pool:
            yield from pool.imap(self.play, range(self.games), chunksize=8)


@dataclass
class Tally:
    batch: Batch
    games: int = 0
    limit_reached: int = 0
    wins: list[float] = field(init=False)
    wins_by_seat: list[float] = field(init=False)
    rounds: Counter[int] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.wins = [0.0] * len(self.batch.levels)
        self.wins_by_seat = [0.0] * len(self.batch.levels)

    def add(self, outcome: Outcome) -> None:
        """Count the batch's next game."""
        for seat, score in enumerate(outcome.scores):
            self.wins[self.batch.entry_in(seat, self.games)] += score
            self.wins_by_seat[seat] += score
        self.games += 1
        self.limit_reached += outcome.limit_reached
        self.rounds[outcome.rounds] += 1
        self.reasons[outcome.reason] += 1

    @property
    def rounds_median(self) -> float:
        return statistics.median(self.rounds.elements())

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.batch.game,
            "seats": self.batch.levels,
            "seed": self.batch.seed,
            "options": self.batch.opening.options,
            "games": self.games,
            "wins": self.wins,
            "wins_by_seat": self.wins_by_seat,
            "limit_reached": self.limit_reached,
            "rounds_median": self.rounds_median,
            "reasons": dict(self.reasons.most_common()),
        }


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre = successes + z * z / 2
    spread = z * math.sqrt(max(0, successes * (trials - successes)) / trials + z * z / 4)
    return max(0, centre - spread) / (trials + z * z), (centre + spread) / (trials + z * z)
