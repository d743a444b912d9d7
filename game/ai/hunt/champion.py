"""The Champion: it sees just where each beast can go, and plans its way out before it goes in.

As beastmaster it asks the judge which of its likeliest choices leaves the party worst off.
"""

import random
from typing import Final

from game.ai.hunt.beastmaster import promises
from game.ai.hunt.judge import rating
from game.ai.hunt.tactics import MASTERLY, Tactics, styled
from game.ai.hunt.veteran import decide
from game.ai.network import Network, fitted
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.hunt.situation import Phase
from game.rules.hunt.state import State, View

_INTENTS_TRIED: Final = 4
_LEAST_PROMISE: Final = 0.5
"""As a share of the likeliest intent's."""
_DOUBT: Final = 0.004
"""By how much the judge must prefer another choice to the Veteran's."""
_DOUBT_AGAINST_ONE: Final = 0.05
"""Against a lone champion there is no quarry to choose, and the Veteran is seldom wrong."""
_ALL_BUT: Final = 0.999


def champion(view: View, rng: random.Random, style: Style | None = None) -> Action:
    return choose(view.as_state(), styled(MASTERLY, style), fitted("hunt"))


def choose(state: State, tactics: Tactics, network: Network) -> Action:
    planned = decide(state, tactics)
    if not (others := [each for each in _candidates(state, tactics) if each != planned]):
        return planned
    is_alone = sum([each.health > 0 for each in state.champions]) == 1
    ratings = {action: rating(state, action, network) for action in (planned, *others)}
    ratings[planned] += _DOUBT_AGAINST_ONE if is_alone else _DOUBT
    return max(ratings, key=ratings.__getitem__)


def suggest(view: View) -> Action:
    """The answer for a table to preselect, on either side. It is quick, and draws on no chance."""
    return choose(view.as_state(), MASTERLY, fitted("hunt"))


def rate_actions(view: View) -> dict[Action, float]:
    """None is rated above the Champion's choice.

    Of thirty hexes the network will always overrate one, and a player would be blamed for that.
    """
    state, network, best = view.as_state(), fitted("hunt"), suggest(view)
    ratings = {action: rating(state, action, network) for action in state.legal_actions()}
    most = ratings[best] * _ALL_BUT
    return {action: each if action == best else min(each, most) for action, each in ratings.items()}


def _candidates(state: State, tactics: Tactics) -> list[Action]:
    if state.phase is Phase.TARGETING:
        return state.legal_actions()
    if state.phase is not Phase.COMMITTING:
        return []
    worth = promises(state, tactics)
    best = sorted(worth, key=worth.__getitem__, reverse=True)[:_INTENTS_TRIED]
    return [each for each in best if worth[each] >= _LEAST_PROMISE * worth[best[0]]]
