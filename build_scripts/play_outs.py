"""Holds a lead between two ratings to what happens when both actions are played to the end."""

import argparse
import math
import random
import statistics
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import Final, NamedTuple, Self

from game.ai.registry import levels
from game.rules.chance import SeededChance
from game.rules.contract import Action, View
from game.rules.registry import game_of

CLEAR_LEAD: Final = 0.10
_A_BATCH: Final = 20
_SETTLED: Final = 2
"""A lead that is so many standard errors from zero, on either side, needs no more worlds."""


class Claim(NamedTuple):
    """That one action is better than another."""

    view: View
    better: Action
    worse: Action
    lead: float


class PlayOuts(NamedTuple):
    """A rating supposes good play after it, and a Veteran often wastes what a Champion's move has
    prepared. So Champions make the next choices, and Veterans, who are far quicker, the rest."""

    worlds: int = 160
    by_champions: int = 8

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        usual = PlayOuts()
        parser.add_argument(
            "--worlds", type=int, default=usual.worlds, help="the most play-outs of each action"
        )
        parser.add_argument(
            "--by-champions",
            type=int,
            default=usual.by_champions,
            help="how many choices of a play-out Champions make, before Veterans finish it",
        )

    @classmethod
    def asked(cls, asked: argparse.Namespace) -> Self:
        return cls(asked.worlds, asked.by_champions)

    def lead(self, view: View, better: Action, worse: Action, first: int = 0) -> float:
        """By how much `better` scores more, over all the worlds from the `first`."""
        return statistics.fmean(islice(self._gaps(view, better, worse, first), self.worlds))

    def report(self, claims: Iterable[Claim]) -> str:
        """How many hold, and their mean lead as stated and as found. A dead heat does not hold.

        Only a claim's first batch goes into the mean: stopping once it is settled would flatter it.
        """
        held, stated, found = 0, list[float](), list[float]()
        for number, claim in enumerate(claims):
            gaps = self._until_settled(claim, number * self.worlds)
            held += sum(gaps) > 0
            stated.append(100 * claim.lead)
            found.append(100 * statistics.fmean(gaps[:_A_BATCH]))
        if not stated:
            return "none"
        means = f"{statistics.fmean(stated):.0f}: {statistics.fmean(found):.0f}"
        return f"{held} of {len(stated)} ({means} ± {1.96 * standard_error(found):.0f})"

    def _until_settled(self, claim: Claim, first: int) -> list[float]:
        to_come = islice(self._gaps(claim.view, claim.better, claim.worse, first), self.worlds)
        gaps = list[float]()
        while batch := list(islice(to_come, _A_BATCH)):
            gaps += batch
            if abs(statistics.fmean(gaps)) > _SETTLED * standard_error(gaps):
                break
        return gaps

    def _gaps(self, view: View, better: Action, worse: Action, first: int) -> Iterator[float]:
        for world in count(first):
            yield self._score(view, better, world) - self._score(view, worse, world)

    def _score(self, view: View, action: Action, world: int) -> float:
        rng, chance, policies = random.Random(world), SeededChance(world), levels(game_of(view).id)
        state, choices = view.guess(rng), 0
        state.apply(action, chance)
        while (seat := state.to_act) is not None:
            level = "champion" if choices < self.by_champions else "veteran"
            choices += level == "champion" and len(state.legal_actions()) > 1
            state.apply(policies[level](state.view(seat), rng), chance)
        assert state.outcome is not None
        return state.outcome.scores[view.seat]


def standard_error(values: list[float]) -> float:
    return statistics.pstdev(values) / math.sqrt(len(values))
