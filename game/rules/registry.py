"""The games that there are, and their series."""

import importlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import TypeVar

from game.rules.errors import SetupError
from game.rules.festival import festival_of
from game.rules.info import GameInfo
from game.rules.series import SeriesInfo
from game.rules.shells import ViewShell

_IDS = ("pits", "sands", "duel", "hunt", "roses")
"""Each has a package of that name in `game.rules`, `game.ai` and `game.ui.tables`."""

T = TypeVar("T")


def _described(kind: type[T]) -> list[T]:
    """All of that kind that the games' `info` modules hold."""
    modules = (importlib.import_module(f"game.rules.{game}.info") for game in _IDS)
    return [each for module in modules for each in vars(module).values() if isinstance(each, kind)]


_GAMES = _described(GameInfo)
_SERIES = (*_described(SeriesInfo), festival_of(_GAMES))

GAMES: Mapping[str, GameInfo] = MappingProxyType({info.id: info for info in _GAMES})
SERIES: Mapping[str, SeriesInfo] = MappingProxyType({info.id: info for info in _SERIES})


def find_game(game: str) -> GameInfo:
    if game not in GAMES:
        raise SetupError(f"there is no game {game!r}; the games are {', '.join(GAMES)}")
    return GAMES[game]


def games_of(game_or_series: str) -> list[str]:
    if series := SERIES.get(game_or_series):
        return [series.game] if series.game else list(GAMES)
    return [game_or_series]


def game_of(view: object) -> GameInfo:
    """A game's view stands in the same module as its state."""
    for info in _GAMES:
        if isinstance(view, ViewShell) and type(view).__module__ == info.state_type.__module__:
            return info
    raise SetupError(f"a {type(view).__name__} is not a view; `state.view(seat)` gives one")
