"""Plays bouts of The Duel on seeded dice, and prints tables."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from game.ai.bot import Policy
from game.ai.duel import LEVELS
from game.match.launch import prepare
from game.match.simulate import interval
from game.rules.chance import SeededChance
from game.rules.contract import Emit
from game.rules.duel.builds import Build
from game.rules.duel.info import DUEL
from game.rules.duel.state import State

_VETERANS: Final = (LEVELS["veteran"], LEVELS["veteran"])


def share(part: float, whole: int) -> str:
    low, high = interval(part, whole)
    return f"{part / whole:.1%} ({low * 100:.1f}–{high * 100:.1f})"


def header(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def score(bout: State, seat: int) -> float:
    assert bout.outcome is not None
    return bout.outcome.scores[seat]


@dataclass(frozen=True)
class Survey:
    games: int
    seed: int
    dare: bool

    def bouts(
        self,
        pair: tuple[Build, Build],
        games: int,
        policies: Sequence[Policy] = _VETERANS,
        emit: Emit | None = None,
        trial: object = "",
    ) -> Iterator[State]:
        """Finished bouts. Each pairing and trial has dice of its own."""
        rng = random.Random(f"{self.seed} {pair[0].name} {pair[1].name} {trial}")
        opening = prepare("duel", 2, {"first": pair[0], "second": pair[1], "dare": self.dare})
        for _ in range(games):
            chance = SeededChance(rng.getrandbits(32))
            state = DUEL.start(opening, chance, emit)
            assert isinstance(state, State)
            while (seat := state.to_act) is not None:
                state.apply(policies[seat](state.view(seat), rng), chance, emit)
            yield state

    def wins(
        self, own: Build, rival: Build, games: int, policies: Sequence[Policy] = _VETERANS
    ) -> float:
        """Of the first build and policy, half of the bouts from each seat."""
        first = self.bouts((own, rival), games // 2, policies, trial=0)
        second = self.bouts((rival, own), games - games // 2, policies[::-1], trial=1)
        return sum(score(bout, 0) for bout in first) + sum(score(bout, 1) for bout in second)
