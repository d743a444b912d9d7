"""The computer's levels in each game, its judge, its hints, and its choices in each series."""

import functools
import importlib
import random
from collections.abc import Callable, Mapping
from typing import Any, Final, Protocol, cast

from game.ai.bot import Bot, Policy, at_random
from game.ai.styles import Style
from game.rules.contract import Action, View
from game.rules.errors import IllegalActionError, SetupError
from game.rules.registry import SERIES, find_game, game_of

LEVEL_NAMES: Final = ("random", "novice", "veteran", "champion")
"""From the weakest to the strongest."""
STAND_IN: Final = "veteran"
"""The level that plays in the place of a person."""
STYLED_LEVELS: Final = ("veteran", "champion")
"""Their policies also take a `style`, which is named after a colon: `veteran:bold`."""


class _Knowledge(Protocol):
    """What the package of a game's bots offers."""

    LEVELS: Mapping[str, Policy]

    def win_chances(self, view: Any, /) -> tuple[float, ...]:
        """Of a match that is not over."""

    def rate_actions(self, view: Any, /) -> dict[Action, float]:
        """From the view of the seat to act, and in the order of its legal actions."""

    def advise(self, view: Any, action: Any, /) -> str: ...

    def prepare(self, series: Any, rng: random.Random, /) -> Any:
        """Only a game with a series has this."""


def _knowledge(game: str) -> _Knowledge:
    return cast(_Knowledge, importlib.import_module(f"game.ai.{find_game(game).id}"))


def levels(game: str) -> Mapping[str, Policy]:
    """From the weakest to the strongest."""
    return {"random": at_random, **_knowledge(game).LEVELS}


def make_bot(game: str, level: str, seed: int = 0) -> Bot:
    """A computer player of `game`. `bot.choose(view)` gives one of the view's legal actions."""
    known, (plain, styled, style) = levels(game), level.partition(":")
    if plain not in known:
        raise SetupError(f"there is no level {plain[:40]!r}; the levels are {', '.join(known)}")
    if not styled:
        return Bot(known[plain], seed)
    if plain not in STYLED_LEVELS:
        raise SetupError(f"only {' and '.join(STYLED_LEVELS)} have styles, and {plain} has none")
    if style not in list(Style):
        raise SetupError(f"there is no style {style[:40]!r}; the styles are {', '.join(Style)}")
    policy: Callable[..., Action] = known[plain]
    return Bot(functools.partial(policy, style=Style(style)), seed)


def without_style(level: str) -> str:
    return level.partition(":")[0]


def win_chances(view: View) -> tuple[float, ...]:
    """Each seat's expected score under good play, by what this view shows."""
    knowledge = _knowledge(game_of(view).id)
    return view.outcome.scores if view.outcome else knowledge.win_chances(view)


def rate_actions(view: View) -> dict[Action, float]:
    """The acting seat's expected score after each legal action, over the dice and the unseen."""
    knowledge = _knowledge(game_of(view).id)
    if view.to_act != view.seat:
        raise IllegalActionError(f"seat {view.seat} is not to act, so it has nothing to rate")
    return knowledge.rate_actions(view)


def advise(game: str, view: View, action: Action) -> str:
    """One true sentence for a hint: what `action` is, and why it is good."""
    return _knowledge(game).advise(view, action)


def choose_between_matches(series_id: str, series: Any, rng: random.Random) -> Any:
    """The series once the computer has made whatever choices come before its next match."""
    game = SERIES[series_id].game
    return _knowledge(game).prepare(series, rng) if game else series
