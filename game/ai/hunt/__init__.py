"""The computer's champions and beastmasters."""

from game.ai.bot import Policy
from game.ai.hunt.advice import advise
from game.ai.hunt.champion import champion, rate_actions, suggest
from game.ai.hunt.judge import win_chances
from game.ai.hunt.novice import novice
from game.ai.hunt.rewards import prepare
from game.ai.hunt.veteran import veteran

__all__ = ["LEVELS", "advise", "prepare", "rate_actions", "suggest", "win_chances"]

LEVELS: dict[str, Policy] = {"novice": novice, "veteran": veteran, "champion": champion}
