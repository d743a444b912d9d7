"""The Champion: it sees just where each beast can go, and plans its way out before it goes in."""

import random

from game.ai.hunt.rehearsal import rehearse
from game.ai.hunt.tactics import MASTERLY
from game.ai.hunt.veteran import decide
from game.rules.contract import Action
from game.rules.hunt.situation import Situation
from game.rules.hunt.state import View


def champion(view: View, rng: random.Random) -> Action:
    return rehearse(view, rng) if view.to_act == view.beastmaster else decide(view, MASTERLY)


def suggest(view: Situation) -> Action:
    """The answer for a table to preselect, on either side. It is quick, and draws on no chance."""
    return decide(view, MASTERLY)
