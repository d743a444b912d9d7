"""The opponents of The Sands."""

from game.ai.bot import Policy
from game.ai.sands.novice import novice
from game.ai.sands.veteran import veteran

LEVELS: dict[str, Policy] = {"novice": novice, "veteran": veteran}
