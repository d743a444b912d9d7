"""A build's chance against a rival, reckoned at once and without dice, for the builder."""

import functools
import math
from typing import Final

from game.ai.duel.champion import Prospects
from game.ai.duel.veteran import Scales
from game.rules.duel import odds
from game.rules.duel.builds import Build
from game.rules.duel.catalogue import FISTS
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.opening import fresh_bout

_NO_LIMIT: Final = 999
_CONFIDENCE: Final = 0.65
_THROWN_ONLY: Final = 0.65
"""Both are fitted to simulated bouts. The race is too sure of itself, since it leaves the arts out,
and too kind to one who must fetch every weapon back."""


@functools.lru_cache(maxsize=256)
def chance_against(own: Build, rival: Build, dare: bool = True) -> float:
    """If both play well. It is the Champion's race of blows, from the first turn."""
    view = fresh_bout((own, rival), _NO_LIMIT, dare).view(0)
    first = odds.initiative(own.rank("initiative"), 0, rival.rank("initiative"), 0)
    won = Prospects(Scales(view)).at_the_start(float(first))
    weight, rival_weight = map(_weight, view.gladiators, (won, 1 - won))
    return weight / (weight + rival_weight)


def _weight(own: Gladiator, chance: float) -> float:
    thrown_only = own.profile.build.weapons and own.profile.in_hand == (FISTS,)
    return math.pow(max(0.0, chance), _CONFIDENCE) * (_THROWN_ONLY if thrown_only else 1)
