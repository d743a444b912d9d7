"""The opponents of The Pits."""

from game.ai.bot import Policy
from game.ai.pits import novice, veteran

LEVELS: dict[str, Policy] = {"novice": novice.choose, "veteran": veteran.choose}
