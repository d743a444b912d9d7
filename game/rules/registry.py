"""The games that there are, and their series."""

from collections.abc import Mapping
from types import MappingProxyType

from game.rules.discovery import described
from game.rules.errors import SetupError
from game.rules.festival import festival_of
from game.rules.info import GameInfo
from game.rules.rome.info import ROME
from game.rules.series import SeriesInfo
from game.rules.shells import ViewShell

_GAMES = described(GameInfo)
_SERIES = (*described(SeriesInfo), festival_of(_GAMES), ROME)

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
