"""The Champion takes the choice that the judge rates highest."""

import random
from typing import Final

from game.ai.sands.judge import contenders
from game.ai.sands.leanings import likes
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.sands.state import View

_LEANING: Final = 0.005
"""The chance of winning that he will give up for a choice in his style."""


def champion(view: View, rng: random.Random, style: Style | None = None) -> Action:
    if forced := view.forced_action():
        return forced
    close = contenders(view.as_state())
    if style is None:
        return close[0].action
    return max(
        close, key=lambda each: each.chance + _LEANING * likes(style, view, each.action)
    ).action
