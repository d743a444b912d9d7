"""The computer as a school's manager: for simulation, and for hints."""

import functools
import random

from game.ai.registry import without_style
from game.ai.rome import managers
from game.ai.rome.managers import Hint
from game.match.rome.odds import shown_chance
from game.rules.rome.road import Road
from game.rules.rome.state import Phase


def managed(road: Road, level: str, rng: random.Random) -> Road:
    """Once a manager of that level has made every choice before the next fight."""
    while road.phase not in (Phase.FIGHT, Phase.OVER):
        odds = functools.partial(shown_chance, road)
        road = road.choose(managers.choose(road, without_style(level), odds, rng))
    return road


def hint(road: Road, signing: bool = False) -> Hint:
    """The best manager's next choice or, if `signing`, the contract that he would take now."""
    odds = functools.partial(shown_chance, road)
    advise = managers.best_contract if signing else managers.advise
    return advise(road, managers.MANAGERS["champion"], odds)
