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

from game.ai.bot import Bot
from game.ai.registry import make_bot, rate_actions, win_chances
from game.match.launch import start
from game.rules.chance import Chance, ScriptedChance, SeededChance
from game.rules.contract import OPEN, PUBLIC, Action, Event, Outcome, State, View
from game.rules.errors import FileError, IllegalActionError, MuneraError, SetupError
from game.rules.info import GameInfo
from game.rules.registry import GAMES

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
    "ScriptedChance",
    "SeededChance",
    "SetupError",
    "State",
    "View",
    "make_bot",
    "rate_actions",
    "start",
    "win_chances",
]
