"""The computer's levels in each game, its hints, and its choices in each series."""

import random
from collections.abc import Callable, Mapping
from typing import Any, Final, Protocol

from game.ai import duel, hunt, pits, roses, sands
from game.ai.bot import Bot, Policy, at_random
from game.rules.contract import Action, View
from game.rules.errors import SetupError
from game.rules.registry import find_game

LEVEL_NAMES: Final = ("random", "novice", "veteran", "champion")
"""From the weakest to the strongest."""


class _Knowledge(Protocol):
    @property
    def LEVELS(self) -> Mapping[str, Policy]: ...  # noqa: N802 - a module's constant

    def advise(self, view: Any, action: Any, /) -> str: ...


_GAMES: Mapping[str, _Knowledge] = {
    "pits": pits,
    "sands": sands,
    "duel": duel,
    "hunt": hunt,
    "roses": roses,
}
_SERIES: Mapping[str, Callable[[Any, random.Random], Any]] = {
    "career": duel.prepare,
    "gauntlet": hunt.prepare,
}


def levels(game: str) -> Mapping[str, Policy]:
    """From the weakest to the strongest."""
    return {"random": at_random, **_GAMES[find_game(game).id].LEVELS}


def make_bot(game: str, level: str, seed: int = 0) -> Bot:
    """A computer player of `game`. `bot.choose(view)` gives one of the view's legal actions."""
    known = levels(game)
    if level not in known:
        raise SetupError(f"there is no level {level!r}; the levels are {', '.join(known)}")
    return Bot(known[level], seed)


def advise(game: str, view: View, action: Action) -> str:
    """One true sentence for a hint: what `action` is, and why it is good."""
    return _GAMES[game].advise(view, action)


def choose_between_matches(series_id: str, series: Any, rng: random.Random) -> Any:
    """The series once the computer has made whatever choices come before its next match."""
    return _SERIES[series_id](series, rng) if series_id in _SERIES else series
