"""The games that there are, and their series."""

from collections.abc import Mapping
from types import MappingProxyType

from game.rules.duel import info as duel
from game.rules.errors import SetupError
from game.rules.festival import festival_of
from game.rules.hunt import info as hunt
from game.rules.info import GameInfo
from game.rules.pits.info import PITS
from game.rules.roses.info import ROSES
from game.rules.sands.info import SANDS
from game.rules.series import SeriesInfo

_GAMES = (PITS, SANDS, duel.DUEL, hunt.HUNT, ROSES)
_SERIES = (duel.SERIES, hunt.SERIES, festival_of(_GAMES))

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
