"""The Veteran, on either side. It draws on no chance."""

import random
from typing import Final

from game.ai.hunt import beastmaster, defender, fighter
from game.ai.hunt.tactics import SEASONED, Tactics, styled
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.hunt.situation import Phase, Situation

_AS_BEASTMASTER: Final = {
    Phase.PROWLING: beastmaster.prowl,
    Phase.TARGETING: beastmaster.target,
}
_AS_CHAMPION: Final = {
    Phase.ACTING: fighter.act,
    Phase.BOOSTING: fighter.act,
    Phase.DEFENDING: defender.defend,
    Phase.DODGING: defender.dodge,
}


def veteran(view: Situation, rng: random.Random, style: Style | None = None) -> Action:
    return decide(view, styled(SEASONED, style))


def decide(view: Situation, tactics: Tactics) -> Action:
    if view.phase is Phase.COMMITTING:
        return beastmaster.commit(view, tactics)
    if view.phase in _AS_BEASTMASTER:
        return _AS_BEASTMASTER[view.phase](view)
    assert view.to_act is not None
    return _AS_CHAMPION[view.phase](view, view.champions[view.to_act], tactics)
