"""Measures each game's rules in random play, beside Catanatron, in CPU time."""

import argparse
import random
import sys
import time
import timeit
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Protocol

import catanatron

from game.match.launch import prepare
from game.rules.chance import SeededChance
from game.rules.info import GameInfo
from game.rules.registry import GAMES

_LAPS: Final = 5
"""The engines take turns, so that a busy spell of the machine slows them all alike."""
_COPIES: Final = 200
_DECISIONS_WANTED: Final = 2
_COPY_WANTED: Final = 1 / 4
_CATAN_TURNS: Final = 1000
"""Catanatron's own limit."""


class Engine(Protocol):
    @property
    def name(self) -> str: ...

    def play(self, seed: int, decisions: float) -> tuple[Any, int]:
        """A new game played at random, to its end or for so many decisions; and their number."""


class Ours:
    def __init__(self, info: GameInfo) -> None:
        self.name, self._info = info.name, info
        self._opening = prepare(info.id, info.players[0], {})

    def play(self, seed: int, decisions: float) -> tuple[Any, int]:
        chance, rng, made = SeededChance(seed), random.Random(~seed << 1), 0
        state = self._info.start(self._opening, chance)
        while state.outcome is None and made < decisions:
            state.apply(rng.choice(state.legal_actions()), chance)
            made += 1
        return state, made


class Catanatron:
    name = "Catanatron"

    def play(self, seed: int, decisions: float) -> tuple[Any, int]:
        """It lists the next legal actions as part of each action. Neither engine checks one."""
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game, rng, made = catanatron.Game(players, seed=seed + 1), random.Random(seed), 0
        state = game.state
        while game.winning_color() is None and state.num_turns < _CATAN_TURNS and made < decisions:
            game.execute(rng.choice(state.playable_actions), validate_action=False)
            made += 1
        return state, made


@dataclass
class Trial:
    engine: Engine
    games: int = 0
    decisions: int = 0
    seconds: float = 0
    copies: list[float] = field(default_factory=list)

    def lap(self, seconds: float) -> None:
        """Whole games for about so long, and then copies of a state from the middle of the last."""
        began, made = time.process_time(), 0
        while not made or time.process_time() - began < seconds:
            _, made = self.engine.play(self.games, float("inf"))
            self.games, self.decisions = self.games + 1, self.decisions + made
        self.seconds += time.process_time() - began
        state, _ = self.engine.play(self.games - 1, made // 2)
        self.copies.append(_seconds_for(state.copy))

    @property
    def rate(self) -> float:
        return self.decisions / self.seconds

    @property
    def copy(self) -> float:
        return sum(self.copies) / len(self.copies)


def _seconds_for(work: Callable[[], object]) -> float:
    """The batch grows until the clock, which ticks slowly on some systems, can time it."""
    number = _COPIES
    while (seconds := timeit.timeit(work, timer=time.process_time, number=number)) < 0.02:
        number *= 4
    return seconds / number


def rows(yardstick: Trial, trials: Sequence[Trial]) -> Iterator[str]:
    yield "| Engine | Decisions a second | Games a second | A copy | Against Catanatron |"
    yield "|---|---|---|---|---|"
    for trial in (yardstick, *trials):
        pace, cost = trial.rate / yardstick.rate, trial.copy / yardstick.copy
        missed = pace < _DECISIONS_WANTED or cost > _COPY_WANTED
        verdict = f"{pace:.1f}× the decisions, {cost:.0%} of the copy" + " (a miss)" * missed
        yield (
            f"| {trial.engine.name} | {trial.rate:,.0f} | {trial.games / trial.seconds:,.0f} "
            f"| {trial.copy * 1e6:.1f} µs | {'' if trial is yardstick else verdict} |"
        )


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=GAMES, help="by default, all")
    parser.add_argument("--seconds", type=float, default=3, help="of play for each engine")
    asked = parser.parse_args(arguments)
    yardstick = Trial(Catanatron())
    trials = [Trial(Ours(GAMES[game])) for game in asked.game or GAMES]
    for _ in range(_LAPS):
        for trial in (yardstick, *trials):
            trial.lap(asked.seconds / _LAPS)
    print("\n".join(rows(yardstick, trials)))


if __name__ == "__main__":
    main(sys.argv[1:])
