"""The computer's levels in each game."""

from collections.abc import Mapping

from game.ai import pits, sands
from game.ai.bot import Bot, Policy, at_random
from game.rules.arriving import arrived
from game.rules.errors import SetupError
from game.rules.registry import find_game

_POLICIES: Mapping[str, Mapping[str, Policy]] = {
    "pits": pits.LEVELS,
    "sands": sands.LEVELS,
    **arrived("game.ai.{}", "LEVELS"),
}


def levels(game: str) -> Mapping[str, Policy]:
    """From the weakest to the strongest."""
    return {"random": at_random, **_POLICIES.get(find_game(game).id, {})}


def make_bot(game: str, level: str, seed: int = 0) -> Bot:
    """A computer player of `game`. `bot.choose(view)` gives one of the view's legal actions."""
    known = levels(game)
    if level not in known:
        raise SetupError(f"there is no level {level!r}; the levels are {', '.join(known)}")
    return Bot(known[level], seed)
