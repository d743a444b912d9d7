"""A player who searches each chain six cards deep, and remembers what rivals left unanswered."""

import random
from typing import Final

from game.ai.roses import business
from game.ai.roses.foresight import Foresight
from game.ai.roses.weighing import Scales
from game.ai.roses.weights import CHAMPION
from game.rules.contract import Action
from game.rules.roses import previews
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View

_MIX: Final = (0.28, 0.42, 0.3)
"""Of attack, defence and effect. A counter that lands mostly draws an attack."""


def choose(view: View, rng: random.Random) -> Action:
    legal = view.legal_actions()
    if len(legal) == 1:
        return legal[0]
    if view.phase in FIGHT:
        return max(legal, key=Scales(view, CHAMPION, Foresight).worth)
    if view.phase is Phase.DRAWING:
        return previews.suggested_draw(view, view.seat, _MIX)
    return business.choose(view, legal, rng)
