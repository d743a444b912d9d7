"""The computer's levels in each game."""

import importlib
import random
from collections.abc import Mapping
from typing import Any, Final

from game.ai import pits, sands
from game.ai.bot import Bot, Policy, at_random
from game.rules.arriving import arrived
from game.rules.contract import Action, View
from game.rules.errors import SetupError
from game.rules.registry import SERIES, find_game

LEVEL_NAMES: Final = ("random", "novice", "veteran", "champion")

_POLICIES: Mapping[str, Mapping[str, Policy]] = {
    "pits": pits.LEVELS,
    "sands": sands.LEVELS,
    **arrived("game.ai.{}", "LEVELS"),
}


def levels(game: str) -> Mapping[str, Policy]:
    """From the weakest to the strongest."""
    return {"random": at_random, **_POLICIES.get(find_game(game).id, {})}


def make_bot(game: str, level: str, seed: int = 0) -> Bot:
    """A computer player of `game`. `bot.choose(view)` gives one of the view's legal actions."""
    known = levels(game)
    if level not in known:
        raise SetupError(f"there is no level {level!r}; the levels are {', '.join(known)}")
    return Bot(known[level], seed)


def advise(game: str, view: View, action: Action) -> str:
    """One true sentence for a hint: what `action` is, and why it is good."""
    sentence: str = importlib.import_module(f"game.ai.{game}").advise(view, action)
    return sentence


def choose_between_matches(series_id: str, series: Any, rng: random.Random) -> Any:
    """The series once the computer has made its choices between two matches."""
    game = SERIES[series_id].game
    return importlib.import_module(f"game.ai.{game}").prepare(series, rng) if game else series
