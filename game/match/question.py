"""What the computer is asked when it must move, or give a hint."""

from typing import NamedTuple

from game.ai.bot import Bot
from game.ai.registry import LEVEL_NAMES, STAND_IN, make_bot, without_style
from game.match.match import Match
from game.match.script_bot import BotError, ScriptBot
from game.rules.contract import Action, View


class Question(NamedTuple):
    """A job for the `Worker`."""

    bot: Bot
    view: View
    stand_in: Bot

    def run(self) -> Action:
        return self.bot.choose(self.view)

    def run_in_window(self) -> Action:
        return self.stand_in.choose(self.view)


class ScriptQuestion(NamedTuple):
    """A job for the `Worker`. A fault is its answer, and its code never runs in the window."""

    bot: ScriptBot
    view: View

    def run(self) -> Action | BotError:
        try:
            return self.bot.choose(self.view)
        except BotError as error:
            return error

    def run_in_window(self) -> BotError:
        return BotError(f"{self.bot.path.name}, {self.bot.occasion(self.view)}: its process ended")


def move_of(match: Match, seat: int) -> Question | ScriptQuestion:
    if script := match.seats[seat].script:
        return ScriptQuestion(ScriptBot(script, match.plan.seed), match.view(seat))
    return question_for(match, seat)


def question_for(match: Match, seat: int, level: str | None = None) -> Question:
    """What that seat's own level would play, or the given one."""
    game, seed = match.plan.game, match.plan.seed_for(seat)
    level = level or match.seats[seat].level
    stand_in = min(without_style(level), STAND_IN, key=LEVEL_NAMES.index)
    return Question(make_bot(game, level, seed), match.view(seat), make_bot(game, stand_in, seed))
