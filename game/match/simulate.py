"""Plays batches of matches or of series between bots."""

import bisect
import contextlib
import itertools
import math
import multiprocessing
import random
import signal
import statistics
import threading
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.ai.bot import Bot
from game.ai.registry import choose_between_matches, make_bot
from game.match.launch import fixture_plan, seeds_of, start_series
from game.match.match import Match
from game.match.recorded import RecordedMatch
from game.match.rome.managing import managed
from game.match.script_bot import ScriptBot
from game.match.seats import MatchPlan, Seat, seat_entered
from game.rules.chance import SeededChance
from game.rules.contract import Outcome
from game.rules.info import GameInfo, Opening
from game.rules.mods.mod import modded
from game.rules.options import Value
from game.rules.registry import GAMES, SERIES
from game.rules.rome.road import Road
from game.rules.series import Series, SeriesInfo

_MOST_MATCHES = 200
"""A series that the computer cannot finish in so many is counted as lost at the limit."""
_CHUNK = 4


@dataclass(frozen=True)
class Batch:
    game: str
    """A game's id, or a series'."""
    opening: Opening
    """Of a series, only the options count."""
    levels: tuple[str, ...]
    """Or the files of bots."""
    games: int
    seed: int
    keep: Path | None = None
    """The start of the names under which its matches are saved, if they are."""

    @property
    def info(self) -> GameInfo | SeriesInfo:
        return GAMES.get(self.game) or SERIES[self.game]

    def entry_in(self, seat: int, number: int) -> int:
        """Which of `levels` has `seat` in game `number`: they move on a seat each game."""
        rotated = len(self.levels) - bool(self.info.last_seat)
        return (seat - number) % rotated if seat < rotated else seat

    def seed_of(self, number: int) -> int:
        return (self.seed << 32) + number

    def entries_in(self, number: int) -> list[str]:
        """By seat."""
        return [self.levels[self.entry_in(seat, number)] for seat in range(len(self.levels))]

    def play(self, number: int) -> Outcome:
        """Game `number`, which depends on nothing but the batch and its number."""
        seed, game = self.seed_of(number), self.game if self.game in GAMES else None
        seats = tuple(seat_entered(game, *each) for each in enumerate(self.entries_in(number)))
        keep = f"{self.keep}-{number + 1:0{len(str(self.games))}}" if self.keep else None
        with modded(self.opening.mods):
            if game:
                return play_match(MatchPlan(game, self.opening, seats, seed), keep)
            return _play_series(self.game, self.opening.options, seats, seed, keep)

    def outcomes(self, jobs: int) -> Generator[Outcome, None, None]:
        """Every game's outcome, in order."""
        if jobs == 1:
            yield from map(self.play, range(self.games))
            return
        # Ctrl-C reaches every process of a terminal. Only this one is to act on it.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        with _ignoring_interrupts():
            pool = multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf)
        with pool:
            yield from pool.imap(self.play, range(self.games), _CHUNK)


@contextlib.contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, which covers it while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def play_match(plan: MatchPlan, keep: str | None) -> Outcome:
    bots = [
        ScriptBot(seat.script, plan.seed)
        if seat.script
        else make_bot(plan.game, seat.level, plan.seed_for(number))
        for number, seat in enumerate(plan.seats)
    ]
    if keep:
        return _play_and_save(Match(plan), bots, Path(f"{keep}.json"))
    chance = SeededChance(plan.seed)
    state = GAMES[plan.game].start(plan.opening, chance, None)
    while (seat := state.to_act) is not None:
        state.apply(bots[seat].choose(state.view(seat)), chance)
    assert state.outcome is not None
    return state.outcome


def _play_and_save(match: Match, bots: Sequence[Bot | ScriptBot], path: Path) -> Outcome:
    while (seat := match.to_act) is not None:
        if not match.play_automatic():
            match.play(bots[seat].choose(match.view(seat)))
    RecordedMatch(match).save(path)
    assert match.outcome is not None
    return match.outcome


def between_matches(name: str, series: Series, level: str, rng: random.Random) -> Series:
    """Once the choices before the next match are made. Only a school's manager has a level."""
    if isinstance(series, Road):
        return managed(series, level, rng)
    chosen: Series = series if series.outcome else choose_between_matches(name, series, rng)
    return chosen


def _play_series(
    name: str, options: Mapping[str, Value], players: Sequence[Seat], seed: int, keep: str | None
) -> Outcome:
    rng = random.Random(seed)
    series = start_series(name, len(players), options, SeededChance(seed))
    for played in range(_MOST_MATCHES):
        series, seeds = between_matches(name, series, players[0].level, rng), seeds_of(seed, played)
        if series.outcome:
            return series.outcome
        if fixture := series.fixture():
            plan = fixture_plan(fixture, players, seeds.match)
            outcome = play_match(plan, keep and f"{keep}-{played + 1:02}")
            series = series.after(outcome, SeededChance(seeds.after))
    lost = (0.0,) * len(players)
    return Outcome(lost, (1,) * len(players), "the limit", _MOST_MATCHES, limit_reached=True)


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
        return (self._rounds_at((self.games - 1) // 2) + self._rounds_at(self.games // 2)) / 2

    def _rounds_at(self, place: int) -> int:
        """Of the games in order of length. It never lists them, so memory stays flat."""
        lengths = sorted(self.rounds)
        totals = list(itertools.accumulate(self.rounds[length] for length in lengths))
        return lengths[bisect.bisect_right(totals, place)]

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.batch.game,
            "seats": self.batch.levels,
            "seed": self.batch.seed,
            "options": self.batch.opening.options,
            **({"mods": names} if (names := [m.name for m in self.batch.opening.mods]) else {}),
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
