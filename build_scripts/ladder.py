"""Plays levels, styles and habits against each other, for `docs/maintainers/opponents.md`."""

import argparse
import itertools
import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from build_scripts.sparring import FRESH_SEEDS, course_of, sparring_for
from game.ai.bot import Policy
from game.ai.registry import levels, make_bot
from game.match.launch import prepare
from game.match.simulate import interval
from game.rules.contract import Action, View
from game.rules.errors import MuneraError
from game.rules.info import GameInfo, Opening
from game.rules.registry import GAMES

FEWEST_GAMES: Final = 100
HOST: Final = "veteran"
"""Who takes the other side, where the last seat plays against all the others."""


@dataclass
class Ladder:
    info: GameInfo
    opening_for: Callable[[int], Opening]
    """From a seed."""
    seeds: range
    last_seat: bool = False
    """Whether the levels take that seat, where it plays against all the others."""
    delays: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """For each entrant, the CPU seconds of each of its decisions that offered a choice."""
    _hosted: dict[str, list[float]] = field(default_factory=dict)

    def play(self, seats: Sequence[str], seed: int) -> tuple[float, ...]:
        """Each seat's score."""
        policies = [self._timed(entrant) for entrant in seats]
        *_, (state, _) = course_of(self.info.id, self.opening_for(seed), policies, seed)
        assert state.outcome is not None
        return state.outcome.scores

    def head_to_head(self, entrant: str, other: str) -> str:
        """Each seed is played once from each seat, with `other` in all the rest."""
        scores: list[float] = []
        for seed in self.seeds:
            if len(scores) < len(self.seeds):
                seats = range(self.opening_for(seed).players)
                tables = ([entrant if seat == own else other for seat in seats] for own in seats)
                scores += [self.play(table, seed)[own] for own, table in enumerate(tables)]
        return self._row(f"{entrant.title()} against {other.title()}", len(scores), share(scores))

    def hosted(self, entrant: str) -> str:
        side = f"the {self.info.last_seat}".lower() if self.last_seat else "the party"
        scores = self._scores(entrant)
        return self._row(f"{entrant.title()} as {side}", len(scores), share(scores))

    def gain(self, entrant: str, other: str) -> str:
        """How many points more `entrant` wins on its side than `other`, seed by seed."""
        pairs = zip(self._scores(entrant), self._scores(other), strict=True)
        gaps = [100 * (one - another) for one, another in pairs]
        mean, spread = statistics.fmean(gaps), 1.96 * statistics.stdev(gaps) / math.sqrt(len(gaps))
        figure = f"{mean:+.1f} points ({mean - spread:+.1f} to {mean + spread:+.1f})"
        return self._row(f"{entrant.title()} over {other.title()}", len(gaps), figure)

    def habit_against(self, habit: str, level: str) -> str:
        if not self.info.last_seat:
            return self.head_to_head(habit, level)
        scores = self._one_side(habit, level, sparring_for(self.info.id).HABITS[habit].last_seat)
        return self._row(f"{habit.title()} against {level.title()}", len(scores), share(scores))

    def thinking(self, entrant: str) -> str:
        delays = sorted(self.delays[entrant])
        figures = statistics.fmean(delays), delays[len(delays) * 99 // 100], delays[-1]
        return self._row(entrant.title(), *(f"{seconds * 1e3:.2f} ms" for seconds in figures))

    def _timed(self, entrant: str) -> Policy:
        policy = policy_of(self.info.id, entrant)

        def timed(view: View, rng: random.Random) -> Action:
            began = time.process_time()
            action = policy(view, rng)
            delay = time.process_time() - began
            if len(view.legal_actions()) > 1:
                self.delays[entrant].append(delay)
            return action

        return timed

    def _scores(self, entrant: str) -> list[float]:
        if entrant not in self._hosted:
            self._hosted[entrant] = self._one_side(entrant, HOST, self.last_seat)
        return self._hosted[entrant]

    def _one_side(self, entrant: str, other: str, last_seat: bool) -> list[float]:
        party, last = (other, entrant) if last_seat else (entrant, other)
        scores = [
            self.play([party] * (self.opening_for(seed).players - 1) + [last], seed)[-1]
            for seed in self.seeds
        ]
        return scores if last_seat else [1 - score for score in scores]

    def _row(self, *cells: object) -> str:
        return f"| {' | '.join(map(str, (self.info.name, *cells)))} |"


def policy_of(game: str, entrant: str) -> Policy:
    """An entrant is a level, perhaps with a style, or else a habit."""
    habit = sparring_for(game).HABITS.get(entrant)
    return habit.policy if habit else make_bot(game, entrant).policy


def share(scores: Sequence[float]) -> str:
    low, high = interval(sum(scores), len(scores))
    return f"{statistics.fmean(scores):.1%} ({low * 100:.1f}–{high * 100:.1f})"


def climb(ladder: Ladder, entrants: Sequence[str], habits: bool) -> None:
    """Prints every pairing of `entrants`, or each against every habit, and then their times."""
    print("| Game | Pairing | Games | Wins |\n|---|---|---|---|")
    if habits:
        for level, habit in itertools.product(entrants, sparring_for(ladder.info.id).HABITS):
            print(ladder.habit_against(habit, level), flush=True)
    else:
        for entrant in entrants if ladder.info.last_seat else ():
            print(ladder.hosted(entrant), flush=True)
        compare = ladder.gain if ladder.info.last_seat else ladder.head_to_head
        for entrant, other in itertools.combinations(entrants, 2):
            print(compare(entrant, other), flush=True)
    print("\n| Game | Level | Mean | 99th percentile | Longest |\n|---|---|---|---|---|")
    for entrant in entrants:
        print(ladder.thinking(entrant))


def add_opening_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int, help="by default the fewest")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--map", help="a shipped arena's name, or a file")
    parser.add_argument("--mixed", action="store_true", help="another opening for each seed")
    parser.add_argument("--tuning", type=int, metavar="SEED", help="other seeds, and any count")


