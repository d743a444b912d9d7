"""A player who counts the cards, weighs each chain two answers deep, and holds a counter back."""

import random

from game.ai.roses import business
from game.ai.roses.weighing import Scales
from game.rules.contract import Action
from game.rules.roses.situation import FIGHT
from game.rules.roses.state import View


def choose(view: View, rng: random.Random) -> Action:
    legal = view.legal_actions()
    if len(legal) == 1:
        return legal[0]
    if view.phase in FIGHT:
        return max(legal, key=Scales(view).worth)
    return business.choose(view, legal, rng)
