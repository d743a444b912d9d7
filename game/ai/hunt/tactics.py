"""How the computer weighs things. Worth is counted in points of damage dealt."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from game.ai.hunt.lookout import Sight, by_distance, by_ground
from game.ai.styles import Style
from game.rules.hunt.foes import Aim, Intent


@dataclass(frozen=True)
class Tactics:
    caution: float = 1.25
    """What a point of his own health is worth, against a usual pack."""
    haste: float = 0.8
    """How steeply caution falls as the pack outgrows the party, and rises as it dwindles."""
    patience: float = 20
    """The rounds in which caution wears away."""
    solidarity: float = 0.8
    """How far he discounts harm from a beast that would otherwise choose an ally."""
    sight: Sight = by_distance
    breaks_off: bool = False
    """Whether he plans to keep the price of a second maneuver, and run."""
    kill: int = 6
    stagger: int = 3
    """For the attack that a beast loses by it."""
    opening: int = 6
    """For a stagger that allies can follow up."""
    flair: float = 0
    """For any verb that hits, whatever it does."""
    liking: Callable[[Intent], bool] = lambda intent: False
    """As beastmaster, the intents that he is partial to."""
    boosts: bool = True
    verbs: bool = True
    """Whether he ever uses them, or boosts. Both are here to be measured."""


SEASONED: Final = Tactics()
MASTERLY: Final = Tactics(sight=by_ground, breaks_off=True)


@functools.cache
def styled(plain: Tactics, style: Style | None) -> Tactics:
    match style:
        case Style.BOLD:
            return replace(plain, caution=0.8 * plain.caution, liking=lambda it: it.tiring)
        case Style.WARY:
            return replace(plain, caution=1.2 * plain.caution, liking=lambda it: it.aim is Aim.FREE)
        case Style.SHOWMAN:
            return replace(
                plain,
                caution=0.8 * plain.caution,
                flair=2,
                liking=lambda it: it.leaps or it.aim is Aim.LINE,
            )
    return plain
