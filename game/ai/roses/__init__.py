"""The opponents of The Roses."""

from game.ai.bot import Policy
from game.ai.roses import champion, novice, veteran
from game.ai.roses.advice import advise

__all__ = ["LEVELS", "advise"]

LEVELS: dict[str, Policy] = {
    "novice": novice.choose,
    "veteran": veteran.choose,
    "champion": champion.choose,
}
