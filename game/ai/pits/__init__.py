"""The opponents of The Pits."""

from game.ai.bot import Policy
from game.ai.pits import champion, novice, veteran
from game.ai.pits.advice import advise
from game.ai.pits.judge import win_chances
from game.ai.pits.ratings import rate_actions

__all__ = ["LEVELS", "advise", "rate_actions", "win_chances"]

LEVELS: dict[str, Policy] = {
    "novice": novice.choose,
    "veteran": veteran.choose,
    "champion": champion.choose,
}
