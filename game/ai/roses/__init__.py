"""The opponents of The Roses."""

from game.ai.bot import Policy
from game.ai.roses import champion, novice, veteran
from game.ai.roses.advice import advise
from game.ai.roses.judge import rate_actions, win_chances

__all__ = ["LEVELS", "advise", "rate_actions", "win_chances"]

LEVELS: dict[str, Policy] = {
    "novice": novice.choose,
    "veteran": veteran.choose,
    "champion": champion.choose,
}
