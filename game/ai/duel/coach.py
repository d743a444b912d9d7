"""The computer's choices between the bouts of a career."""

import random

from game.rules.duel.career import Career
from game.rules.duel.training import trained_towards


def prepare(series: Career, rng: random.Random) -> Career:
    """He spends what he has earned on more of what he is."""
    own = series.gladiator
    style = {key: rank for key, rank in own.ranks.items() if rank and key != "strength"}
    trained = trained_towards(own, style or {"attack": 1, "health": 1})
    return series if series.why_not_trained(trained) else series.trained(trained)
