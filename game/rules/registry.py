"""The games that there are."""

from collections.abc import Mapping
from types import MappingProxyType

from game.rules.arriving import arrived
from game.rules.errors import SetupError
from game.rules.festival import festival_of
from game.rules.info import GameInfo
from game.rules.pits.info import PITS
from game.rules.sands.info import SANDS
from game.rules.series import SeriesInfo

_NEW = arrived("game.rules.{}.info", "{upper}").values()
GAMES: Mapping[str, GameInfo] = MappingProxyType({info.id: info for info in (PITS, SANDS, *_NEW)})
SERIES: Mapping[str, SeriesInfo] = MappingProxyType(
    {
        info.id: info
        for info in (
            *arrived("game.rules.{}.info", "SERIES").values(),
            festival_of(list(GAMES.values())),
        )
    }
)


def find_game(game: str) -> GameInfo:
    if game not in GAMES:
        raise SetupError(f"there is no game {game!r}; the games are {', '.join(GAMES)}")
    return GAMES[game]


def games_of(game_or_series: str) -> list[str]:
    if series := SERIES.get(game_or_series):
        return [series.game] if series.game else list(GAMES)
    return [game_or_series]
