"""Plays a game's levels against each other, and prints the rows of `docs/ladder.md`."""

import argparse
import itertools
import math
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from game.ai.registry import levels, make_bot
from game.match.launch import prepare
from game.match.simulate import interval
from game.rules.chance import SeededChance
from game.rules.errors import MuneraError
from game.rules.info import GameInfo, Opening
from game.rules.registry import GAMES

FIRST_SEED: Final = 7_000_000_000
"""The seeds from here on are the ladder's own. Nothing is tuned on them."""
FEWEST_GAMES: Final = 200
HOST: Final = "veteran"
"""Who takes the other side, where the last seat plays against all the others."""


@dataclass
class Ladder:
    info: GameInfo
    opening: Opening
    seeds: range
    last_seat: bool = False
    """Whether the levels take that seat, where it plays against all the others."""
    delays: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """For each level, the CPU seconds of each of its decisions that offered a choice."""
    _hosted: dict[str, list[float]] = field(default_factory=dict)

    def play(self, seats: Sequence[str], seed: int) -> tuple[float, ...]:
        """Each seat's score."""
        bots = [make_bot(self.info.id, level, seed * 8 + seat) for seat, level in enumerate(seats)]
        chance = SeededChance(seed)
        state = self.info.start(self.opening, chance)
        while (seat := state.to_act) is not None:
            began = time.process_time()
            action = bots[seat].choose(state.view(seat))
            delay = time.process_time() - began
            if len(state.legal_actions()) > 1:
                self.delays[seats[seat]].append(delay)
            state.apply(action, chance)
        assert state.outcome is not None
        return state.outcome.scores

    def head_to_head(self, level: str, other: str) -> str:
        """Each seed is played once from each seat, with `other` in all the rest."""
        seats = range(self.opening.players)
        scores = [
            self.play([level if seat == own else other for seat in seats], seed)[own]
            for seed in self.seeds[: len(self.seeds) // len(seats)]
            for own in seats
        ]
        return self._row(f"{level.title()} against {other.title()}", len(scores), share(scores))

    def hosted(self, level: str) -> str:
        side = f"the {self.info.last_seat}".lower() if self.last_seat else "the party"
        scores = self._scores(level)
        return self._row(f"{level.title()} as {side}", len(scores), share(scores))

    def gain(self, level: str, other: str) -> str:
        """How many points more `level` wins on its side than `other`, seed by seed."""
        pairs = zip(self._scores(level), self._scores(other), strict=True)
        gaps = [100 * (one - another) for one, another in pairs]
        mean, spread = statistics.fmean(gaps), 1.96 * statistics.stdev(gaps) / math.sqrt(len(gaps))
        figure = f"{mean:+.1f} points ({mean - spread:+.1f} to {mean + spread:+.1f})"
        return self._row(f"{level.title()} over {other.title()}", len(gaps), figure)

    def thinking(self, level: str) -> str:
        delays = sorted(self.delays[level])
        figures = statistics.fmean(delays), delays[len(delays) * 99 // 100], delays[-1]
        return self._row(level.title(), *(f"{seconds * 1e3:.2f} ms" for seconds in figures))

    def _scores(self, level: str) -> list[float]:
        if level not in self._hosted:
            party, last = (HOST, level) if self.last_seat else (level, HOST)
            seats = [party] * (self.opening.players - 1) + [last]
            scores = [self.play(seats, seed)[-1] for seed in self.seeds]
            self._hosted[level] = scores if self.last_seat else [1 - score for score in scores]
        return self._hosted[level]

    def _row(self, *cells: object) -> str:
        return f"| {' | '.join(map(str, (self.info.name, *cells)))} |"


def share(scores: Sequence[float]) -> str:
    low, high = interval(sum(scores), len(scores))
    return f"{statistics.fmean(scores):.1%} ({low * 100:.1f}–{high * 100:.1f})"


def climb(ladder: Ladder, entrants: Sequence[str]) -> None:
    """Prints every pairing of `entrants`, who come strongest first, and then their times."""
    print("| Game | Pairing | Games | Wins |\n|---|---|---|---|")
    if ladder.info.last_seat:
        for level in entrants:
            print(ladder.hosted(level), flush=True)
    compare = ladder.gain if ladder.info.last_seat else ladder.head_to_head
    for level, other in itertools.combinations(entrants, 2):
        print(compare(level, other), flush=True)
    print("\n| Game | Level | Mean | 99th percentile | Longest |\n|---|---|---|---|---|")
    for level in entrants:
        print(ladder.thinking(level))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("levels", nargs="*", help="the stronger first; by default all three")
    parser.add_argument("--games", type=int, default=FEWEST_GAMES, help="for each pairing")
    parser.add_argument("--players", type=int, help="by default the fewest")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--last-seat", action="store_true", help="as The Hunt's beastmaster")
    parser.add_argument("--tuning", type=int, metavar="SEED", help="other seeds, and any count")
    asked = parser.parse_args(arguments)
    info, known = GAMES[asked.game], list(levels(asked.game))
    entrants = asked.levels or known[:0:-1]
    if unknown := [level for level in entrants if level not in known]:
        parser.error(f"there is no level {unknown[0]!r}; the levels are {', '.join(known)}")
    if len(entrants) < 2:
        parser.error("a pairing takes two levels")
    if asked.last_seat and not info.last_seat:
        parser.error(f"in {info.name} the last seat is like any other")
    fewest = FEWEST_GAMES if asked.tuning is None else info.players[-1]
    if asked.games < fewest:
        parser.error(f"it takes at least {fewest} games")
    options = dict(option.partition("=")[::2] for option in asked.option)
    try:
        opening = prepare(info.id, asked.players or info.players[0], options)
    except MuneraError as error:
        parser.error(str(error))
    first = FIRST_SEED if asked.tuning is None else asked.tuning
    climb(Ladder(info, opening, range(first, first + asked.games), asked.last_seat), entrants)


if __name__ == "__main__":
    main()
