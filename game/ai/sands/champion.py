"""The Champion foresees each choice, and takes the one after which he is likeliest to win."""

import random
from dataclasses import dataclass
from operator import attrgetter
from typing import Final, NamedTuple

from game.ai.network import fitted
from game.ai.sands.features import describe
from game.ai.sands.foresight import Prospect, dice_are_due, foreseen, prospects
from game.ai.sands.veteran import veteran
from game.rules.contract import Action
from game.rules.sands.actions import Declare
from game.rules.sands.deeds import Deed
from game.rules.sands.state import State, View

_DEPTH: Final = 2
"""How many more of his own choices he looks through."""
_BREADTH: Final = 3
_CLOSE: Final = 0.015
"""He looks further into the best few choices, if at first sight they are this close."""
_TRUST: Final = 0.7
"""The weight of what he finds there. It is not all, since a rival may answer otherwise."""


class Verdict(NamedTuple):
    chance: float
    """Of winning the bout."""
    prospect: Prospect


def choose(view: View, rng: random.Random) -> Action:
    state = view.guess(rng)
    if len(ahead := list(prospects(state))) == 1:
        return ahead[0].actions[0]
    search = Search(view.seat, rng)
    close = search.shortlist(ahead)
    if len({verdict.prospect.actions[0] for verdict in close}) > 1:
        close = [search.deepened(verdict, _DEPTH) for verdict in close]
    return max(close, key=attrgetter("chance")).prospect.actions[0]


@dataclass(frozen=True)
class Search:
    """Through his own choices and the answers that a Veteran would give, up to the next roll."""

    seat: int
    rng: random.Random

    def shortlist(self, ahead: list[Prospect]) -> list[Verdict]:
        verdicts = [
            Verdict(sum([share * chance(end, self.seat) for share, end in each.ends]), each)
            for each in ahead
        ]
        verdicts.sort(key=attrgetter("chance"), reverse=True)
        return [each for each in verdicts[:_BREADTH] if each.chance > verdicts[0].chance - _CLOSE]

    def deepened(self, verdict: Verdict, depth: int) -> Verdict:
        (_, end), *others = verdict.prospect.ends
        if others or not depth or not _is_open(end):
            return verdict
        found = self._outlook(end, depth)
        return verdict._replace(chance=verdict.chance + _TRUST * (found - verdict.chance))

    def _outlook(self, bout: State, depth: int) -> float:
        while _is_open(bout) and bout.to_act != self.seat:
            answer = veteran(bout.view(1 - self.seat), self.rng)
            if isinstance(answer, Declare) and answer.deed in (Deed.BREAK_FREE, Deed.YIELD):
                return chance(bout, self.seat)
            bout = foreseen(bout, answer)
        if not _is_open(bout):
            return chance(bout, self.seat)
        close = self.shortlist(list(prospects(bout)))
        return max([self.deepened(verdict, depth - 1).chance for verdict in close])


def _is_open(bout: State) -> bool:
    return not (bout.outcome or dice_are_due(bout))


def chance(bout: State, seat: int) -> float:
    """That `seat` wins, at first sight."""
    return (
        bout.outcome.scores[seat] if bout.outcome else fitted("sands").chance(describe(bout, seat))
    )
