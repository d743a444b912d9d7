"""The computer's levels in each game, its hints, and its choices in each series."""

import importlib
import random
from collections.abc import Mapping
from typing import Any, Final, Protocol, cast

from game.ai.bot import Bot, Policy, at_random
from game.rules.contract import Action, View
from game.rules.errors import SetupError
from game.rules.registry import SERIES, find_game

LEVEL_NAMES: Final = ("random", "novice", "veteran", "champion")
"""From the weakest to the strongest."""


class _Knowledge(Protocol):
    """What the package of a game's bots offers."""

    LEVELS: Mapping[str, Policy]

    def advise(self, view: Any, action: Any, /) -> str: ...

    def prepare(self, series: Any, rng: random.Random, /) -> Any:
        """Only a game with a series has this."""


def _knowledge(game: str) -> _Knowledge:
    return cast(_Knowledge, importlib.import_module(f"game.ai.{find_game(game).id}"))


def levels(game: str) -> Mapping[str, Policy]:
    """From the weakest to the strongest."""
    return {"random": at_random, **_knowledge(game).LEVELS}


def make_bot(game: str, level: str, seed: int = 0) -> Bot:
    """A computer player of `game`. `bot.choose(view)` gives one of the view's legal actions."""
    known = levels(game)
    if level not in known:
        raise SetupError(f"there is no level {level!r}; the levels are {', '.join(known)}")
    return Bot(known[level], seed)


def advise(game: str, view: View, action: Action) -> str:
    """One true sentence for a hint: what `action` is, and why it is good."""
    return _knowledge(game).advise(view, action)


def choose_between_matches(series_id: str, series: Any, rng: random.Random) -> Any:
    """The series once the computer has made whatever choices come before its next match."""
    game = SERIES[series_id].game
    return _knowledge(game).prepare(series, rng) if game else series
