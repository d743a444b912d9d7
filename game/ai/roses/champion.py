"""A player who chooses by the judge's ratings."""

import random
from typing import Final

from game.ai.roses import business
from game.ai.roses.evaluation import Scales
from game.ai.roses.judge import rate_actions
from game.ai.roses.leanings import leaning
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses.effects import Verb, has
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View

_ROUTINE: Final = (Phase.PAYING, Phase.DRAWING, Phase.PLACING)
"""He does these as a Veteran does. By the ratings he would draw no attacks, and be dull to meet."""
_LEAN: Final = 0.03
_IDLING: Final = 0.025
_TIMELY: Final = 0.015
"""In chances of winning at even odds: what he gives up for his style, so as not to discard, and to
show an aid when a Veteran would. The judge counts one that is kept as good as one that is used."""
_WASTE: Final = 0.1
"""What must be gained by showing an aid before all of it can serve."""


def choose(view: View, rng: random.Random, style: Style | None = None) -> Action:
    legal = view.legal_actions()
    if len(legal) == 1:
        return legal[0]
    if view.phase in _ROUTINE:
        return business.choose(view, legal)
    ratings = rate_actions(view)
    best = max(ratings.values())
    # In a match that is all but decided, every difference is small.
    stakes = max(4 * best * (1 - best), 1e-6) * (view.phase in FIGHT)
    return max(legal, key=lambda action: ratings[action] + stakes * _taste(view, action, style))


def _taste(view: View, action: Action, style: Style | None) -> float:
    if isinstance(action, act.Show):
        aid = view.kit.aids[action.aid]
        if Scales(view).is_untimely(aid):
            return -_WASTE
        return 0.0 if has(aid.text, Verb.STOP) else _TIMELY
    return _LEAN * leaning(view, action, style) - _IDLING * isinstance(action, act.Discard)
