"""The Champion, on either side: the judge chooses among the likeliest of his own plans."""

import random
from heapq import nlargest
from operator import attrgetter
from typing import Final

from game.ai.hunt.beastmaster import promises
from game.ai.hunt.fighter import plans
from game.ai.hunt.judge import rating
from game.ai.hunt.outlook import Outlook
from game.ai.hunt.tactics import MASTERLY, Tactics, styled
from game.ai.hunt.veteran import decide
from game.ai.network import Network, fitted
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.hunt.figures import Champion
from game.rules.hunt.situation import Phase
from game.rules.hunt.state import State, View

_PLANS_TRIED: Final = 3
_INTENTS_TRIED: Final = 4
_LEAST_PROMISE: Final = 0.5
"""As a share of the likeliest intent's."""
_DOUBT: Final = 0.02
"""By how much the judge must prefer another choice to the one that he had planned.
With much less, a beastmaster follows the network's errors and does worse than a Veteran."""
_DOUBT_AGAINST_ONE: Final = 0.05
"""A beastmaster then has no quarry to choose, and his plan is seldom wrong."""
_ALL_BUT: Final = 0.999


def champion(view: View, rng: random.Random, style: Style | None = None) -> Action:
    return choose(view.as_state(), styled(MASTERLY, style), fitted("hunt"))


def choose(state: State, tactics: Tactics, network: Network, doubt: float = _DOUBT) -> Action:
    planned = decide(state, tactics)
    if len(tried := dict.fromkeys([planned, *_candidates(state, tactics)])) == 1:
        return planned
    ratings = {action: rating(state, action, network) for action in tried}
    ratings[planned] += _DOUBT_AGAINST_ONE if _hunts_one(state) else doubt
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


def _hunts_one(state: State) -> bool:
    standing = sum([each.health > 0 for each in state.champions])
    return state.to_act == state.beastmaster and standing == 1


def _candidates(state: State, tactics: Tactics) -> list[Action]:
    match state.phase, state.actor:
        case Phase.COMMITTING, _:
            worth = promises(state, tactics)
            best = sorted(worth, key=worth.__getitem__, reverse=True)[:_INTENTS_TRIED]
            return [each for each in best if worth[each] >= _LEAST_PROMISE * worth[best[0]]]
        case Phase.ACTING, Champion() as me:
            found = plans(Outlook(state, me, tactics))
            return [each.action for each in nlargest(_PLANS_TRIED, found, attrgetter("worth"))]
        case Phase.DEFENDING, _:
            block, *evasions = state.legal_actions()
            return [block, *evasions[-1:]]
        case Phase.BOOSTING | Phase.TARGETING, _:
            return state.legal_actions()
    return []
