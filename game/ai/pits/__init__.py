"""The opponents of The Pits."""

from game.ai.bot import Policy
from game.ai.pits import champion, novice, veteran
from game.ai.pits.advice import advise

__all__ = ["LEVELS", "advise"]

LEVELS: dict[str, Policy] = {
    "novice": novice.choose,
    "veteran": veteran.choose,
    "champion": champion.choose,
}
