"""The computer's choices between the bouts of a career."""

import random
from typing import Final

from game.rules.duel.career import Career
from game.rules.duel.catalogue import catalogue
from game.rules.duel.training import trained_towards

_FOR_ANYONE: Final = {"attack": 7, "defence": 4, "health": 5, "luck": 5, "focus": 4}
_FOCUS_WITH_DARING: Final = 9
"""A dared blow stuns far more often."""
_FOR_HIS_WEAPONS: Final = 8
_IF_BEGUN: Final = {"shield": 5, "armour": 2, "heal": 15, "retrieve": 10, "signature": 11}


def prepare(series: Career, rng: random.Random) -> Career:
    """He rounds himself out, and keeps up whatever speciality he has."""
    own, weapons = series.gladiator, catalogue().weapons
    style = _FOR_ANYONE | {weapons[key].skill: _FOR_HIS_WEAPONS for key in own.weapons}
    style |= {"focus": _FOCUS_WITH_DARING} if series.dare else {}
    style |= {skill: share for skill, share in _IF_BEGUN.items() if own.ranks.get(skill)}
    return series if series.outcome else series.trained(trained_towards(own, style, saving=True))
