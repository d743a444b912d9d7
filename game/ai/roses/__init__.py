"""The opponents of The Roses."""

from game.ai.bot import Policy
from game.ai.roses import novice, veteran

LEVELS: dict[str, Policy] = {"novice": novice.choose, "veteran": veteran.choose}
