"""What the computer is asked when it must move, or give a hint."""

from typing import NamedTuple

from game.ai.bot import Bot
from game.ai.registry import LEVEL_NAMES, make_bot, without_style
from game.match.match import Match
from game.rules.contract import Action, View

_STAND_IN = "veteran"


class Question(NamedTuple):
    """A job for the `Worker`."""

    bot: Bot
    view: View
    stand_in: Bot

    def run(self) -> Action:
        return self.bot.choose(self.view)

    def run_in_window(self) -> Action:
        return self.stand_in.choose(self.view)


def question_for(match: Match, seat: int, level: str | None = None) -> Question:
    """What that seat's own level would play, or the given one."""
    game, seed = match.plan.game, match.plan.seed * len(match.seats) + seat
    level = level or match.seats[seat].level
    stand_in = min(without_style(level), _STAND_IN, key=LEVEL_NAMES.index)
    return Question(make_bot(game, level, seed), match.view(seat), make_bot(game, stand_in, seed))
