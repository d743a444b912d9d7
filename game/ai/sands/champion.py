"""The Champion foresees each choice, and takes the one after which he is likeliest to win."""

import functools
import random
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from game.ai.network import Network, Sides
from game.ai.sands.features import describe
from game.ai.sands.foresight import foreseen, prospects
from game.ai.sands.injury import Injury, after_reroll, expected
from game.ai.sands.veteran import Judgement
from game.rules.contract import Action
from game.rules.data import load_data
from game.rules.sands.actions import KeepRoll, Reroll
from game.rules.sands.attack import Attack
from game.rules.sands.choices import rerolls
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.state import State, View

Judge = Callable[[Sequence[Sides]], Sequence[float]]

_VETERANS_SAY: Final = 0.3


class Verdict(NamedTuple):
    chance: float
    """Of winning the bout."""
    action: Action


def choose(view: View, rng: random.Random) -> Action:
    return decide(view.guess(rng), view.seat, fitted().chances)


def decide(state: State, seat: int, judge: Judge) -> Action:
    legal = state.legal_actions()
    if len(legal) == 1:
        return legal[0]
    if state.phase is Phase.REROLLING and state.attack:
        weighed = _rerolls(state, state.attack, seat, judge)
    else:
        weighed = _tempered(verdicts(state, seat, judge), state.view(seat))
    return max(weighed, key=lambda verdict: verdict.chance).action


def _tempered(weighed: list[Verdict], view: View) -> list[Verdict]:
    """Between close choices the network's own error can decide, so the Veteran has a say."""
    if view.declared is Deed.STEP:
        return weighed
    worth = functools.cache(Judgement(view).worth)
    return [Verdict(chance + _VETERANS_SAY * worth(action), action) for chance, action in weighed]


def _rerolls(state: State, attack: Attack, seat: int, judge: Judge) -> list[Verdict]:
    """A reroll is worth the injury that it changes, less what it would be worth if kept."""

    def chance_with(bout: State, harm: Injury) -> float:
        (chance,) = judge([sides(bout, attack.seat)])
        chance += harm.gain(chance)
        return chance if seat == attack.seat else 1 - chance

    weighed = [Verdict(chance_with(state, expected(state, attack)), KeepRoll())]
    for whose in rerolls(state, attack, seat):
        spent, harm = foreseen(state, Reroll(whose)), after_reroll(state, attack, whose)
        weighed.append(Verdict(chance_with(spent, harm), Reroll(whose)))
    return weighed


def verdicts(state: State, seat: int, judge: Judge) -> list[Verdict]:
    ahead = list(prospects(state))
    chances = iter(judge([sides(end, seat) for _, ends in ahead for _, end in ends]))
    return [
        Verdict(sum([share * next(chances) for share, _ in ends]), action) for action, ends in ahead
    ]


def sides(bout: Situation, seat: int) -> Sides:
    return describe(bout, seat), describe(bout, 1 - seat)


@functools.cache
def fitted() -> Network:
    return load_data(__package__, "champion.toml", Network)
