"""A player who counts the cards, weighs each chain two answers deep, and holds a counter back."""

import random
from typing import Final

from game.ai.roses import business
from game.ai.roses.evaluation import Scales
from game.ai.roses.leanings import leaning
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.roses.situation import FIGHT
from game.rules.roses.state import View

_LEAN: Final = 0.05
"""What he gives up for his style: about half a card from a full hand."""


def choose(view: View, rng: random.Random, style: Style | None = None) -> Action:
    legal = view.legal_actions()
    if len(legal) == 1:
        return legal[0]
    if view.phase in FIGHT:
        worth = Scales(view).worth
        return max(legal, key=lambda action: worth(action) + _LEAN * leaning(view, action, style))
    return business.choose(view, legal, rng.random)
