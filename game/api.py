"""The one public module: play any game from Python.

>>> from game import api
>>> chance = api.SeededChance(7)
>>> state = api.start("pits", players=2, chance=chance, short=True)
>>> bot = api.make_bot("pits", "veteran", seed=1)
>>> while state.outcome is None:
...     state.apply(bot.choose(state.view(state.to_act)), chance)
>>> sorted(state.outcome.scores)
[0.0, 1.0]
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.ai.bot import Bot
from game.ai.registry import make_bot, rate_actions, win_chances
from game.match.launch import Folders, fresh_seed, opening_for, start
from game.match.match import Match
from game.match.recorded import RecordedMatch, play
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.rules.chance import Chance, ScriptedChance, SeededChance
from game.rules.contract import OPEN, PUBLIC, Action, Event, Outcome, State, View
from game.rules.errors import FileError, IllegalActionError, MuneraError, SetupError
from game.rules.info import GameInfo
from game.rules.registry import GAMES

if TYPE_CHECKING:
    from game.environments.aec import Environment

__all__ = [
    "GAMES",
    "OPEN",
    "PUBLIC",
    "Action",
    "Bot",
    "Chance",
    "Event",
    "FileError",
    "GameInfo",
    "IllegalActionError",
    "MuneraError",
    "Outcome",
    "RecordedMatch",
    "ScriptedChance",
    "SeededChance",
    "SetupError",
    "State",
    "View",
    "environment",
    "make_bot",
    "play",
    "rate_actions",
    "record",
    "start",
    "win_chances",
]


def record(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    names: Sequence[str] = (),
    map: str | Path | None = None,
    position: Mapping[str, Any] | None = None,
    mods: Folders = (),
    **options: object,
) -> RecordedMatch:
    """As `start`, for a match that can be saved. Its dice are those of `SeededChance(seed)`."""
    opening = opening_for(game, players, map, position, mods, options)
    if seed is not None and not (isinstance(seed, int) and seed >= 0):
        raise SetupError(f"a seed is a whole number of 0 or more, not {seed!r}")
    named = [*names, *[""] * opening.players][: opening.players]
    seats = tuple(default_seat(game, number, HUMAN, name) for number, name in enumerate(named))
    return RecordedMatch(
        Match(MatchPlan(game, opening, seats, fresh_seed() if seed is None else seed))
    )


def environment(
    game: str,
    players: int | None = None,
    *,
    map: str | Path | None = None,
    mods: Folders = (),
    **options: object,
) -> "Environment":
    """A PettingZoo AEC environment. It needs the extra `munera[pettingzoo]`."""
    opening = opening_for(game, players, map, None, mods, options)
    try:
        from game.environments.aec import Environment
    except ModuleNotFoundError as error:
        raise SetupError(
            "an environment needs PettingZoo: pip install 'munera[pettingzoo]'"
        ) from error
    return Environment(GAMES[game], opening)
