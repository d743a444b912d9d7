"""The opponents of The Sands."""

from game.ai.bot import Policy
from game.ai.sands.advice import advise
from game.ai.sands.champion import champion
from game.ai.sands.judge import rate_actions, win_chances
from game.ai.sands.novice import novice
from game.ai.sands.veteran import veteran

__all__ = ["LEVELS", "advise", "rate_actions", "win_chances"]

LEVELS: dict[str, Policy] = {"novice": novice, "veteran": veteran, "champion": champion}
