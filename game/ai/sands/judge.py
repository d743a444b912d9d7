"""Who is likely to win a bout, and what each action would make of that."""

import random
from operator import attrgetter
from typing import Final, NamedTuple

from game.ai.network import fitted
from game.ai.sands.features import describe
from game.ai.sands.foresight import (
    Prospect,
    dice_are_due,
    foreseen,
    is_won_by_waiting,
    prospects,
    prospects_of,
)
from game.ai.sands.veteran import veteran
from game.rules.contract import Action
from game.rules.sands.state import State, View

_DEPTH: Final = 2
"""How many more of the chooser's own choices are looked through."""
_BREADTH: Final = 3
_CLOSE: Final = 0.02
"""The best few choices get that closer look, if at first sight they are this close."""
_TRUST: Final = 0.7
"""The weight of what is found there. It is not all, since a rival may answer otherwise."""
_HELD, _HELD_ON_TERMS = 2 / 3, 1 / 2
"""The share of a lead between two choices that is stated. The best of many estimates is partly the
luckiest, and play-outs bear out no more than this."""
_UNUSED: Final = random.Random(0)
"""A Veteran draws nothing from it."""


class Verdict(NamedTuple):
    chance: float
    """That the one who chooses wins the bout."""
    prospect: Prospect

    @property
    def action(self) -> Action:
        return self.prospect.actions[0]


def win_chances(view: View) -> tuple[float, ...]:
    """If the seat to act does what looks best at first sight."""
    best = shortlist(view.as_state())[0].chance
    return (1 - best, best) if view.to_act else (best, 1 - best)


def rate_actions(view: View) -> dict[Action, float]:
    """One that needs a hex or an area is rated with its best. None passes the best contender."""
    state = view.as_state()
    looked_into = {each.action: each.chance for each in reversed(contenders(state))}
    best = max(looked_into.values())

    def at_first_sight(action: Action) -> float:
        return min(best, max([chance(each.end, view.seat) for each in prospects_of(state, action)]))

    def rating(action: Action) -> float:
        stated = looked_into[action] if action in looked_into else at_first_sight(action)
        held, is_lost = _HELD_ON_TERMS if view.terms else _HELD, stated == 0
        return 0.0 if is_lost else best - held * (best - stated)

    return {action: rating(action) for action in view.legal_actions()}


def contenders(state: State) -> list[Verdict]:
    """The best few choices, the best first. If they differ, each is followed to the next roll."""
    assert state.to_act is not None
    close = shortlist(state)
    if len({each.action for each in close}) > 1:
        close = [_deepened(each, state.to_act, _DEPTH) for each in close]
    return sorted(close, key=attrgetter("chance"), reverse=True)


def chance(bout: State, seat: int) -> float:
    """That `seat` wins from a foreseen state, at first sight."""
    if bout.outcome:
        return bout.outcome.scores[seat]
    holders = 1.0 if is_won_by_waiting(bout) else fitted("sands").chance(describe(bout))
    return holders if seat == bout.advantage else 1 - holders


def shortlist(state: State) -> list[Verdict]:
    """The best few choices at first sight, the best first."""
    assert state.to_act is not None
    verdicts = [Verdict(chance(each.end, state.to_act), each) for each in prospects(state)]
    verdicts.sort(key=attrgetter("chance"), reverse=True)
    return [each for each in verdicts[:_BREADTH] if each.chance > verdicts[0].chance - _CLOSE]


def _deepened(verdict: Verdict, seat: int, depth: int) -> Verdict:
    """Through the answers that a Veteran would give, and `depth` more choices of his own."""
    bout = verdict.prospect.end
    if not depth or not _is_open(bout):
        return verdict
    while _is_open(bout) and bout.to_act != seat:
        bout = foreseen(bout, veteran(bout.view(1 - seat), _UNUSED))
    if _is_open(bout):
        found = max([_deepened(each, seat, depth - 1).chance for each in shortlist(bout)])
    else:
        found = chance(bout, seat)
    return verdict._replace(chance=verdict.chance + _TRUST * (found - verdict.chance))


def _is_open(bout: State) -> bool:
    return not (bout.outcome or dice_are_due(bout))