def openings_asked(asked: argparse.Namespace) -> Callable[[int], Opening]:
    """Raises a `MuneraError`."""
    if asked.mixed:
        return lambda seed: sparring_for(asked.game).any_opening(random.Random(seed))
    options = dict(option.partition("=")[::2] for option in asked.option)
    opening = prepare(asked.game, asked.players or GAMES[asked.game].players[0], options, asked.map)
    return lambda seed: opening


def seeds_asked(asked: argparse.Namespace) -> range:
    first = FRESH_SEEDS if asked.tuning is None else asked.tuning
    return range(first, first + asked.games)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_opening_arguments(parser)
    parser.add_argument("entrants", nargs="*", help="the stronger first; by default all levels")
    parser.add_argument("--games", type=int, default=2 * FEWEST_GAMES, help="for each pairing")
    parser.add_argument("--habits", action="store_true", help="every habit against each entrant")
    parser.add_argument("--last-seat", action="store_true", help="as The Hunt's beastmaster")
    asked = parser.parse_args(arguments)
    info = GAMES[asked.game]
    entrants = asked.entrants or list(levels(asked.game))[:0:-1]
    if len(entrants) < 2 and not asked.habits:
        parser.error("a pairing takes two levels")
    if asked.last_seat and not info.last_seat:
        parser.error(f"in {info.name} the last seat is like any other")
    fewest = FEWEST_GAMES if asked.tuning is None else info.players[-1]
    if asked.games < fewest:
        parser.error(f"it takes at least {fewest} games")
    try:
        opening_for = openings_asked(asked)
        for entrant in entrants:
            policy_of(info.id, entrant)
    except MuneraError as error:
        parser.error(str(error))
    climb(Ladder(info, opening_for, seeds_asked(asked), asked.last_seat), entrants, asked.habits)


if __name__ == "__main__":
    main()
