"""The opponents of The Duel."""

from game.ai.bot import Policy
from game.ai.duel.advice import advise
from game.ai.duel.champion import champion
from game.ai.duel.coach import prepare
from game.ai.duel.judge import chance_against, rate_actions, win_chances
from game.ai.duel.novice import novice
from game.ai.duel.veteran import suggest, veteran

__all__ = [
    "LEVELS",
    "advise",
    "chance_against",
    "prepare",
    "rate_actions",
    "suggest",
    "win_chances",
]

LEVELS: dict[str, Policy] = {"novice": novice, "veteran": veteran, "champion": champion}
