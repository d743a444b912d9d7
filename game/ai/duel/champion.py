"""The Champion takes the choice that the judge rates best.

So he gambles when he is behind and plays safe when he is ahead, where the Veteran goes by averages.
"""

import random
from typing import Final

from game.ai.duel.candidates import sensible_actions
from game.ai.duel.judge import fitted_judge, ratings
from game.ai.duel.leanings import leaning
from game.ai.duel.veteran import Scales
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.duel.state import View

_FOR_STYLE: Final = 0.09
"""The log-odds that he gives up for a choice that he likes."""
_ALIKE: Final = 0.0002
"""In a bout that is all but over every choice rates alike, and he fights on as a Veteran would."""


def champion(view: View, rng: random.Random, style: Style | None = None) -> Action:
    actions = sensible_actions(view)
    if len(actions) == 1:
        return actions[0]
    rated = ratings(view, actions, fitted_judge(view))
    doubt = max(rated.values()) * (1 - max(rated.values()))
    appeal = {each: rated[each] + _FOR_STYLE * doubt * leaning(each, style) for each in actions}
    best = [action for action in actions if appeal[action] >= max(appeal.values()) - _ALIKE]
    return max(best, key=Scales(view).worth) if len(best) > 1 else best[0]
